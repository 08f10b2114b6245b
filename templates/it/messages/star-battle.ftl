caption =
    { $count } { $count ->
        [one] stella
       *[other] stelle
    } per ogni riga, colonna e regione
apart = le stelle non si toccano mai
line =
    { $line } contiene { $count } { $count ->
        [one] stella
       *[other] stelle
    }
region =
    la regione in { $cell } contiene { $count } { $count ->
        [one] stella
       *[other] stelle
    }
line-spread = { $line } contiene { $count } stelle, e in { $first } e { $second } ce ne sta una sola
region-spread = la regione in { $short } contiene { $count } stelle, e nel quadrato da { $first } a { $second } ce ne sta una sola
two-lines = { FORM($lines, "in") } devono stare { $count } stelle che non si toccano
take-all =
    { $count ->
        [1] una regione che ha spazio solo { FORM($lines, "in") } ne prende
       *[other] { $count } regioni che hanno spazio solo { FORM($lines, "in") } ne prendono
    } tutte le stelle
come-from =
    tutte le stelle { FORM($lines, "di") } devono venire da { $count ->
        [1] una sola regione
       *[other] { $count } regioni
    }
no-more = le regioni che devono mettere qualche stella { FORM($lines, "in") } ne prendono tutte le stelle
no-fewer = ogni regione deve mettere più stelle che può { FORM($lines, "in") }
overhang =
    le stelle che le regioni situate per lo più { FORM($lines, "in") } hanno fuori sono { $count ->
        [0] tante quante
       *[other] { $count } { $more ->
            [in] in meno
           *[out] in più
        } di
    } quelle che le altre regioni hanno dentro
put = mettere una stella in { $places }
cross-out = scartare { $places }
no-touching = senza toccarsi
count-the-stars = contare le stelle
region-in-a-line = regione in una linea
tight-fit = spazio giusto
crowding = poco spazio
regions-in-a-band = regioni in una fascia
ins-and-outs = dentro e fuori
room-in-a-band = spazio in una fascia
two-lines-together = due linee insieme
