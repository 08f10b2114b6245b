needs-room =
    { $count ->
        [0] das ? in { $cell } braucht ein Rechteck
        [1] die 1 in { $cell } braucht nur ihr eigenes Feld
       *[other] die { $count } in { $cell } braucht Platz für { $count } Felder
    }
must-reach = irgendein Rechteck muss { $cell } erreichen
no-overlap = Rechtecke überlappen sich nie
draw = { $places } einzeichnen
rectangle = das Rechteck von { $first } bis { $second }
only-one-fit = nur eins passt
only-one-reaches = nur eins reicht hin
blocking = versperren
