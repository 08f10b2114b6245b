task =
    X gewinnt in { $turns ->
        [1] einem Zug mit
       *[2] zwei Zügen mit je
    } { $actions } { $actions ->
        [one] Aktion
       *[other] Aktionen
    }.
hint = Eines der Felder ist { $cell }.
plays = X spielt { $cells }.
best-defence = Die beste Verteidigung von O ist { $defence }; dann spielt X { $cells }.
if-then = Auf { $defence } spielt X { $cells }.
same-finishes =
    { $count ->
        [one] Derselbe Abschluss schlägt jede andere Antwort.
       *[other] Jede andere Antwort verliert gegen einen dieser Abschlüsse.
    }
others-lose = Auch die anderen Antworten verlieren.
tempting =
    Verlockend ist { $cells }, aber dann { $turns ->
        [1] kann O noch { $defence } spielen
       *[2] spielt O { $defence }, und X gewinnt nicht im nächsten Zug
    }.
few-left = O kann nur noch { $cells } spielen.
none-left = O hat kein Feld mehr.
wins =
    Ein Zug braucht { $actions } { $actions ->
        [one] Aktion
       *[other] Aktionen
    }, also gewinnt X.
other-budget =
    Auf der Seite des Spiels hat ein Zug { $actions } { $actions ->
        [one] Aktion
       *[other] Aktionen
    }; hier nennt jede Aufgabe die Anzahl.
other-neighbours =
    Auf der Seite des Spiels berühren sich Felder { $neighbours ->
        [4] nur an einer Seite
       *[8] auch über Eck
    }; hier ist das anders.
other-supply =
    Auf der Seite des Spiels muss ein Angriff mit { $supply ->
        [base] deiner Basis
       *[any-mark] irgendeinem deiner Zeichen
    } verbunden sein; hier ist das anders.
