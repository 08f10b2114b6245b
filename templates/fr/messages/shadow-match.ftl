hint = L’ombre de l’image du haut est la numéro { $place } en partant du haut.
