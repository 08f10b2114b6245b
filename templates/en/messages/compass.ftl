### The compass letters of Copycat. There is room for two letters.

n = N
ne = NE
e = E
se = SE
s = S
sw = SW
w = W
nw = NW

# The name of a path: A, B, C, D, F, G, H or J. None may look like a compass letter.
path = { $letter }
