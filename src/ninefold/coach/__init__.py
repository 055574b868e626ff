"""Explain: advice on a player's own board, as the browser shows it."""
