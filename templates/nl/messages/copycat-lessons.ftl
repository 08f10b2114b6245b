call = Speler { $player } roept { $way } en verlengt pad { $own }. Speler { $other } volgt met { $theirs }.
last-call = Speler { $player } roept { $way } en verlengt pad { $own }. Speler { $other } kan niet volgen en is af.
closed = Speler { $player } kan nu niet naar { $ways }.
