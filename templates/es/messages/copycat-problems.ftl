hint = La letra { $number } ({ $letter }) es para { $dot }.
only = Solo { $dot } puede ir al { FORM($letter, "word") }.
several = { $dots } pueden ir al { FORM($letter, "word") }.
alike = { $dots } llevan al mismo dibujo; elige { $dot }.
so = Así que es { $dot }.
stuck-next =
    Si { $where ->
        [hint] fuera para { $dot }
       *[step] avanzara { $dot }
    }, ningún camino podría usar la letra { $number } ({ $letter }).
stuck-by =
    Si { $where ->
        [hint] fuera para { $dot }
       *[step] avanzara { $dot }
    }, todo se atascaría, como muy tarde, en la letra { $number } ({ $letter }).
stuck-later =
    Si { $where ->
        [hint] fuera para { $dot }
       *[step] avanzara { $dot }
    }, los caminos se atascarían, aunque mucho después.
