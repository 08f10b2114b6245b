two = w pokoju z polem { $cell } są dokładnie dwa zamalowane pola
partner = zamalowane pole { $cell } potrzebuje zamalowanego sąsiada
no-three = trzy zamalowane pola nigdy się nie łączą
two-in-a-room = dwa w pokoju
make-dominoes = układanie domina
no-room = brak miejsca na domino
