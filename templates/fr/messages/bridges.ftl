island =
    l’île en { $cell } a exactement { $count } { $count ->
        [one] pont
       *[other] ponts
    }
falls-short = le { $count } en { $cell } ne peut pas recevoir assez de ponts de ses autres voisines
all-joined = aucun groupe d’îles ne doit rester sans issue
pair-cut-off = les îles en { $first } et { $second } ne doivent pas être coupées du reste
group-cut-off = l’île en { $short } ne doit pas fermer un groupe de { $count } îles coupé du reste
needs-a-first = un second pont en suppose un premier
never-cross = les ponts ne se croisent jamais
draw-one = tracer un pont de { $first } à { $second }
draw-two = tracer deux ponts de { $first } à { $second }
none = exclure tout pont de { $first } à { $second }
no-second = exclure un second pont de { $first } à { $second }
first = le pont de { $first } à { $second }
second = le second pont de { $first } à { $second }
count-the-bridges = compter les ponts
at-least-one = au moins un
lonely-pair = paire isolée
only-way-out = seule issue
closed-group = groupe fermé
