"""The kernel for puzzles with no cages: a bitboard for each digit in each band of three rows."""
