round = Rodada { $number }
semi-finals = Semifinais
final = Final
winner = Venceu
name = Nome
total = Total
place = Lugar
