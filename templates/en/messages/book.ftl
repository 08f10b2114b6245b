### The words round the puzzles. A catalog of your own needs only the messages that you change.

contents = Contents
hints = Hints
solutions = Solutions
key = Answer Key
notes = Notes
how-to-solve = How to Solve
how-to-play = How to Play
# In the contents, for a group that has no title.
the-puzzles = The Puzzles
# The pattern of a date above a solution, in the letters of Unicode's date formats.
short-date = EEE d MMM
# The heading of a file of solutions. $part is “Solutions” or “Answer Key”.
part-of-book = { $title }: { $part }
# In a key: a pupil, or a caller’s list, with the ability group.
of-group = { $name } ({ $group })

# In the contents.
puzzle = puzzle { $first }
puzzles = puzzles { $first }–{ $last }

to-solution = Solution p. { $page }
to-separate-solution = Solutions, p. { $page }
to-puzzle = Puzzle p. { $page }
# Either of those, where there is little room.
to-page = p. { $page }

easy = Easy
medium = Medium
hard = Hard
expert = Expert
beyond = Extreme

name = Name
date = Date
code = Sheet { $code }

print-at-full-size = Print at 100%, not “fit to page”.
centimetres = { $count } cm
inches = { $count } in

# Under their $count.
cover-puzzles = PUZZLES
guide-barcode = Keep free for the barcode
guide-length = { $inches } in ({ $mm } mm)
guide-legend = This cover is { $width } by { $height }, with { $bleed } of bleed on each side. Its { $pages } pages make a spine of { $spine }. It is cut on the solid line and folded on the long dashes. Run the background out to the edge, and keep words inside the short dashes. Remove this layer before you upload.

# The title of a solution's SVG file.
solution-of = { $title }, solution

# What typed quotes become in running text: the outer pair, then the inner.
quotes = “ ” ‘ ’
