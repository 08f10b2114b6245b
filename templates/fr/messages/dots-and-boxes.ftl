takes = Ce trait gagne un carré.
declines = Prendre un carré maintenant coûterait la victoire.
safe = Ce trait ne donne rien.
gift = Ce cadeau rapporte plus qu’il ne coûte.
score = A possède { $count } des { $boxes } carrés.
score-after = Après le trait { $line }, A possède { $count } des { $boxes } carrés.
