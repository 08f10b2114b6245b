# One hundred Copycat puzzles that ramp up from a gentle start, with hints and solutions.
# Build it with: penpaper build copycat.yaml

title: Copycat
subtitle: 100 path puzzles, from easy to expert
page: letter        # or a4; for a5, take out each `per_page`
theme: modern
hints: true
open_right: false   # no blank pages between sections

sections:
  - text: |
      # Where Copycat Comes From

      Copycat began as a game on the blog *The Inner Frame*. One player calls north, east, south or west,
      and everyone has to copy that step on a grid of their own. The same blog turned the game into a
      puzzle: here are the calls, now work out which path followed each.

      Every puzzle in this book has exactly one drawing, and is graded by how far ahead you must look
      to see that a choice is wrong. Use a pencil, and keep a rubber near.

      If you are stuck, the hints at the back settle each puzzle's hardest choice. The last pages are
      for playing the game itself.

  # Left out, `size` and `dots` suit the difficulty.
  - puzzle: copycat
    title: First Steps
    difficulty: easy
    count: 24
    per_page: 4

  - puzzle: copycat
    title: Looking Ahead
    difficulty: medium
    count: 24
    per_page: 4

  # `fill` makes the paths visit every point.
  - puzzle: copycat
    title: Every Point
    fill: true
    size: 5
    difficulty: medium
    count: 8
    per_page: 4

  - puzzle: copycat
    title: Three Paths
    difficulty: hard
    count: 20
    per_page: 4

  - puzzle: copycat
    title: Eight Directions
    directions: 8
    dots: 2
    difficulty: hard
    count: 8
    per_page: 4

  - puzzle: copycat
    title: The Long View
    difficulty: expert
    count: 16
    per_page: 4

  - game: copycat
    title: Play the Game
    pages: 2
