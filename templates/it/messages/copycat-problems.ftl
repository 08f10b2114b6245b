hint = La lettera { $number } ({ $letter }) spetta al percorso { $dot }.
only = Solo { $dot } può andare verso { $letter }.
several = { $dots } possono andare verso { $letter }.
alike = { $dots } portano allo stesso disegno; scegli { $dot }.
so = Quindi è { $dot }.
stuck-next =
    Se { $where ->
        [hint] la prende { $dot }
       *[step] ci va { $dot }
    }, nessun percorso può usare la lettera { $number } ({ $letter }).
stuck-by =
    Se { $where ->
        [hint] la prende { $dot }
       *[step] ci va { $dot }
    }, tutto si blocca entro la lettera { $number } ({ $letter }).
stuck-later =
    Se { $where ->
        [hint] la prende { $dot }
       *[step] ci va { $dot }
    }, i percorsi si bloccano, ma solo molto più avanti.
