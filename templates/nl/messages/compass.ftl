n = N
ne = NO
e = O
se = ZO
s = Z
sw = ZW
w = W
nw = NW
