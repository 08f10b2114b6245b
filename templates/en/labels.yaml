# The short words on the pages. A labels.yaml of your own needs only those that you change.
contents: Contents
hints: Hints
solutions: Solutions
key: Answer Key
puzzle: puzzle {first}
puzzles: puzzles {first}–{last}
to solution: Solution p. {page}
to separate solution: Solutions, p. {page}
to puzzle: Puzzle p. {page}
easy: Easy
medium: Medium
hard: Hard
expert: Expert
beyond: Extreme
name: Name
date: Date
code: Sheet {code}
print at full size: Print at 100%, not “fit to page”.
cover puzzles: PUZZLES
