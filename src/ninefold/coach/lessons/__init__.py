"""What Learn teaches from: worked examples, drills, and the puzzles of the two courses.

The data files hold positions and never sentences. `python -m tools.lessons` chooses them afresh.
"""
