steps = Pasos
circles = círculos
squares = cuadrados
triangles = triángulos
diamonds = rombos
cutouts = Un dado y una ruleta de direcciones
die = El dado: recorta por las líneas continuas, dobla por las discontinuas y pega por dentro las pestañas grises.
spinner = La ruleta: sujeta un clip en el centro con la punta de un lápiz y hazlo girar.
