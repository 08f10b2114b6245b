task =
    X wint in { $turns ->
        [1] één beurt
       *[2] twee beurten
    } van { $actions } { $actions ->
        [one] actie
       *[other] acties
    }.
hint = Een van de vakjes is { $cell }.
plays = X speelt { $cells }.
best-defence = De beste verdediging van O is { $defence }; dan speelt X { $cells }.
if-then = Op { $defence } speelt X { $cells }.
same-finishes =
    { $count ->
        [one] Hetzelfde slot wint van elk ander antwoord.
       *[other] Elk ander antwoord verliest door een van deze slotbeurten.
    }
others-lose = De andere antwoorden verliezen ook.
tempting =
    Het is verleidelijk om { $cells } te spelen, maar dan { $turns ->
        [1] kan O nog { $defence } spelen
       *[2] speelt O { $defence } en kan X het niet in één beurt afmaken
    }.
few-left = O kan alleen nog { $cells } spelen.
none-left = O kan geen enkel vakje meer spelen.
wins =
    Een beurt vraagt { $actions } { $actions ->
        [one] actie
       *[other] acties
    }, dus X wint.
other-budget = Bij de spelregels is een beurt { $actions } acties; hier staat het aantal bij elke opgave.
other-neighbours =
    Bij de spelregels raken vakjes elkaar { $neighbours ->
        [4] alleen met een zijde
       *[8] ook met een hoek
    }; hier is dat niet zo.
other-supply =
    Bij de spelregels moet een aanval verbonden zijn met { $supply ->
        [base] je basis
       *[any-mark] een van je virussen
    }; hier geldt dat niet.
