"""What logic puzzles share: rules over candidates, a stepwise solver and a complete search."""
