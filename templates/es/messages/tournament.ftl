round = Ronda { $number }
semi-finals = Semifinales
final = Final
winner = Gana
name = Nombre
total = Total
place = Puesto
