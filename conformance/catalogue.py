"""python -m conformance.catalogue: check the puzzles that ship, or build them anew and check."""

from itertools import product
from typing import Annotated

import typer

from conformance.checks import check_dealt
from ninefold.catalogue import WEEK, shelf
from ninefold.generator import generate
from ninefold.jobs import ordered_map
from ninefold.puzzle import GradedPuzzle, Level, Variant

EACH_KIND = 500
DAILY_WEEKS = 157
# Different seeds keep the daily puzzles out of ordinary games.
CATALOGUE_SEED, DAILY_SEED = 1, 2

Order = tuple[Variant, Level, int, int]


def main(
    rebuild: Annotated[bool, typer.Option(help="Generate the twelve kinds again first.")] = False,
    jobs: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    """Check every puzzle of the catalogue. Daily files are frozen: only a missing one is built."""
    files = plan()
    for name, orders in files.items():
        exists = (shelf.FOLDER / f"{name}.txt").exists()
        if not exists or (rebuild and not name.startswith("daily")):
            shelf.save(name, ordered_map(fill, orders, jobs))
            print(f"{name}: built", flush=True)
    failed = False
    for name in files:
        for number, faults in enumerate(ordered_map(check_dealt, shelf.load(name), jobs)):
            for fault in faults:
                failed = True
                print(f"{name} number {number}: {fault}")
        print(f"{name}: {len(shelf.load(name))} checked", flush=True)
    raise typer.Exit(1 if failed else 0)


def plan() -> dict[str, list[Order]]:
    """What each file holds."""
    files = {
        f"{variant}-{level}": [(variant, level, CATALOGUE_SEED, n) for n in range(EACH_KIND)]
        for level, variant in product(Level, Variant)
    }
    for variant in Variant:
        days = enumerate(WEEK * DAILY_WEEKS)
        files[f"daily-{variant}"] = [(variant, level, DAILY_SEED, n) for n, level in days]
    return files


def fill(order: Order) -> GradedPuzzle:
    return generate(*order)


if __name__ == "__main__":
    typer.run(main)
