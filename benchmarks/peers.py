"""Other people's programs. Each method gives CPU seconds, or None if its peer is missing."""

import json
import os
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from benchmarks.timing import run_timed, time_each
from ninefold.puzzle import Puzzle

_DRIVERS = Path(__file__).parent / "drivers"


class DisagreementError(Exception):
    """A peer's answers differ from ours, so its time means nothing."""


def _job(puzzles: Sequence[Puzzle], warm_up: Sequence[Puzzle]) -> str:
    return json.dumps({"puzzles": puzzles, "warm_up": warm_up}, default=vars)


def _find(program: str, given: Path | None) -> str | None:
    """Debian keeps games out of root's path."""
    return shutil.which(given or program, path=f"{os.environ['PATH']}{os.pathsep}/usr/games")


def _agree(peer: str, theirs: Sequence[int], ours: Sequence[int | None]) -> None:
    if len(theirs) != len(ours) or any(
        a not in (b, None) for a, b in zip(ours, theirs, strict=True)
    ):
        raise DisagreementError(f"{peer} and Ninefold count different numbers of solutions")


@dataclass(frozen=True)
class Peers:
    """Where they are. A solver also takes our counts of solutions, and checks them."""

    iss_checkout: Path | None = None
    graders_python: Path | None = None
    qqwing_program: Path | None = None
    solo_program: Path | None = None

    def qqwing(self, puzzles: Sequence[Puzzle], counts: Sequence[int | None]) -> list[float] | None:
        """It is timed as a whole, so each puzzle gets the mean."""
        program = _find("qqwing", self.qqwing_program)
        if program is None:
            return None
        # Printing the solution would make it search a second time.
        command = [program, "--solve", "--count-solutions", "--nosolution"]
        seconds, output = run_timed(command, "".join(f"{puzzle.givens}\n" for puzzle in puzzles))
        lines = output.splitlines()
        _agree("qqwing", [1 if "unique" in s else 0 if " no " in s else 2 for s in lines], counts)
        return [seconds / len(puzzles)] * len(puzzles)

    def iss(
        self, puzzles: Sequence[Puzzle], counts: Sequence[int | None], warm_up: Sequence[Puzzle]
    ) -> list[float] | None:
        node, checkout = shutil.which("node"), self.iss_checkout
        if node is None or checkout is None or not (checkout / "js" / "solver").is_dir():
            return None
        _, output = run_timed([node, _DRIVERS / "iss.mjs", checkout], _job(puzzles, warm_up))
        seconds, theirs = zip(*json.loads(output), strict=True)
        _agree("ISS", theirs, counts)
        return list(seconds)

    def cp_sat(self, puzzles: Sequence[Puzzle], counts: Sequence[int | None]) -> list[float] | None:
        if find_spec("ortools") is None:
            return None
        from conformance.oracle import solutions

        seconds, grids = time_each(solutions, puzzles, warm_up=puzzles[0])
        _agree("CP-SAT", [len(found) for found in grids], counts)
        return seconds

    def grader(
        self, package: str, puzzles: Sequence[Puzzle], warm_up: Puzzle
    ) -> list[float] | None:
        python = self.graders_python and shutil.which(self.graders_python)
        if python is None:
            return None
        _, output = run_timed([python, _DRIVERS / "graders.py", package], _job(puzzles, [warm_up]))
        seconds: list[float] | None = json.loads(output)
        return seconds

    def solo(self, kinds: Sequence[str], count: int) -> list[float] | None:
        """The mean for each kind, such as `3x3db`, from a fixed seed."""
        program = _find("sgt-solo", self.solo_program)
        if program is None:
            return None
        commands = ([program, "--generate", str(count), f"{kind}#1"] for kind in kinds)
        return [run_timed(command)[0] / count for command in commands]
