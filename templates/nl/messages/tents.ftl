line =
    { $line } heeft { $count } { $count ->
        [one] tent
       *[other] tenten
    }
tree = de boom in { $cell } heeft één eigen tent nodig
tent = een tent in { $short } heeft één eigen boom nodig
beside-a-tree = een tent staat naast een boom
apart = tenten raken elkaar nooit
just-room = in { $line } moeten { $count } tenten passen, met ruimte ertussen
touches-next =
    { $line } moet plaats houden voor { $count } { $count ->
        [one] tent die geen andere raakt
       *[other] tenten die geen andere raken
    }
total = er zijn evenveel tenten als bomen, { $count } in totaal
corner = beide plekken die over zijn voor de tent van de boom in { $cell } raken één vakje
pitch = zet een tent in { $places }
cross-out = streep { $places } door
pair = koppel de boom in { $first } aan een tent in { $second }
count-the-tents = tenten tellen
no-touching = niet raken
a-tent-for-each-tree = voor elke boom een tent
packed-line = volle lijn
corner-of-a-tree = hoek van een boom
the-next-line = de lijn ernaast
count-the-trees = bomen tellen
