"""What passes between `solve` and a kernel.

A kernel is a function `advance(state, puzzle, found, limit)`. Its state starts as zeros, and each
call goes on from where the last one stopped.
"""

from typing import Annotated, TypeAlias

from ninefold.search.native.layouts import U8

Text: TypeAlias = Annotated[list[U8], 81 + 3 * 81 + 1]
"""The givens in ASCII; then each cage's size, sum and cells; then a zero."""
Found: TypeAlias = Annotated[list[U8], 2 * 81]
"""Up to two solutions in ASCII."""

ZERO = ord("0")
PAUSED = -1
"""A kernel returns this when its guesses pass the limit, and otherwise the number of solutions."""
