steps = Stappen
circles = rondjes
squares = vierkanten
triangles = driehoeken
diamonds = ruiten
cutouts = Een kompasdobbelsteen en een draaischijf
die = De dobbelsteen: knip langs de doorgetrokken lijnen, vouw langs de stippellijnen en plak de grijze randjes aan de binnenkant.
spinner = De draaischijf: houd een paperclip met een potloodpunt op het midden en tik ertegen.
