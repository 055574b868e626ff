"""Reading puzzles from pictures."""
