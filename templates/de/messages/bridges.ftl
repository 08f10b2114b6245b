island =
    die Insel in { $cell } hat genau { $count ->
        [one] eine Brücke
       *[other] { $count } Brücken
    }
falls-short = die { $count } in { $cell } bekommt von ihren anderen Nachbarn nicht genug Brücken
all-joined = keine Inselgruppe darf ohne Ausgang bleiben
pair-cut-off = die Inseln in { $first } und { $second } dürfen nicht vom Rest abgeschnitten werden
group-cut-off = die Insel in { $short } darf keine Gruppe von { $count } Inseln vollenden, die vom Rest abgeschnitten ist
needs-a-first = eine zweite Brücke braucht eine erste
never-cross = Brücken kreuzen sich nie
draw-one = eine Brücke von { $first } nach { $second } zeichnen
draw-two = zwei Brücken von { $first } nach { $second } zeichnen
none = jede Brücke von { $first } nach { $second } ausschließen
no-second = eine zweite Brücke von { $first } nach { $second } ausschließen
first = die Brücke von { $first } nach { $second }
second = die zweite Brücke von { $first } nach { $second }
count-the-bridges = Brücken zählen
at-least-one = mindestens eine
lonely-pair = einsames Paar
only-way-out = einziger Ausgang
closed-group = geschlossene Gruppe
