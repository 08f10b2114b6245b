steps = Passos
circles = círculos
squares = quadrados
triangles = triângulos
diamonds = losangos
cutouts = Um dado e uma roleta de direções
die = O dado: recorte nas linhas contínuas, dobre nas tracejadas e cole as abas cinzentas por dentro.
spinner = A roleta: prenda um clipe no centro com a ponta de um lápis e faça-o girar.
