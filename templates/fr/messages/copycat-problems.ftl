hint = La lettre { $number } ({ $letter }) revient à { $dot }.
only = Seul { $dot } peut aller vers { $letter }.
several = { $dots } peuvent chacun aller vers { $letter }.
alike = { $dots } mènent au même dessin ; prends { $dot }.
so = C’est donc { $dot }.
stuck-next =
    Si { $dot } { $where ->
        [hint] la prend
       *[step] y va
    }, aucun chemin ne peut prendre la lettre { $number } ({ $letter }).
stuck-by =
    Si { $dot } { $where ->
        [hint] la prend
       *[step] y va
    }, tout est bloqué au plus tard à la lettre { $number } ({ $letter }).
stuck-later =
    Si { $dot } { $where ->
        [hint] la prend
       *[step] y va
    }, les chemins se bloquent, mais bien plus tard.
