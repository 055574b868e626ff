"""The work that is measured, and its targets."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import mean, median

from benchmarks.peers import Peers
from benchmarks.timing import cores, run_timed, time_each
from ninefold.generator import generate
from ninefold.logic import grade
from ninefold.puzzle import Level, Puzzle, Variant
from ninefold.puzzle.kinds import KINDS, Kind
from ninefold.search import solve

_SOLO_CLASSICS = ["3x3db", "3x3di", "3x3da", "3x3de", "3x3du"]
_SOLO_KILLER = "3x3kdu"


@dataclass(frozen=True)
class Comparison:
    """Seconds a puzzle for us and for a peer, which is missing if `theirs` is None."""

    work: str
    peer: str
    ours: list[float]
    theirs: list[float] | None
    target: float
    """How many times as fast as the peer we mean to be."""
    average: Callable[[list[float]], float] = mean
    undecided: int = 0

    @property
    def ratio(self) -> float | None:
        return self.average(self.theirs) / self.average(self.ours) if self.theirs else None

    @property
    def verdict(self) -> str:
        if self.undecided:
            return f"{self.undecided} undecided"
        if self.ratio is None:
            return "peer missing"
        return "met" if self.ratio >= self.target else "MISSED"


@dataclass(frozen=True)
class Run:
    folder: Path
    peers: Peers
    sample: int | None = None
    """How many puzzles a row uses, in place of its usual number."""

    def read(self, name: str) -> list[Puzzle]:
        lines = (self.folder / name).read_text(encoding="utf-8").splitlines()
        if name.endswith(".jsonl"):
            return [Puzzle(found["givens"], found["cages"]) for found in map(json.loads, lines)]
        return [Puzzle(line[:81]) for line in lines]

    def choose(self, name: str, usual: int = sys.maxsize) -> list[Puzzle]:
        """Puzzles spread evenly through a file, since files are sorted by source or rating."""
        puzzles = self.read(name)
        count = min(self.sample or usual, len(puzzles))
        return [puzzles[(2 * n + 1) * len(puzzles) // (2 * count)] for n in range(count)]


def _solved(puzzles: list[Puzzle]) -> tuple[list[float], list[int | None]]:
    seconds, answers = time_each(solve, puzzles, warm_up=puzzles[0])
    return seconds, [answer.solutions for answer in answers]


def _solve_classic(run: Run) -> Iterator[Comparison]:
    puzzles = run.choose("top1465.txt")
    ours, counts = _solved(puzzles)
    theirs = run.peers.qqwing(puzzles, counts)
    yield Comparison("Solve top1465", "qqwing", ours, theirs, 15, undecided=counts.count(None))


def _solve_killers(name: str, iss: float, cp_sat: float | None, run: Run) -> Iterator[Comparison]:
    puzzles = run.choose(f"killer_{name}.jsonl")
    ours, counts = _solved(puzzles)
    compare = partial(Comparison, f"Solve Killers, {name}", undecided=counts.count(None))
    # JavaScript reaches full speed only after a good deal of both setting up and searching.
    warm_up = run.read("killer_published.jsonl") + run.read("killer_tarek.jsonl")
    theirs = run.peers.iss(puzzles, counts, warm_up)
    for average in (mean, median):
        yield compare("ISS", ours, theirs, iss, average)
    if cp_sat:
        yield compare("CP-SAT", ours, run.peers.cp_sat(puzzles, counts), cp_sat)


def _grade(name: str, usual: int, package: str, target: float, run: Run) -> Iterator[Comparison]:
    puzzles, warm_up = run.choose(name, usual), run.read(name)[0]
    ours, _ = time_each(grade, puzzles, warm_up)
    theirs = run.peers.grader(package, puzzles, warm_up)
    yield Comparison(f"Grade {Path(name).stem}", package, ours, theirs, target, median)


def _generated(kind: Kind, count: int) -> list[float]:
    make = partial(generate, kind.variant, kind.level, 1, style=kind.style)
    return time_each(make, range(count), warm_up=count)[0]


def _generate_classic(run: Run) -> Iterator[Comparison]:
    count = run.sample or 30
    ours = [each for level in Level for each in _generated(Kind(Variant.CLASSIC, level), count)]
    theirs = run.peers.solo(_SOLO_CLASSICS, count)
    yield Comparison("Generate classics, all levels", "Solo db to du", ours, theirs, 1)


def _generate_kinds(variant: Variant, run: Run) -> Iterator[Comparison]:
    count = run.sample or 100
    theirs = run.peers.solo([_SOLO_KILLER], count)
    for kind in KINDS:
        if kind.variant is variant:
            ours = _generated(kind, count)
            yield Comparison(f"Generate {kind.name}", f"Solo {_SOLO_KILLER}", ours, theirs, 1)


def _wall_seconds(count: int, jobs: int) -> list[float]:
    """The whole command, start-up included."""
    options = f"--variant killer --level master --seed 1 --count {count} --jobs {jobs} --to json"
    with cores(jobs):
        start = time.perf_counter()
        run_timed([sys.executable, "-m", "ninefold", "generate", *options.split()])
    return [(time.perf_counter() - start) / count] * count


def _jobs(run: Run) -> Iterator[Comparison]:
    count = run.sample or 200
    _wall_seconds(1, jobs=1)
    ours, theirs = _wall_seconds(count, jobs=2), _wall_seconds(count, jobs=1)
    yield Comparison("Generate, --jobs 2 (wall time)", "--jobs 1", ours, theirs, 1.7)


ROWS: dict[str, Callable[[Run], Iterator[Comparison]]] = {
    "solve-classic": _solve_classic,
    "solve-killer": partial(_solve_killers, "published", 5, 20),
    "solve-tarek": partial(_solve_killers, "tarek", 4, None),
    "solve-extreme": partial(_solve_killers, "extreme", 1 / 2, None),
    "grade-classic": partial(_grade, "classic_rated.tsv", 100, "hodoku", 5),
    "grade-killer": partial(_grade, "killer_published.jsonl", 25, "pencilmark", 200),
    "generate-classic": _generate_classic,
    "generate-classic-levels": partial(_generate_kinds, Variant.CLASSIC),
    "generate-killer": partial(_generate_kinds, Variant.KILLER),
    "jobs": _jobs,
}


def measure(row: str, run: Run) -> list[Comparison]:
    with cores(2 if row == "jobs" else 1):
        return list(ROWS[row](run))
