caption =
    { $count } { $count ->
        [one] estrela
       *[other] estrelas
    } por linha, coluna e região
apart = as estrelas nunca se tocam
line =
    { $line } tem { $count } { $count ->
        [one] estrela
       *[other] estrelas
    }
region =
    a região { FORM($cell, "de") } tem { $count } { $count ->
        [one] estrela
       *[other] estrelas
    }
line-spread = { $line } tem { $count } estrelas, e { $first } e { $second } juntas só podem ter uma
region-spread = a região { FORM($short, "de") } tem { $count } estrelas, e no quadrado { FORM($first, "de") } até { $second } só cabe uma
two-lines = { FORM($lines, "em") } devem caber { $count } estrelas que não se toquem
take-all =
    { $count ->
        [1] uma região que só tem espaço { FORM($lines, "em") } fica
       *[other] { $count } regiões que só têm espaço { FORM($lines, "em") } ficam
    } com todas as estrelas dali
come-from =
    todas as estrelas { FORM($lines, "de") } devem vir de { $count ->
        [1] uma só região
       *[other] { $count } regiões
    }
no-more = as regiões cujas estrelas não cabem todas fora { FORM($lines, "de") } ficam com todas as dali
no-fewer = cada região deve pôr o máximo de estrelas que puder { FORM($lines, "em") }
overhang =
    as regiões que ficam sobretudo { FORM($lines, "em") } têm do lado de fora { $count ->
        [0] tantas estrelas quantas
       *[other] { $count } { $more ->
            [in] a menos
           *[out] a mais
        } do que as estrelas que
    } as outras regiões têm do lado de dentro
put = pôr uma estrela { FORM($places, "em") }
cross-out = riscar { $places }
no-touching = sem se tocar
count-the-stars = contar as estrelas
region-in-a-line = região em uma linha
tight-fit = espaço exato
crowding = falta de espaço
regions-in-a-band = regiões em uma faixa
ins-and-outs = entradas e saídas
room-in-a-band = espaço em uma faixa
two-lines-together = duas linhas juntas
