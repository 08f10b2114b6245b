round = Runde { $number }
semi-finals = Halbfinale
final = Finale
winner = Sieger
name = Name
total = Summe
place = Platz
