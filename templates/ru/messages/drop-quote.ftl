hint = Одно из слов — { $word }.
example = ПОРА ПИТЬ ЧАЙ
