hint = Letter { $number } ({ $letter }) gaat naar { $dot }.
only = Alleen { $dot } kan naar { $letter }.
several = { $dots } kunnen elk naar { $letter }.
alike = { $dots } geven dezelfde tekening; neem { $dot }.
so = Het is dus { $dot }.
stuck-next =
    Als { $dot } { $where ->
        [hint] die neemt
       *[step] gaat
    }, kan geen pad letter { $number } ({ $letter }) nemen.
stuck-by =
    Als { $dot } { $where ->
        [hint] die neemt
       *[step] gaat
    }, loop je uiterlijk bij letter { $number } ({ $letter }) vast.
stuck-later =
    Als { $dot } { $where ->
        [hint] die neemt
       *[step] gaat
    }, lopen de paden vast, maar pas veel later.
