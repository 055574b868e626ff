"""Reads the folder of published puzzles."""

import json
from pathlib import Path
from typing import NamedTuple

from ninefold.puzzle import Puzzle


class Known(NamedTuple):
    """A puzzle and what its source says. `solutions` is 2 for several, and None if unknown."""

    name: str
    puzzle: Puzzle
    solutions: int | None = 1
    solution: str | None = None
    rating: float | None = None


def files(folder: Path) -> list[Path]:
    found = (path for path in folder.iterdir() if path.suffix in (".txt", ".tsv", ".jsonl"))
    return sorted(path for path in found if not path.name.startswith("reglib"))


def read(path: Path, sample: int | None = None) -> list[Known]:
    """Every puzzle of a file, or about `sample` of them, evenly spaced."""
    lines = list(enumerate(path.read_text(encoding="utf-8").splitlines(), 1))
    step = -(-len(lines) // sample) if sample else 1
    return [_known(path, f"{path.name}:{number}", line) for number, line in lines[::step]]


def _known(path: Path, name: str, line: str) -> Known:
    if path.suffix == ".jsonl":
        entry = json.loads(line)
        puzzle = Puzzle(entry["givens"], entry["cages"])
        return Known(name, puzzle, entry["solutions"], entry.get("solution"))
    match line.split():
        case [givens, rating, solution] if len(solution) == len(givens):
            return Known(name, Puzzle(givens), 1, solution, float(rating))
        case [givens, _players, _seconds]:
            return Known(name, Puzzle(givens))
        case [givens, count]:
            return Known(name, Puzzle(givens), min(int(count), 2))
    return Known(name, Puzzle(line.strip()))
