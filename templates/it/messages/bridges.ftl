island =
    l’isola in { $cell } ha esattamente { $count } { $count ->
        [one] ponte
       *[other] ponti
    }
falls-short = il numero { $count } in { $cell } non riceve abbastanza ponti dalle altre isole vicine
all-joined = nessun gruppo di isole può restare senza uscita
pair-cut-off = le isole in { $first } e { $second } non devono restare separate dalle altre
group-cut-off = l’isola in { $short } non deve chiudere un gruppo di { $count } isole separato dalle altre
needs-a-first = non c’è secondo ponte senza il primo
never-cross = i ponti non si incrociano mai
draw-one = tracciare un ponte da { $first } a { $second }
draw-two = tracciare due ponti da { $first } a { $second }
none = escludere ogni ponte da { $first } a { $second }
no-second = escludere un secondo ponte da { $first } a { $second }
first = il ponte da { $first } a { $second }
second = il secondo ponte da { $first } a { $second }
count-the-bridges = contare i ponti
at-least-one = almeno uno
lonely-pair = coppia isolata
only-way-out = unica uscita
closed-group = gruppo chiuso
