round = Тур { $number }
semi-finals = Полуфиналы
final = Финал
winner = Победитель
name = Имя
total = Итого
place = Место
