"""Choosing the examples, drills and course puzzles in `ninefold/coach/lessons/data`."""
