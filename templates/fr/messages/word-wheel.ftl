targets = Bien : { $good } mots. Très bien : { $better }. Excellent : { $best }.
total = { $count } mots
hint = Un mot de neuf lettres commence par { $letters }.
