"""Runs Ninefold and each peer that it finds on the same puzzles, and prints the ratios."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, BadParameter, Option

from benchmarks.peers import Peers
from benchmarks.rows import ROWS, Comparison, Run, measure

_COLUMNS = "{:<31} {:>7} {:<7} {:>10}  {:<14} {:>10} {:>8} {:>7}  {}"
_HEADINGS = ("Work", "Puzzles", "Average", "Ours, ms", "Peer", "Peer, ms", "Ratio", "Target", "")


def _line(result: Comparison) -> str:
    ours, theirs = (
        f"{1000 * result.average(seconds):.3f}" if seconds else "-"
        for seconds in (result.ours, result.theirs)
    )
    ratio = "-" if result.ratio is None else f"{result.ratio:.2f}"
    work = result.work, len(result.ours), result.average.__name__
    goal = ratio, f"{result.target:.3g}", result.verdict
    return _COLUMNS.format(*work, ours, result.peer, theirs, *goal)


def main(
    puzzles: Annotated[Path, Argument(help="The folder of published puzzles.")],
    row: Annotated[
        list[str] | None, Option(help=f"Only this row; may be repeated. {', '.join(ROWS)}.")
    ] = None,
    sample: Annotated[int | None, Option(min=1, help="Use this many puzzles in each row.")] = None,
    iss: Annotated[
        Path | None, Option(help="A checkout of sigh/Interactive-Sudoku-Solver. Needs Node.")
    ] = None,
    graders: Annotated[
        Path | None, Option(help="A Python interpreter that has hodoku-py and pencilmark.")
    ] = None,
    qqwing: Annotated[Path | None, Option(help="The program, if it is not on the path.")] = None,
    solo: Annotated[Path | None, Option(help="sgt-solo, if it is not on the path.")] = None,
) -> None:
    """Times Ninefold and its peers on one core, in CPU time a puzzle, after warm-up.

    A ratio is the peer's time over ours, so higher is better. The row `jobs` needs two idle cores.
    """
    if unknown := [name for name in row or () if name not in ROWS]:
        raise BadParameter(f"there is no row {unknown[0]}; choose from {', '.join(ROWS)}")
    run = Run(puzzles, Peers(iss, graders, qqwing, solo), sample)
    print(_COLUMNS.format(*_HEADINGS).rstrip(), flush=True)
    for name in row or ROWS:
        try:
            results = measure(name, run)
        except (FileNotFoundError, NotADirectoryError) as error:
            raise BadParameter(f"the row {name} needs {error.filename}") from None
        print(*map(_line, results), sep="\n", flush=True)


if __name__ == "__main__":
    typer.run(main)
