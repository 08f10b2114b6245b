island =
    a ilha { FORM($cell, "de") } tem exatamente { $count } { $count ->
        [one] ponte
       *[other] pontes
    }
falls-short = o { $count } { FORM($cell, "de") } não recebe pontes suficientes das outras vizinhas
all-joined = nenhum grupo de ilhas pode ficar sem saída
pair-cut-off = as ilhas { FORM($first, "de") } e { FORM($second, "de") } não podem ficar separadas das outras
group-cut-off = a ilha { FORM($short, "de") } não pode fechar um grupo de { $count } ilhas separado das outras
needs-a-first = não há segunda ponte sem a primeira
never-cross = as pontes nunca se cruzam
draw-one = traçar uma ponte { FORM($first, "de") } até { $second }
draw-two = traçar duas pontes { FORM($first, "de") } até { $second }
none = descartar qualquer ponte { FORM($first, "de") } até { $second }
no-second = descartar uma segunda ponte { FORM($first, "de") } até { $second }
first = a ponte { FORM($first, "de") } até { $second }
second = a segunda ponte { FORM($first, "de") } até { $second }
count-the-bridges = contar as pontes
at-least-one = pelo menos uma
lonely-pair = par isolado
only-way-out = única saída
closed-group = grupo fechado
