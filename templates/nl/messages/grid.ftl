cell = rij { $row }, kolom { $column }
short-cell = r{ $row }k{ $column }
row = rij { $number }
column = kolom { $number }
rows = de rijen { $first } tot en met { $last }
columns = de kolommen { $first } tot en met { $last }
unknown-number = Achter elk ? zit een getal.
play-online = Speel online
