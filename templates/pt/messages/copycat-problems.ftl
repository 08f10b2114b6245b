hint = A letra { $number } ({ $letter }) fica com { $dot }.
only = Só { $dot } pode ir para { FORM($letter, "word") }.
several = { $dots } podem ir para { FORM($letter, "word") }.
alike = { $dots } levam ao mesmo desenho; escolha { $dot }.
so = Então é { $dot }.
stuck-next =
    Se { $where ->
        [hint] ficar com { $dot }
       *[step] for { $dot }
    }, nenhum caminho pode usar a letra { $number } ({ $letter }).
stuck-by =
    Se { $where ->
        [hint] ficar com { $dot }
       *[step] for { $dot }
    }, tudo fica bloqueado, no máximo, na letra { $number } ({ $letter }).
stuck-later =
    Se { $where ->
        [hint] ficar com { $dot }
       *[step] for { $dot }
    }, os caminhos ficam bloqueados, mas só muito depois.
