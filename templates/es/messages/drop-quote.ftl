hint = Una de las palabras es { $word }.
example = VAMOS AL MAR
