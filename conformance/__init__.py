"""Checks of the engine against published puzzles and an independent solver."""
