steps = Pas
circles = ronds
squares = carrés
triangles = triangles
diamonds = losanges
cutouts = Un dé-boussole et une roulette
die = Le dé : découpe sur les traits pleins, plie sur les pointillés et colle les languettes grises à l’intérieur.
spinner = La roulette : maintiens un trombone au centre avec la pointe d’un crayon, et fais-le tourner d’une pichenette.
