"""Times a peer's grader under the peer's own interpreter: python graders.py PACKAGE < job.json

The job is {warm_up, puzzles}. Prints the CPU seconds for each puzzle, or null if the package is
not installed.
"""

import json
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import Any


def hodoku(puzzle: dict[str, Any]) -> Callable[[], object]:
    return partial(import_module("hodoku").Solver().rate, puzzle["givens"])


def pencilmark(puzzle: dict[str, Any]) -> Callable[[], object]:
    cages = [
        {"type": "cage", "sum": total, "cells": [f"r{c // 9 + 1}c{c % 9 + 1}" for c in cells]}
        for total, cells in puzzle["cages"]
    ]
    document = {
        "format": "sudoku-puzzle",
        "format_version": 1,
        "board": {"rows": 9, "cols": 9},
        "digits": 9,
        "givens": [int(given) for given in puzzle["givens"]],
        "rules": [{"type": "box_grid", "origin": "r1c1", "box": [3, 3]}, *cages],
    }
    # Its full card holds more than our grade does, and takes longer.
    return partial(import_module("pencilmark").rate, document, fields=["band", "difficulty"])


def main(package: str) -> list[float] | None:
    if find_spec(package) is None:
        return None
    prepare = {"hodoku": hodoku, "pencilmark": pencilmark}[package]
    job = json.load(sys.stdin)
    seconds = []
    for grade in map(prepare, job["warm_up"] + job["puzzles"]):
        start = time.process_time()
        grade()
        seconds.append(time.process_time() - start)
    return seconds[len(job["warm_up"]) :]


if __name__ == "__main__":
    print(json.dumps(main(sys.argv[1])))
