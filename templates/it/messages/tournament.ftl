round = Turno { $number }
semi-finals = Semifinali
final = Finale
winner = Vince
name = Nome
total = Totale
place = Posto
