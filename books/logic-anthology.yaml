# Every kind of logic puzzle, from easy to hard, with hints and solutions.

title: A Logic Anthology
subtitle: Eighteen kinds of puzzle, and never a guess
theme: classic
hints: true
cover: true

sections:
  - puzzle: sudoku
    difficulty: [easy, medium, medium, hard]

  - puzzle: sudoku-x
    difficulty: [easy, medium, medium, hard]

  - puzzle: jigsaw-sudoku
    difficulty: [easy, medium, medium, hard]

  - puzzle: killer-sudoku
    difficulty: [easy, medium, medium, hard]

  - puzzle: calcudoku
    difficulty: [easy, medium, medium, hard]

  - puzzle: futoshiki
    difficulty: [easy, medium, medium, hard]

  - puzzle: skyscrapers
    difficulty: [easy, medium, medium, hard]

  - puzzle: kakuro
    difficulty: [easy, medium, medium, hard]

  - puzzle: suguru
    difficulty: [easy, medium, medium, hard]

  - puzzle: nonogram
    difficulty: [easy, medium, medium, hard]

  - puzzle: binary
    difficulty: [easy, medium, medium, hard]

  - puzzle: star-battle
    difficulty: [easy, medium, medium, hard]

  - puzzle: light-up
    difficulty: [easy, medium, medium, hard]

  - puzzle: tents
    difficulty: [easy, medium, medium, hard]

  - puzzle: slitherlink
    difficulty: [easy, medium, medium, hard]

  - puzzle: masyu
    difficulty: [easy, medium, medium, hard]

  - puzzle: bridges
    difficulty: [easy, medium, medium, hard]

  - puzzle: shikaku
    difficulty: [easy, medium, medium, hard]
