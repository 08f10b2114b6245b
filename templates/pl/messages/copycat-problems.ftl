hint = Literę { $number } ({ $letter }) dostaje ścieżka { $dot }.
only = Na { $letter } może iść tylko { $dot }.
several = Na { $letter } mogą iść { $dots }.
alike = { $dots } dają ten sam rysunek; weźmy { $dot }.
so = A więc to { $dot }.
stuck-next =
    Jeśli { $where ->
        [hint] dostanie ją
       *[step] pójdzie
    } { $dot }, żadna ścieżka nie wykona litery { $number } ({ $letter }).
stuck-by =
    Jeśli { $where ->
        [hint] dostanie ją
       *[step] pójdzie
    } { $dot }, utkniemy najpóźniej na literze { $number } ({ $letter }).
stuck-later =
    Jeśli { $where ->
        [hint] dostanie ją
       *[step] pójdzie
    } { $dot }, ścieżki utkną, ale dopiero dużo później.
