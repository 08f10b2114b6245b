round = Runda { $number }
semi-finals = Półfinały
final = Finał
winner = Zwycięzca
name = Imię
total = Razem
place = Miejsce
