needs-room =
    { $count ->
        [0] o ? { FORM($cell, "de") } precisa de um retângulo
        [1] o 1 { FORM($cell, "de") } só precisa da própria casa
       *[other] o { $count } { FORM($cell, "de") } precisa de espaço para { $count } casas
    }
must-reach = algum retângulo deve alcançar { $cell }
no-overlap = os retângulos nunca se sobrepõem
draw = traçar { $places }
rectangle = o retângulo { FORM($first, "de") } até { $second }
only-one-fit = só cabe um
only-one-reaches = só um alcança
blocking = bloqueio
