# An activity book for children of about six to nine.
# It uses our own word lists; give any section `words` to use yours.

title: The Busy Pencil
subtitle: Mazes, words and numbers for ages 6 to 9
theme: playful
open_right: false
cover: true

sections:
  - puzzle: maze
    title: Mazes
    count: 4
    difficulty: easy
    per_page: 4

  - puzzle: maze
    title: Honeycomb Mazes
    shape: hexagonal
    count: 2
    difficulty: easy

  - puzzle: maze
    shape: round
    difficulty: medium
    instructions: brief

  - puzzle: word-search
    topic: animals
    difficulty: easy
    instructions: brief

  - puzzle: word-search
    title: A Secret in the Heart
    topic: garden
    shape: heart
    message: You found them all

  - puzzle: sudoku
    title: Shape Sudoku
    size: 4
    symbols: shapes
    count: 4

  - puzzle: sudoku
    title: Six-by-Six Sudoku
    size: 6
    difficulty: easy
    count: 4
    instructions: brief

  - puzzle: crossword
    topic: ocean
    difficulty: easy
    word_bank: true
    instructions: brief

  - puzzle: word-scramble
    topic: food
    difficulty: easy

  - puzzle: cryptogram
    title: Secret Codes
    difficulty: easy
    count: 2
    instructions: brief

  - puzzle: arithmetic
    form: cross-sums
    difficulty: easy
    count: 4

  - game: tic-tac-toe
