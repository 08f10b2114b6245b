walls = nos muros não há lâmpadas
in-sight = duas lâmpadas { FORM($first, "de") } até { $second } iluminariam uma à outra
must-be-lit = { $cell } deve ficar iluminada
number =
    o { $count } { FORM($cell, "de") } { $count ->
        [0] não tem nenhuma lâmpada
        [one] tem exatamente uma lâmpada
       *[other] tem exatamente { $count } lâmpadas
    } ao lado
corner = o { $count } { FORM($cell, "de") } não pode perder as duas casas junto a um dos seus cantos
put = pôr uma lâmpada { FORM($places, "em") }
rule-out = descartar { $places }
count-the-bulbs = contar as lâmpadas
only-one-light = uma só luz
corner-of-a-number = canto de um número
crowding = falta de espaço
