sides =
    { $count ->
        [0] lo 0 in { $cell } non ha linee
        [1] l’1 in { $cell } ha esattamente una linea
        [2] il 2 in { $cell } ha esattamente due linee
        [3] il 3 in { $cell } ha esattamente tre linee
       *[4] il 4 in { $cell } ha quattro linee
    }
cornered-3 = in un angolo cieco il 3 in { $cell } ha entrambi i lati
cornered-1 = in un angolo cieco l’1 in { $cell } non ha nessuno dei due lati
meets-3 = una linea che arriva a un angolo del 3 in { $cell } prosegue su di esso e prende i due lati opposti
meets-1 = una linea che deve proseguire su un angolo dell’1 in { $cell } lascia vuoti i lati opposti
past = le linee del numero { $count } in { $cell } devono proseguire dai suoi angoli
threes = ai 3 in { $first } e { $second } servono i lati esterni
dot =
    il punto { $corner ->
        [top-left] in alto a sinistra
        [top-right] in alto a destra
        [bottom-left] in basso a sinistra
       *[bottom-right] in basso a destra
    } di { $short }
    .form-in =
        nel punto { $corner ->
            [top-left] in alto a sinistra
            [top-right] in alto a destra
            [bottom-left] in basso a sinistra
           *[bottom-right] in basso a destra
        } di { $short }
    .form-di =
        del punto { $corner ->
            [top-left] in alto a sinistra
            [top-right] in alto a destra
            [bottom-left] in basso a sinistra
           *[bottom-right] in basso a destra
        } di { $short }
draw = tracciare una linea { $places }
cross = mettere una crocetta { $places }
above = sopra { $short }
below = sotto { $short }
left-of = a sinistra di { $short }
right-of = a destra di { $short }
the-side = il lato { $side }
count-the-sides = contare i lati
clue-in-a-corner = numero nell’angolo
around-a-clue = intorno a un numero
two-threes = due 3 vicini
line-meets-a-clue = linea che arriva a un numero
