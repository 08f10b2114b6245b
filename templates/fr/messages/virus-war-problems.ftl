task =
    X gagne en { $turns ->
        [1] un tour
       *[2] deux tours
    } de { $actions } { $actions ->
        [one] action
       *[other] actions
    }.
hint = L’une des cases est { $cell }.
plays = X joue { $cells }.
best-defence = La meilleure défense de O est { $defence } ; X joue alors { $cells }.
if-then = Contre { $defence }, X joue { $cells }.
same-finishes =
    { $count ->
        [one] La même fin bat toute autre réponse.
       *[other] Toute autre réponse perd contre l’une de ces fins.
    }
others-lose = Les autres réponses perdent aussi.
tempting =
    Il est tentant de jouer { $cells }, mais O { $turns ->
        [1] peut encore jouer { $defence }
       *[2] joue alors { $defence }, et X ne peut pas conclure au tour suivant
    }.
few-left = O ne peut plus jouer que { $cells }.
none-left = O n’a plus aucune case à jouer.
wins =
    Un tour demande { $actions } { $actions ->
        [one] action
       *[other] actions
    }, donc X gagne.
other-budget =
    Sur la page du jeu, un tour compte { $actions } { $actions ->
        [one] action
       *[other] actions
    } ; ici, chaque problème en donne le nombre.
other-neighbours =
    Sur la page du jeu, les cases se touchent { $neighbours ->
        [4] seulement par un côté
       *[8] aussi par un coin
    }, ce qui n’est pas le cas ici.
other-supply =
    Sur la page du jeu, une attaque doit être reliée à { $supply ->
        [base] ta base
       *[any-mark] l’une de tes marques
    }, ce qui n’est pas la règle ici.
