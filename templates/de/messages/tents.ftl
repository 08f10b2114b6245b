line =
    { $line } hat { $count ->
        [0] kein Zelt
        [one] ein Zelt
       *[other] { $count } Zelte
    }
tree = der Baum in { $cell } braucht ein eigenes Zelt
tent = ein Zelt in { $short } braucht einen eigenen Baum
beside-a-tree = ein Zelt steht neben einem Baum
apart = Zelte berühren sich nie
just-room = in { $line } müssen { $count } Zelte mit Lücken dazwischen passen
touches-next =
    { $line } braucht Platz für { $count ->
        [one] ein Zelt, das kein anderes berührt
       *[other] { $count } Zelte, die kein anderes berühren
    }
total = es gibt so viele Zelte wie Bäume, insgesamt { $count }
corner = beide übrigen Plätze für das Zelt des Baums in { $cell } berühren dasselbe Feld
pitch =
    in { $places } { $count ->
        [one] ein
       *[other] je ein
    } Zelt aufstellen
cross-out = { $places } streichen
pair = dem Baum in { $first } ein Zelt in { $second } zuordnen
count-the-tents = Zelte zählen
no-touching = keine Berührung
a-tent-for-each-tree = ein Zelt pro Baum
packed-line = volle Reihe
corner-of-a-tree = Ecke eines Baums
the-next-line = die Nachbarreihe
count-the-trees = Bäume zählen
