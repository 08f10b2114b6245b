takes = Ce trait gagne un carré.
declines = Prendre un carré maintenant ferait perdre la victoire.
safe = Ce trait ne donne rien.
gift = Ce cadeau sera remboursé.
score = A possède { $count } des { $boxes } carrés.
score-after = Après le trait { $line }, A possède { $count } des { $boxes } carrés.
