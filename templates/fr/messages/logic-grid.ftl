plain = { $who } { $does }.
neither =
    { FORM($does, "kind") ->
        [name] { FORM($does, "name") }
       *[other] la personne qui { $does }
    } n’est ni { $one } ni { $other }.
either = { $who } { $does } ou { $other }, mais pas les deux.
pair =
    { FORM($other, "kind") ->
        [name] { $other } et { $one }
       *[other] { $one } et { $other }
    } : l’une de ces deux personnes { $does }, l’autre { $second }.
apart = { $all } sont trois personnes différentes.
is = est { $name }
    .form-kind = name
    .form-name = { $name }
is-not = n’est pas { $name }
goes-with = a « { $item } » dans la catégorie { $category }
goes-with-number = a { $item } dans la catégorie { $category }
the-one = la personne qui { $does }
is-not-the-one = n’est pas la personne qui { $does }
order =
    .before = dans la catégorie { $category }, { $one } vient quelque part avant { $other }.
    .just-before = dans la catégorie { $category }, { $one } vient juste avant { $other }.
by-clue = l’indice { $number } doit être vrai
just-one = « { $item } » n’a qu’une coche dans la catégorie { $category }
carried = il ne peut pas y avoir seulement deux coches entre { $items }
box = { $one }–{ $other }
tick = cocher { $places }
cross = barrer { $places }
read-a-clue = lire un indice
one-each = un chacun
carry-across = reporter
room-in-the-order = place dans l’ordre
nothing-in-common = rien en commun
name = Prénom
name-1 = Basile
    .form-kind = name
name-2 = Camille
    .form-kind = name
name-3 = Chloé
    .form-kind = name
name-4 = Diane
    .form-kind = name
name-5 = Félix
    .form-kind = name
name-6 = Gabriel
    .form-kind = name
name-7 = Jade
    .form-kind = name
name-8 = Jules
    .form-kind = name
name-9 = Karim
    .form-kind = name
name-10 = Léa
    .form-kind = name
name-11 = Louis
    .form-kind = name
name-12 = Manon
    .form-kind = name
name-13 = Nina
    .form-kind = name
name-14 = Noé
    .form-kind = name
name-15 = Paul
    .form-kind = name
name-16 = Rose
    .form-kind = name
name-17 = Sami
    .form-kind = name
name-18 = Théo
    .form-kind = name
name-19 = Victor
    .form-kind = name
name-20 = Zoé
    .form-kind = name
