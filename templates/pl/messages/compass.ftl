n = N
ne = NE
e = E
se = SE
s = S
sw = SW
w = W
nw = NW
