# A folded booklet of pencil games for a journey. Build it with: penpaper build travel-games.yaml
# Print on both sides of A4 paper, fold the pile in half and staple the fold.
# A folded sheet has four pages, so add or remove pages four at a time to keep the end free of blank ones.

title: Travel Games
subtitle: Two players, two pencils and a long way to go
page: a5
print: booklet
theme: playful
open_right: false   # no blank pages between sections
seed: 7             # change it for other problems

sections:
  # `instructions: brief` puts the rules above the boards, instead of on a page of their own.
  - game: tic-tac-toe
    instructions: brief
  - game: four-in-a-row
    instructions: brief
  - game: dots-and-boxes
    size: 4
    instructions: brief
  - game: hangman
    instructions: brief
  - game: sprouts
    per_page: 4
    instructions: brief

  # These two face each other. Fold the booklet back and stand it between you.
  - game: sea-battle
    title: Sea Battle, West
    size: 8
    fleet: [4, 3, 3, 2]
    instructions: brief
  - game: sea-battle
    title: Sea Battle, East
    size: 8
    fleet: [4, 3, 3, 2]
    instructions: brief

  - game: paper-soccer
    instructions: brief
  - game: hex
    size: 7
    instructions: brief
  - game: nim
    instructions: brief
  - game: sim
    instructions: brief
  - game: bulls-and-cows
    instructions: brief
  - game: gomoku
    instructions: brief

  # For when the other player is asleep: find the one winning move.
  - puzzle: hex
    difficulty: [easy, medium]
    count: 4
    per_page: 4
    instructions: brief
  - puzzle: dots-and-boxes
    difficulty: [easy, medium]
    count: 4
    per_page: 4
    instructions: brief

  - game: round-robin
    title: Family Championship
    players: 4        # or their names: [Ada, Ben, Cleo, Dev]
    instructions: brief
