n = N
ne = NE
e = L
se = SE
s = S
sw = SO
w = O
nw = NO
