# An A5 booklet for a home printer: print it double-sided on A4, fold it and staple it.
# For letter paper, use `page: half-letter`. The build tells you which edge to flip on.

title: Rainy Day Puzzles
subtitle: A booklet for the kitchen table
page: a5
print: booklet
theme: classic
open_right: false

sections:
  - puzzle: sudoku
    count: 4
    difficulty: [easy, medium]
    per_page: 2

  - puzzle: slitherlink
    count: 4
    difficulty: [easy, medium]

  - puzzle: copycat
    count: 2
    difficulty: easy

  - puzzle: word-search
    topic: weather
    instructions: brief
