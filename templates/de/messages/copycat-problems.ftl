hint = Buchstabe { $number } ({ $letter }) geht an { $dot }.
only = Nur { $dot } kann nach { $letter }.
several = { $dots } können jeweils nach { $letter }.
alike = { $dots } führen zur selben Zeichnung; nimm { $dot }.
so = Also ist es { $dot }.
stuck-next =
    Wenn { $dot } { $where ->
        [hint] ihn nimmt
       *[step] geht
    }, kann kein Weg Buchstabe { $number } ({ $letter }) nehmen.
stuck-by =
    Wenn { $dot } { $where ->
        [hint] ihn nimmt
       *[step] geht
    }, ist spätestens bei Buchstabe { $number } ({ $letter }) Schluss.
stuck-later =
    Wenn { $dot } { $where ->
        [hint] ihn nimmt
       *[step] geht
    }, bleiben die Wege stecken, aber erst viel später.
