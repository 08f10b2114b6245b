hint = L’ombre de l’image du haut porte le numéro { $place } en partant du haut.
