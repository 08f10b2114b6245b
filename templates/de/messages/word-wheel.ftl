targets = Gut: { $good } Wörter. Sehr gut: { $better }. Hervorragend: { $best }.
total = { $count } Wörter
hint = Ein Wort mit neun Buchstaben beginnt mit { $letters }.
