"""Sudoku and Killer Sudoku: read, solve, grade, explain and generate."""
