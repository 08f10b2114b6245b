when-stuck = Wenn du feststeckst, suche nach { $pattern } ({ $technique }); das hilft in { $cell }.
hidden-single = versteckter Einer
naked-single = nackter Einer
locked-candidates = blockierte Kandidaten
    .look-for =
        { $symbol ->
            [letter] einem Buchstaben, der
            [shape] einer Form, die
            [picture] einem Bild, das
           *[digit] einer Ziffer, die
        } in einer Zeile, einer Spalte oder einem Block nur dort passt, wo sich zwei davon schneiden
common-neighbour = gemeinsamer Nachbar
    .look-for = einem Feld, das von jedem übrigen Platz einer Ziffer ausgeschlossen würde
neighbouring-pair = benachbartes Paar
    .look-for = zwei Feldern, die verschieden sein müssen und dieselben zwei Ziffern übrig haben
naked-pair = nacktes Paar
    .look-for =
        zwei Feldern, die sich dieselben zwei { $symbol ->
            [letter] Buchstaben
            [shape] Formen
            [picture] Bilder
           *[digit] Ziffern
        } teilen müssen
naked-triple = nackter Dreier
    .look-for =
        drei Feldern, die sich dieselben drei { $symbol ->
            [letter] Buchstaben
            [shape] Formen
            [picture] Bilder
           *[digit] Ziffern
        } teilen müssen
hidden-pair = verstecktes Paar
    .look-for =
        zwei { $symbol ->
            [letter] Buchstaben
            [shape] Formen
            [picture] Bildern
           *[digit] Ziffern
        }, die nur in dieselben zwei Felder passen
hidden-triple = versteckter Dreier
    .look-for =
        drei { $symbol ->
            [letter] Buchstaben
            [shape] Formen
            [picture] Bildern
           *[digit] Ziffern
        }, die nur in dieselben drei Felder passen
x-wing = X-Wing
    .look-for =
        { $symbol ->
            [letter] einem Buchstaben, dessen
            [shape] einer Form, deren
            [picture] einem Bild, dessen
           *[digit] einer Ziffer, deren
        } Plätze in zwei Reihen ein Rechteck bilden
swordfish = Schwertfisch
    .look-for =
        { $symbol ->
            [letter] einem Buchstaben, dessen
            [shape] einer Form, deren
            [picture] einem Bild, dessen
           *[digit] einer Ziffer, deren
        } Plätze in drei Reihen auf drei Querreihen liegen
xy-wing = XY-Wing
    .look-for =
        einem Feld mit zwei möglichen { $symbol ->
            [letter] Buchstaben
            [shape] Formen
            [picture] Bildern
           *[digit] Ziffern
        }, die beide in der Nähe { $symbol ->
            [letter] denselben Buchstaben
            [shape] dieselbe Form
            [picture] dasselbe Bild
           *[digit] dieselbe Ziffer
        } erzwingen
xyz-wing = XYZ-Wing
    .look-for =
        einem Feld mit drei möglichen { $symbol ->
            [letter] Buchstaben
            [shape] Formen
            [picture] Bildern
           *[digit] Ziffern
        }, die alle in der Nähe { $symbol ->
            [letter] denselben Buchstaben
            [shape] dieselbe Form
            [picture] dasselbe Bild
           *[digit] dieselbe Ziffer
        } ausschließen
one-digit-chain =
    Kette mit { $symbol ->
        [letter] einem Buchstaben
        [shape] einer Form
        [picture] einem Bild
       *[digit] einer Ziffer
    }
    .look-for =
        einer Folge von Entweder-oder-Plätzen für { $symbol ->
            [letter] denselben Buchstaben
            [shape] dieselbe Form
            [picture] dasselbe Bild
           *[digit] dieselbe Ziffer
        }
short-chain = kurze Kette
    .look-for = einer kurzen Folge von Entweder-oder-Schritten
chain = Kette
    .look-for = einer Folge von Entweder-oder-Schritten
long-chain = lange Kette
    .look-for = einer langen Folge von Entweder-oder-Schritten
one-cell-left-over = ein Restfeld
    .look-for = Zeilen, Spalten oder einem Block, die bis auf ein Feld von ganzen Käfigen bedeckt sind
cells-left-over = Restfelder
    .look-for = Zeilen, Spalten oder einem Block, die bis auf wenige Felder von ganzen Käfigen bedeckt sind
cage-combinations = Käfigkombinationen
cage-pair = Käfigpaar
cage-arrangements = Käfiganordnungen
    .look-for = einem großen Käfig, in den deine Notizen nur auf wenige Arten passen
cage-claim = Käfiganspruch
    .look-for = einer Ziffer, die ein Käfig unbedingt braucht und darum den Feldern in seiner Reihe nimmt
sign = Zeichen
edge-clue = Randzahl
last-towers = letzte Türme
line-of-sight = Sichtlinie
    .look-for = einer Randzahl, für die die gebauten Türme nur wenige Möglichkeiten lassen
line-arrangements = Reihenanordnungen
    .look-for = einer Randzahl, für die deine Notizen nur wenige Möglichkeiten lassen
fitting-combinations = passende Kombinationen
    .look-for = einer Summe, deren Kombinationen deine Notizen einschränken
cage-triple = Käfigdreier
    .look-for = einem Käfig, dessen letzte drei Felder nur auf wenige Arten passen
run-combinations = Summenkombinationen
run-pair = Summenpaar
run-triple = Summendreier
    .look-for = einem Abschnitt, dessen letzte drei Felder nur auf wenige Arten passen
run-arrangements = Summenanordnungen
    .look-for = einem langen Abschnitt, in den deine Notizen nur auf wenige Arten passen
