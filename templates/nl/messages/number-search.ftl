ways =
    De getallen lopen { $grade ->
        [easy] naar rechts en omlaag.
        [medium] naar rechts, omlaag en schuin. Pas op voor getallen die erop lijken.
       *[hard] alle kanten op, ook achterstevoren. Pas op voor getallen die erop lijken.
    }
hint = { $number } begint in rij { $row }.
