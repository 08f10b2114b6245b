hint = Шаг { $number } (на { FORM($letter, "word") }) делает путь { $dot }.
only = На { FORM($letter, "word") } может пойти только путь { $dot }.
several = На { FORM($letter, "word") } могут пойти пути { $dots }.
alike = Пути { $dots } дают один и тот же рисунок; возьмём { $dot }.
so = Значит, это путь { $dot }.
stuck-next =
    Если { $where ->
        [hint] его сделает
       *[step] пойдёт
    } путь { $dot }, то шаг { $number } (на { FORM($letter, "word") }) сделать будет нечем.
stuck-by =
    Если { $where ->
        [hint] его сделает
       *[step] пойдёт
    } путь { $dot }, то не позже шага { $number } (на { FORM($letter, "word") }) мы зайдём в тупик.
stuck-later =
    Если { $where ->
        [hint] его сделает
       *[step] пойдёт
    } путь { $dot }, мы зайдём в тупик, но гораздо позже.
