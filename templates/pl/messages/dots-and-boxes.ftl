takes = To zamyka kwadrat.
declines = Zamknięcie kwadratu teraz zaprzepaściłoby wygraną.
safe = To niczego nie oddaje.
gift = Ten prezent się opłaci.
score = Kwadraty gracza A: { $count } z { $boxes }.
score-after = Kwadraty gracza A po linii { $line }: { $count } z { $boxes }.
