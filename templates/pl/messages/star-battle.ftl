caption =
    Po { $count } { $count ->
        [one] gwieździe
        [few] gwiazdy
        [many] gwiazd
       *[other] gwiazd
    } w każdym rzędzie, kolumnie i obszarze
apart = gwiazdy się nie stykają
line =
    { FORM($line, "in") } { $count ->
        [one] jest jedna gwiazda
        [few] są { $count } gwiazdy
        [many] jest { $count } gwiazd
       *[other] jest { $count } gwiazd
    }
region =
    w obszarze z polem { $cell } { $count ->
        [one] jest jedna gwiazda
        [few] są { $count } gwiazdy
        [many] jest { $count } gwiazd
       *[other] jest { $count } gwiazd
    }
line-spread =
    { FORM($line, "in") } { $count ->
        [one] jest jedna gwiazda
        [few] są { $count } gwiazdy
        [many] jest { $count } gwiazd
       *[other] jest { $count } gwiazd
    }, a w { $first } i { $second } zmieści się tylko jedna
region-spread =
    w obszarze z polem { $short } { $count ->
        [one] jest jedna gwiazda
        [few] są { $count } gwiazdy
        [many] jest { $count } gwiazd
       *[other] jest { $count } gwiazd
    }, a w kwadracie od { $first } do { $second } zmieści się tylko jedna
two-lines =
    { FORM($lines, "in") } trzeba zmieścić bez stykania { $count } { $count ->
        [one] gwiazdę
        [few] gwiazdy
        [many] gwiazd
       *[other] gwiazd
    }
take-all =
    { $count ->
        [one] jeden obszar, który ma
        [few] { $count } obszary, które mają
        [many] { $count } obszarów, które mają
       *[other] { $count } obszarów, które mają
    } miejsce tylko { FORM($lines, "in") }, { $count ->
        [one] zabierze
        [few] zabiorą
        [many] zabierze
       *[other] zabierze
    } tam wszystkie gwiazdy
come-from =
    wszystkie gwiazdy { FORM($lines, "in") } muszą należeć do { $count ->
        [1] jednego obszaru
       *[other] { $count } obszarów
    }
no-more = wszystkie gwiazdy { FORM($lines, "in") } zabiorą obszary, którym brakuje miejsca gdzie indziej
no-fewer = każdy obszar musi umieścić { FORM($lines, "in") } jak najwięcej gwiazd
overhang =
    obszary leżące głównie { FORM($lines, "in") } mają na zewnątrz { $count ->
        [0] tyle gwiazd, ile
       *[other]
            gwiazd o { $count } { $more ->
                [in] mniej
               *[out] więcej
            } niż
    } pozostałe obszary wewnątrz
put = stawiamy gwiazdę w { $places }
cross-out = skreślamy { $places }
no-touching = bez stykania
count-the-stars = liczenie gwiazd
region-in-a-line = obszar w linii
tight-fit = na styk
crowding = ciasnota
regions-in-a-band = obszary w pasie
ins-and-outs = wewnątrz i na zewnątrz
room-in-a-band = miejsce w pasie
two-lines-together = dwie linie razem
