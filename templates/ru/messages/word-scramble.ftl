topic = Тема: { $topic }.
clues = Подсказки
word-bank = Слова для справок
hint = Слово { $number } начинается на { $letters }.
