# A small book to make your own. Build it with: penpaper build book.yaml
# A # starts a comment. Indent with spaces. `penpaper list` shows every kind,
# and `penpaper list sudoku` shows a kind's options.

title: My Puzzle Book
subtitle: Sharpen a pencil
page: letter        # or a4, a5, 6x9, "148mm x 210mm"
print: home         # or booklet, zine, kdp, lulu
theme: modern       # or classic, playful
solutions: back     # or separate, none
hints: true         # a first nudge for each puzzle

sections:
  - puzzle: sudoku
    count: 12
    difficulty: [easy, medium, hard]   # equal shares, in this order
    per_page: 4

  - game: tic-tac-toe
    pages: 1

  - paper: graph
    spacing: 5mm
