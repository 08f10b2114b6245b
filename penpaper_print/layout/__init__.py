"""From a Book and its puzzles to pages, laid out in full before anything is painted."""
