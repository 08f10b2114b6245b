n = N
ne = NE
e = E
se = SE
s = S
sw = SO
w = O
nw = NO
