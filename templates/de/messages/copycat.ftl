steps = Schritte
circles = Kreise
squares = Quadrate
triangles = Dreiecke
diamonds = Rauten
cutouts = Kompasswürfel und Drehscheibe
die = Der Würfel: an den durchgezogenen Linien schneiden, an den gestrichelten falten und die grauen Laschen innen festkleben.
spinner = Die Drehscheibe: eine Büroklammer mit der Bleistiftspitze in der Mitte festhalten und anschnipsen.
