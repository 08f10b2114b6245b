plain = { $who } { $does }.
neither = weder { $one } noch { $other } { $does }.
either = { $who } { $does } oder { $other }, aber nicht beides.
pair = { $one } und { $other }: Eine der beiden Personen { $does }, die andere { $second }.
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
name-2 = Ben
name-3 = Clara
name-4 = David
name-5 = Emma
name-6 = Felix
name-7 = Greta
name-8 = Hannes
name-9 = Ida
name-10 = Jonas
name-11 = Karim
name-12 = Lena
name-13 = Max
name-14 = Nele
name-15 = Oskar
name-16 = Paula
name-17 = Rosa
name-18 = Selin
name-19 = Tim
name-20 = Yusuf
