lacks =
    { $count ->
        [0] { $line } a atteint son total
       *[other] { $line } n’a plus besoin que de { $count }
    }
short =
    { $line } ne peut pas atteindre { $count } { $spare ->
        [0] sans toutes ses cases restantes
       *[other] si elle perd une case valant plus de { $spare }
    }
ways = { $line } doit faire exactement { $count }
shade = noircir { $places }
cross = barrer { $places }
too-much = trop grand
cannot-do-without = indispensable
every-way = toutes les façons de faire le total
