line =
    { $line } ha { $count } { $count ->
        [one] tenda
       *[other] tende
    }
tree = all’albero in { $cell } serve una tenda tutta sua
tent = a una tenda in { $short } serve un albero tutto suo
beside-a-tree = ogni tenda sta accanto a un albero
apart = le tende non si toccano mai
just-room = { FORM($line, "in") } devono stare { $count } tende distanziate
touches-next =
    { $line } deve lasciare spazio per { $count } { $count ->
        [one] tenda che non ne tocchi
       *[other] tende che non ne tocchino
    } altre
total = le tende sono tante quanti gli alberi, { $count } in tutto
corner = i due posti rimasti per la tenda dell’albero in { $cell } toccano la stessa casella
pitch = piantare una tenda in { $places }
cross-out = scartare { $places }
pair = abbinare l’albero in { $first } a una tenda in { $second }
count-the-tents = contare le tende
no-touching = senza toccarsi
a-tent-for-each-tree = una tenda per albero
packed-line = linea piena
corner-of-a-tree = angolo di un albero
the-next-line = la linea accanto
count-the-trees = contare gli alberi
