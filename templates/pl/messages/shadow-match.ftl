hint = Cień górnego obrazka ma numer { $place }, licząc od góry.
