lacks =
    { $count ->
        [0] { $line } já tem o seu total
       *[other] { $line } só precisa de mais { $count }
    }
short =
    { $line } não chega a { $count } { $spare ->
        [0] sem todas as casas que restam
       *[other] se perder uma casa que valha mais de { $spare }
    }
ways = { $line } deve somar exatamente { $count }
shade = pintar { $places }
cross = riscar { $places }
too-much = passa do total
cannot-do-without = indispensável
every-way = todas as somas possíveis
