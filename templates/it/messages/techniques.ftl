when-stuck = Se ti blocchi, cerca { $pattern } ({ $technique }); serve in { $cell }.
hidden-single = singolo nascosto
naked-single = singolo nudo
locked-candidates = candidati bloccati
    .look-for =
        { $symbol ->
            [letter] una lettera che una riga, una colonna o un riquadro ammette solo dove ne incrocia un altro
            [shape] una forma che una riga, una colonna o un riquadro ammette solo dove ne incrocia un altro
            [picture] una figura che una riga, una colonna o un riquadro ammette solo dove ne incrocia un altro
           *[digit] una cifra che una riga, una colonna o un riquadro ammette solo dove ne incrocia un altro
        }
common-neighbour = vicina comune
    .look-for = una casella che verrebbe esclusa da ogni posto rimasto per una cifra
neighbouring-pair = coppia vicina
    .look-for = due caselle che devono essere diverse e a cui restano le stesse due cifre
naked-pair = coppia nuda
    .look-for =
        { $symbol ->
            [letter] due caselle che devono dividersi le stesse due lettere
            [shape] due caselle che devono dividersi le stesse due forme
            [picture] due caselle che devono dividersi le stesse due figure
           *[digit] due caselle che devono dividersi le stesse due cifre
        }
naked-triple = terna nuda
    .look-for =
        { $symbol ->
            [letter] tre caselle che devono dividersi le stesse tre lettere
            [shape] tre caselle che devono dividersi le stesse tre forme
            [picture] tre caselle che devono dividersi le stesse tre figure
           *[digit] tre caselle che devono dividersi le stesse tre cifre
        }
hidden-pair = coppia nascosta
    .look-for =
        { $symbol ->
            [letter] due lettere che possono stare solo nelle stesse due caselle
            [shape] due forme che possono stare solo nelle stesse due caselle
            [picture] due figure che possono stare solo nelle stesse due caselle
           *[digit] due cifre che possono stare solo nelle stesse due caselle
        }
hidden-triple = terna nascosta
    .look-for =
        { $symbol ->
            [letter] tre lettere che possono stare solo nelle stesse tre caselle
            [shape] tre forme che possono stare solo nelle stesse tre caselle
            [picture] tre figure che possono stare solo nelle stesse tre caselle
           *[digit] tre cifre che possono stare solo nelle stesse tre caselle
        }
x-wing = x-wing
    .look-for =
        { $symbol ->
            [letter] una lettera i cui posti in due linee formano un rettangolo
            [shape] una forma i cui posti in due linee formano un rettangolo
            [picture] una figura i cui posti in due linee formano un rettangolo
           *[digit] una cifra i cui posti in due linee formano un rettangolo
        }
swordfish = swordfish
    .look-for =
        { $symbol ->
            [letter] una lettera i cui posti in tre linee cadono in altre tre che le incrociano
            [shape] una forma i cui posti in tre linee cadono in altre tre che le incrociano
            [picture] una figura i cui posti in tre linee cadono in altre tre che le incrociano
           *[digit] una cifra i cui posti in tre linee cadono in altre tre che le incrociano
        }
xy-wing = xy-wing
    .look-for =
        { $symbol ->
            [letter] una casella con due lettere possibili, ognuna delle quali impone lì vicino la stessa lettera
            [shape] una casella con due forme possibili, ognuna delle quali impone lì vicino la stessa forma
            [picture] una casella con due figure possibili, ognuna delle quali impone lì vicino la stessa figura
           *[digit] una casella con due cifre possibili, ognuna delle quali impone lì vicino la stessa cifra
        }
xyz-wing = xyz-wing
    .look-for =
        { $symbol ->
            [letter] una casella con tre lettere possibili, ognuna delle quali esclude lì vicino la stessa lettera
            [shape] una casella con tre forme possibili, ognuna delle quali esclude lì vicino la stessa forma
            [picture] una casella con tre figure possibili, ognuna delle quali esclude lì vicino la stessa figura
           *[digit] una casella con tre cifre possibili, ognuna delle quali esclude lì vicino la stessa cifra
        }
one-digit-chain =
    { $symbol ->
        [letter] catena di una lettera
        [shape] catena di una forma
        [picture] catena di una figura
       *[digit] catena di una cifra
    }
    .look-for =
        { $symbol ->
            [letter] una serie di alternative tra due posti per la stessa lettera
            [shape] una serie di alternative tra due posti per la stessa forma
            [picture] una serie di alternative tra due posti per la stessa figura
           *[digit] una serie di alternative tra due posti per la stessa cifra
        }
short-chain = catena corta
    .look-for = una breve serie di alternative a due
chain = catena
    .look-for = una serie di alternative a due
long-chain = catena lunga
    .look-for = una lunga serie di alternative a due
one-cell-left-over = avanza una casella
    .look-for = righe, colonne o un riquadro coperti da gabbie intere, tranne una casella
cells-left-over = avanzano caselle
    .look-for = righe, colonne o un riquadro coperti da gabbie intere, tranne poche caselle
cage-combinations = combinazioni della gabbia
cage-pair = coppia nella gabbia
cage-arrangements = disposizioni della gabbia
    .look-for = una gabbia grande in cui le tue annotazioni stanno in pochi modi
cage-claim = cifra obbligata della gabbia
    .look-for = una cifra indispensabile a una gabbia, che la toglie alle caselle in linea con essa
sign = segno
edge-clue = indizio sul bordo
last-towers = ultime torri
line-of-sight = visuale
    .look-for = un indizio che, con le torri già messe, si rispetta in pochi modi
line-arrangements = disposizioni della linea
    .look-for = un indizio che, con le tue annotazioni, si rispetta in pochi modi
fitting-combinations = combinazioni possibili
    .look-for = una somma a cui le tue annotazioni tolgono combinazioni
cage-triple = terna nella gabbia
    .look-for = una gabbia le cui ultime tre caselle si riempiono in pochi modi
run-combinations = combinazioni del tratto
run-pair = coppia nel tratto
run-triple = terna nel tratto
    .look-for = un tratto le cui ultime tre caselle si riempiono in pochi modi
run-arrangements = disposizioni del tratto
    .look-for = un tratto lungo in cui le tue annotazioni stanno in pochi modi
