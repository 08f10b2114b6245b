n = N
ne = NO
e = O
se = SO
s = S
sw = SW
w = W
nw = NW
