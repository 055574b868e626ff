"""`python -m ninefold.coach.lessons` chooses the guide's examples afresh, and rewrites their file."""

import sys
from itertools import cycle
from random import Random

from ninefold import catalogue
from ninefold.coach.lessons import examples, rarities
from ninefold.coach.lessons.choosing import Shortlists, first_classic, first_moves
from ninefold.puzzle import Level, Variant

FROM_EACH_KIND = {Variant.CLASSIC: 500, Variant.KILLER: 80}
"""Killers are slower to solve, and only their Legendary techniques are rare."""
MOST_ATTEMPTS = 200


def main() -> None:
    shortlists, rng = Shortlists(), Random(0)
    for variant in Variant:
        for level in Level:
            count = None if level is Level.LEGENDARY else FROM_EACH_KIND[variant]
            for graded in catalogue.puzzles(variant, level)[:count]:
                shortlists.add_path(graded)
    hardest = cycle(catalogue.puzzles(Variant.CLASSIC, Level.LEGENDARY))
    print("Too rare in the catalogue:", *shortlists.lacking(), flush=True)
    for _ in range(MOST_ATTEMPTS):
        if not shortlists.lacking():
            break
        rarities.look_for(shortlists, next(hardest), rng)
    if lacking := shortlists.lacking():
        sys.exit(f"Too few examples of {', '.join(lacking)}. Nothing was written.")
    classic = first_classic(catalogue.puzzles(Variant.CLASSIC, Level.EASY))
    killer = first_moves(catalogue.puzzles(Variant.KILLER, Level.EXPERT))
    examples.save([classic, *killer, *shortlists.best()])


if __name__ == "__main__":
    main()
