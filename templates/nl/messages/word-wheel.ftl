targets = Goed: { $good } woorden. Heel goed: { $better }. Uitstekend: { $best }.
total = { $count } woorden
hint = Een woord van negen letters begint met { $letters }.
