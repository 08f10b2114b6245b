round = Tour { $number }
semi-finals = Demi-finales
final = Finale
winner = Vainqueur
name = Nom
total = Total
place = Rang
