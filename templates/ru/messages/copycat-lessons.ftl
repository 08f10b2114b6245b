call = Игрок { $player } называет { FORM($way, "word") } и продлевает путь { $own }. Игрок { $other } повторяет шаг, продлевая путь { $theirs }.
last-call = Игрок { $player } называет { FORM($way, "word") } и продлевает путь { $own }. Игрок { $other } не может повторить и выбывает.
closed = Теперь игрок { $player } не может пойти на { FORM($ways, "word") }.
