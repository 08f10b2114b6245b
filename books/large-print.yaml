# A large-print book: 18 point or more on every page, the solutions too.

title: Large-Print Sudoku
subtitle: One big grid to a page
author: Penpaper Press
page: 8.5x11
print: kdp
large_print: true
cover:
  colour: "#1d4d36"

sections:
  - puzzle: sudoku
    count: 40
    difficulty: [easy, easy, medium, medium, hard]
    per_page: 1
