needs-room =
    { $count ->
        [0] al ? in { $cell } serve un rettangolo
        [1] all’1 in { $cell } basta la sua casella
       *[other] al numero { $count } in { $cell } serve spazio per { $count } caselle
    }
must-reach = un rettangolo deve arrivare in { $cell }
no-overlap = i rettangoli non si sovrappongono mai
draw = tracciare { $places }
rectangle = il rettangolo da { $first } a { $second }
only-one-fit = ce ne sta uno solo
only-one-reaches = ne arriva uno solo
blocking = blocco
