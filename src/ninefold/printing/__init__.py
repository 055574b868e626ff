"""Puzzles for the eye: booklets, pictures and terminal drawings.

Nothing is imported here, so that `print(puzzle)` loads neither a PDF library nor a solver.
"""
