"""python -m tools.par: fit the model of par, or list the pars of the puzzles that ship."""

from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from ninefold.catalogue import pars, shelf
from ninefold.jobs import ordered_map
from ninefold.logic import par
from ninefold.puzzle import GradedPuzzle, Puzzle
from tools.par.fitting import FOLDS, Walks, cross_validated, fit, rank_correlation

Jobs = Annotated[int, typer.Option(min=1)]
app = typer.Typer(add_completion=False)


@app.command("fit")
def fit_constants(
    times_file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)], jobs: Jobs = 1
) -> None:
    """Print the constants for logic/par.py. Each line of the file: puzzle, players, seconds."""
    rows = [line.split() for line in times_file.read_text(encoding="utf-8").splitlines()]
    times = np.array([float(seconds) for _givens, _players, seconds in rows])
    walks = Walks(list(ordered_map(par.walks, [Puzzle(row[0]) for row in rows], jobs)))
    fitted = fit(walks, times, np.full(len(times), True))
    print(", ".join(f"{name}={value:.2g}" for name, value in fitted._asdict().items()))
    for label, seconds in (
        (f"Cross-validated in {FOLDS} folds", cross_validated(walks, times)),
        ("With the constants in use", walks.seconds(par.FITTED)),
    ):
        correlation, error = rank_correlation(seconds, times), np.median(abs(seconds / times - 1))
        print(f"{label}: rank correlation {correlation:.3f}, median error {error:.0%}")


@app.command("list")
def list_pars(jobs: Jobs = 1) -> None:
    """Write catalogue/pars.txt. Run it after any change to the model or to the catalogue."""
    names = sorted(file.stem for file in shelf.FOLDER.glob("*.txt"))
    pars.save({name: list(ordered_map(_entry, shelf.load(name), jobs)) for name in names})


def _entry(graded: GradedPuzzle) -> tuple[str, int]:
    return pars.key_of(graded.puzzle), par.par_seconds(graded.puzzle)


if __name__ == "__main__":
    app()
