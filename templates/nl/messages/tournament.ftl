round = Ronde { $number }
semi-finals = Halve finales
final = Finale
winner = Winnaar
name = Naam
total = Totaal
place = Plaats
