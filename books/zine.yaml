# A zine: eight little pages on one side of one sheet, with three folds and one cut.

title: Pocket Puzzles
subtitle: Fold, cut, solve
page: letter      # the sheet; a4 works too
print: zine

sections:
  - puzzle: sudoku
    size: 6
    difficulty: easy

  - puzzle: maze
    shape: round
    size: 11
    difficulty: medium

  - puzzle: futoshiki
    size: 4
    difficulty: easy

  - puzzle: slitherlink
    size: 5
    difficulty: easy
