"""Renders pictures of puzzles, and trains the networks of `ninefold.scanning` on them."""
