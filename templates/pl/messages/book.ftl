contents = Spis treści
hints = Podpowiedzi
solutions = Rozwiązania
key = Odpowiedzi
notes = Notatki
how-to-solve = Jak rozwiązywać
how-to-play = Jak grać
the-puzzles = Łamigłówki
short-date = EEE, d MMM
part-of-book = { $title }: { $part }
of-group = { $name } ({ $group })
puzzle = zadanie { $first }
puzzles = zadania { $first }–{ $last }
to-solution = Rozwiązanie s.{ "\u00a0" }{ $page }
to-separate-solution = Rozwiązania, s.{ "\u00a0" }{ $page }
to-puzzle = Zadanie s.{ "\u00a0" }{ $page }
to-page = s.{ "\u00a0" }{ $page }
easy = Łatwe
medium = Średnie
hard = Trudne
expert = Eksperckie
beyond = Ekstremalne
name = Imię
date = Data
code = Karta { $code }
print-at-full-size = Drukuj w skali 100%, bez dopasowania do strony.
centimetres = { $count } cm
inches =
    { $count } { $count ->
        [one] cal
        [few] cale
        [many] cali
       *[other] cala
    }
cover-puzzles =
    { $count ->
        [one] ŁAMIGŁÓWKA
        [few] ŁAMIGŁÓWKI
       *[many] ŁAMIGŁÓWEK
    }
guide-barcode = Miejsce na kod kreskowy
guide-length = { $inches } cala ({ $mm } mm)
guide-legend = Okładka ma wymiary { $width } na { $height } i po { $bleed } spadu z każdej strony. Liczba stron: { $pages }, grubość grzbietu: { $spine }. Tnie się ją po linii ciągłej, a zgina po długich kreskach. Dociągnij tło do krawędzi, a tekst zmieść wewnątrz krótkich kresek. Przed wysłaniem usuń tę warstwę.
solution-of = { $title }, rozwiązanie
quotes = „ ” « »
