reach = { $cell } precisa de um ponto que alcance tanto essa casa como a oposta
one-each = cada casa fica em uma só galáxia
joined = cada galáxia é uma peça só
give = dar { $places }
deny = desistir de dar { $places }
claim =
    { $first } e a sua oposta, { $second }, ao ponto { $count ->
        [1] { FORM($one, "de") }
       *[other] entre { $one } e { $other }
    }
only-one-dot = um só ponto
long-reach = longo alcance
cut-off = isolada do seu ponto
only-way-home = único caminho para casa
