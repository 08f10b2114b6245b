driver = Kierowca
moves = Ruchy
par =
    Norma: { $count } { $count ->
        [one] ruch
        [few] ruchy
        [many] ruchów
       *[other] ruchów
    }. Szybciej okrążyć się nie da.
lap = Jedno z okrążeń w { $count } ruchach.
hint =
    W naszym okrążeniu najdłuższy ruch ma { $count } { $count ->
        [one] kratkę
        [few] kratki
        [many] kratek
       *[other] kratek
    } w poziomie lub w pionie.
