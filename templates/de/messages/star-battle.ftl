caption =
    Je { $count } { $count ->
        [one] Stern
       *[other] Sterne
    } pro Zeile, Spalte und Gebiet
apart = Sterne berühren sich nie
line =
    { $line } enthält { $count ->
        [one] einen Stern
       *[other] genau { $count } Sterne
    }
region =
    das Gebiet bei { $cell } enthält { $count ->
        [one] einen Stern
       *[other] genau { $count } Sterne
    }
line-spread = { $line } enthält { $count } Sterne, und in { $first } und { $second } passt nur einer
region-spread = das Gebiet bei { $short } enthält { $count } Sterne, und in das Quadrat von { $first } bis { $second } passt nur einer
two-lines = in { $lines } müssen { $count } Sterne passen, die sich nicht berühren
take-all =
    { $count ->
        [1] ein Gebiet hat nur in { FORM($lines, "dat") } Platz und nimmt
       *[other] { $count } Gebiete haben nur in { FORM($lines, "dat") } Platz und nehmen
    } dort alle Sterne
come-from =
    alle Sterne in { FORM($lines, "dat") } müssen aus { $count ->
        [1] einem Gebiet
       *[other] { $count } Gebieten
    } kommen
no-more = die Gebiete, deren Sterne nicht alle woanders Platz haben, nehmen alle Sterne in { FORM($lines, "dat") }
no-fewer = jedes Gebiet muss so viele Sterne wie möglich in { $lines } setzen
overhang =
    die Gebiete, die überwiegend in { FORM($lines, "dat") } liegen, haben außerhalb { $count ->
        [0] so viele Sterne wie
       *[other]
            { $count } { $count ->
                [one] Stern
               *[other] Sterne
            } { $more ->
                [in] weniger
               *[out] mehr
            } als
    } die anderen Gebiete innerhalb
put =
    in { $places } { $count ->
        [one] einen
       *[other] je einen
    } Stern setzen
cross-out = { $places } streichen
no-touching = keine Berührung
count-the-stars = Sterne zählen
region-in-a-line = Gebiet in einer Reihe
tight-fit = knapper Platz
crowding = Gedränge
regions-in-a-band = Gebiete im Streifen
ins-and-outs = drinnen und draußen
room-in-a-band = Platz im Streifen
two-lines-together = zwei Reihen zusammen
