steps = Passi
circles = cerchi
squares = quadrati
triangles = triangoli
diamonds = rombi
cutouts = Un dado e una ruota delle direzioni
die = Il dado: ritaglia lungo le linee continue, piega lungo quelle tratteggiate e incolla all’interno le linguette grigie.
spinner = La ruota: tieni una graffetta sul centro con la punta di una matita e falla girare.
