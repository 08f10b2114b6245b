steps = Kroki
circles = kółka
squares = kwadraty
triangles = trójkąty
diamonds = romby
cutouts = Kostka kierunków i ruletka
die = Kostka: wytnij wzdłuż linii ciągłych, zegnij wzdłuż przerywanych i wklej szare zakładki do środka.
spinner = Ruletka: przytrzymaj spinacz na środku czubkiem ołówka i pstryknij go.
