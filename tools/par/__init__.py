"""Fitting par to people's times, and listing the pars of the puzzles that ship."""
