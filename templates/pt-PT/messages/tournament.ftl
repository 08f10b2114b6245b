round = Ronda { $number }
semi-finals = Meias-finais
