clues = Подсказки
look = Прочитайте
try = Попытка { $number }
comes-last = Последнее слово — «{ $word }».
first-is = Под номером 1 — «{ $word }».
goes-with = Слову «{ $word }» подходит номер { $number }.
