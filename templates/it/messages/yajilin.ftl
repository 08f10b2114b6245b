count =
    la freccia in { $cell } { $count ->
        [0] non indica caselle nere
        [one] indica esattamente una casella nera
       *[other] indica esattamente { $count } caselle nere
    }
packed = davanti alla freccia in { $cell } devono stare { $count } caselle nere che non si toccano
clue = l’indizio in { $cell } non è nero e non sta sul circuito
not-both = la casella in { $cell } non può essere nera e anche sul circuito
one-or-other = la casella in { $cell } o è nera o ha una linea che entra e una che esce
dead-end = una casella nera accanto a quella in { $cell } ne farebbe un vicolo cieco
draw = tracciare una linea { $places }
cross = mettere una crocetta { $places }
edge = tra { $first } e { $second }
way = il passaggio da { $first } a { $second }
count-along-the-arrow = contare lungo la freccia
loop-or-shade = circuito o nero
no-dead-end = niente vicoli ciechi
every-other-cell = una sì e una no
one-step-ahead = un passo avanti
