lacks =
    { FORM($line, "in") } { $count ->
        [0] suma jest już pełna
       *[other] brakuje już tylko { $count }
    }
short =
    { FORM($line, "in") } nie da się uzyskać { $count } { $spare ->
        [0] bez wszystkich wolnych pól
       *[other] po utracie pola wartego więcej niż { $spare }
    }
ways = { FORM($line, "in") } trzeba uzyskać dokładnie { $count }
shade = zamalowujemy { $places }
cross = skreślamy { $places }
too-much = za dużo
cannot-do-without = niezbędne pole
every-way = wszystkie drogi do sumy
