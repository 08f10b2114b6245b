cell = ligne { $row }, colonne { $column }
short-cell = L{ $row }C{ $column }
row = la ligne { $number }
column = la colonne { $number }
rows = les lignes { $first } à { $last }
columns = les colonnes { $first } à { $last }
unknown-number = Chaque « ? » cache un nombre.
play-online = Jouer en ligne
