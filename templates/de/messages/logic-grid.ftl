plain = { $who } { $does }.
neither = weder { $one } noch { $other } { $does }.
either = { $who } { $does } oder { $other }, aber nicht beides.
pair =
    { FORM($other, "kind") ->
        [name] { $other } und { $one }
       *[other] { $one } und { $other }
    }: Eine der beiden Personen { $does }, die andere { $second }.
apart = { $all } sind drei verschiedene Personen.
is = ist { $name }
is-not = ist nicht { $name }
goes-with = hat bei { $category } „{ $item }“
    .form-kind = ours
    .form-who = mit { $category } „{ $item }“
goes-with-number = hat { $category } { $item }
    .form-kind = ours
    .form-who = mit { $category } { $item }
the-one =
    die Person { FORM($does, "kind") ->
        [ours] { FORM($does, "who") }
       *[other] mit dem Merkmal „{ $does }“
    }
is-not-the-one =
    ist nicht die Person { FORM($does, "kind") ->
        [ours] { FORM($does, "who") }
       *[other] mit dem Merkmal „{ $does }“
    }
order =
    .before = bei { $category } kommt { $one } früher als { $other }.
    .just-before = bei { $category } kommt { $one } genau einen Platz früher als { $other }.
by-clue = Hinweis { $number } muss stimmen
just-one = „{ $item }“ hat bei { $category } nur einen Haken
carried = zwischen { $items } kann es nicht genau zwei Haken geben
box = { $one }–{ $other }
tick = { $places } abhaken
cross = { $places } streichen
read-a-clue = Hinweis lesen
one-each = für jeden eins
carry-across = übertragen
room-in-the-order = Platz in der Reihenfolge
nothing-in-common = nichts gemeinsam
name = Name
name-1 = Anna
    .form-kind = name
name-2 = Ben
    .form-kind = name
name-3 = Clara
    .form-kind = name
name-4 = David
    .form-kind = name
name-5 = Emma
    .form-kind = name
name-6 = Felix
    .form-kind = name
name-7 = Greta
    .form-kind = name
name-8 = Hannes
    .form-kind = name
name-9 = Ida
    .form-kind = name
name-10 = Jonas
    .form-kind = name
name-11 = Karim
    .form-kind = name
name-12 = Lena
    .form-kind = name
name-13 = Max
    .form-kind = name
name-14 = Nele
    .form-kind = name
name-15 = Oskar
    .form-kind = name
name-16 = Paula
    .form-kind = name
name-17 = Rosa
    .form-kind = name
name-18 = Selin
    .form-kind = name
name-19 = Tim
    .form-kind = name
name-20 = Yusuf
    .form-kind = name
