# A sampler of our own three games, with sudoku and a little of everything else.

title: The Penpaper Sampler
subtitle: Puzzles for one, games for two
seed: 1
hints: true
copyright: |
  **The Penpaper Sampler** was made with penpaper-print. Copy it for as many friends as you like.

  Copycat comes from the blog *The Inner Frame*. Dots and Virus War are traditional games.

sections:
  - text: |
      # Welcome

      This little book has puzzles to solve alone and games to play with a friend. All you need is a
      **pencil**, and perhaps an eraser.

      ## The puzzles

      Every puzzle has exactly one solution, and you never need to guess. The pips beside its number tell you how hard it is:

      | Pips | Difficulty | What to expect |
      |---|---|---|
      | One | Easy | A good place to learn the rules |
      | Two | Medium | Look a little way ahead |
      | Three | Hard | Make some pencil notes |
      | Four | Expert | Put the kettle on |

      If you are stuck, the hints near the back give you a first nudge. The solutions come last, and each puzzle
      tells you its page.

      ## The games

      - **Copycat**, from the blog *The Inner Frame*, is a game of paths that box themselves in. It is a puzzle too.
      - **Dots** is a game of surrounding, played on squared paper.
      - **Virus War** is a fight for territory, and for the supply lines behind it.

      > The rules of each fit on one page, and there are boards to play on straight after them.

  - puzzle: copycat
    title: Copycat Puzzles
    count: 12
    difficulty: [easy, medium, hard]
    per_page: 4

  - puzzle: sudoku
    count: 12
    difficulty: [easy, medium, hard, expert]
    per_page: 4

  - game: copycat
    title: Copycat, the Game

  - game: dots

  - game: virus-war

  - paper: isometric
    pages: 2
