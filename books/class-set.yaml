# A class set: each pupil gets a different sheet with their name on it, and the teacher one key.
# Put in your own names and words. `roster` and `from` also take a .txt, .csv or .xlsx file.

title: River Life
theme: playful
roster: [Amara, Ben, Chloé, Dmitri, Elif, Finn, Grace, Hiro]

sections:
  - puzzle: word-search
    difficulty: medium
    message: Keep rivers clean
    words: &river
      otter: A playful swimmer with thick fur
      heron: A tall bird that stands still to fish
      trout: A speckled fish
      beaver: It builds dams
      dragonfly: An insect with four glassy wings
      water lily: A flower that floats
      reed: A tall grass at the water's edge
      current: The pull of moving water
      bank: The side of a river
      source: Where a river begins
      tadpole: A baby frog
      estuary: Where a river meets the sea

  - puzzle: crossword
    words: *river      # the same words again
    word_bank: true
