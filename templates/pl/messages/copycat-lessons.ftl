call = Gracz { $player } wybiera { $way } i przedłuża ścieżkę { $own }. Gracz { $other } powtarza ruch ścieżką { $theirs }.
last-call = Gracz { $player } wybiera { $way } i przedłuża ścieżkę { $own }. Gracz { $other } nie może powtórzyć ruchu i odpada.
closed = Gracz { $player } nie może teraz iść na { $ways }.
