walls = sui muri non ci sono lampadine
in-sight = due lampadine tra { $first } e { $second } si illuminerebbero a vicenda
must-be-lit = la casella in { $cell } deve essere illuminata
number =
    il numero { $count } in { $cell } { $count ->
        [0] non ha lampadine
        [one] ha esattamente una lampadina
       *[other] ha esattamente { $count } lampadine
    } accanto
corner = il numero { $count } in { $cell } non può perdere le due caselle accanto a un suo angolo
put = mettere una lampadina in { $places }
rule-out = escludere { $places }
count-the-bulbs = contare le lampadine
only-one-light = una sola luce
corner-of-a-number = angolo di un numero
crowding = poco spazio
