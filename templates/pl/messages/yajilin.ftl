count =
    strzałka w polu { $cell } { $count ->
        [0] nie wskazuje żadnego zamalowanego pola
        [one] wskazuje dokładnie jedno zamalowane pole
        [few] wskazuje dokładnie { $count } zamalowane pola
        [many] wskazuje dokładnie { $count } zamalowanych pól
       *[other] wskazuje dokładnie { $count } zamalowanych pól
    }
packed =
    wzdłuż strzałki z pola { $cell } trzeba zamalować { $count } { $count ->
        [one] pole
        [few] pola
        [many] pól
       *[other] pól
    } bez wspólnych boków
clue = pole { $cell } ma liczbę, nie jest zamalowane i nie leży na pętli
not-both = pole { $cell } nie może być zamalowane i zarazem leżeć na pętli
one-or-other = pole { $cell } albo jest zamalowane, albo ma jedno wejście i jedno wyjście
dead-end = pole { $cell } po zamalowaniu sąsiedniego byłoby ślepą uliczką
draw = rysujemy linię { $places }
cross = stawiamy krzyżyk { $places }
edge = między { $first } a { $second }
way = linia od { $first } do { $second }
count-along-the-arrow = liczenie wzdłuż strzałki
loop-or-shade = pętla albo zamalowanie
no-dead-end = bez ślepych uliczek
every-other-cell = co drugie pole
one-step-ahead = krok naprzód
