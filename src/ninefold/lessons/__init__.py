"""Teaching: advice on a player's own board, and the examples that the guide shows."""
