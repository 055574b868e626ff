"""Cages over a full grid, and the small changes that make them easier or harder."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeAlias

from ninefold.puzzle import Cage
from ninefold.puzzle.geometry import BESIDE, CELLS, Cell, joined

Shape: TypeAlias = tuple[Cell, ...]


class Layout:
    """Every cage is in one piece, repeats no digit, and has from 2 to `largest` cells."""

    def __init__(self, solution: str, sizes: Sequence[int], largest: int, rng: Random) -> None:
        self._digits = [int(digit) for digit in solution]
        self._largest = largest
        self._rng = rng
        self._shape_of: dict[Cell, Shape] = {}
        while not self._cover(sizes):
            self._shape_of.clear()

    def cages(self) -> list[Cage]:
        shapes = dict.fromkeys(self._shape_of.values())
        return [Cage(sum(self._digits[cell] for cell in shape), shape) for shape in shapes]

    def _cover(self, sizes: Sequence[int]) -> bool:
        order = self._shuffled(CELLS)
        while order := [cell for cell in order if cell not in self._shape_of]:
            # The most hemmed-in cell goes first, so that few are left on their own.
            start = min(order, key=lambda cell: len(self._free_beside((cell,))))
            shape = self._grow(start, self._rng.choice(sizes))
            if len(shape) > 1:
                self._set(shape)
            elif not any(self._try((*self._shape_of[near], start)) for near in self._caged(start)):
                return False
        return True

    def _caged(self, cell: Cell) -> list[Cell]:
        return self._shuffled(near for near in BESIDE[cell] if near in self._shape_of)

    def _free_beside(self, shape: Shape) -> list[Cell]:
        return [near for cell in shape for near in BESIDE[cell] if near not in self._shape_of]

    def _grow(self, start: Cell, size: int) -> Shape:
        shape: Shape = (start,)
        while len(shape) < size:
            used = {self._digits[cell] for cell in shape}
            options = [near for near in self._free_beside(shape) if self._digits[near] not in used]
            if not options:
                break
            shape = (*shape, self._rng.choice(options))
        return shape

    def _shuffled(self, cells: Iterable[Cell]) -> list[Cell]:
        listed = list(cells)
        self._rng.shuffle(listed)
        return listed

    def _fits(self, shape: Shape) -> bool:
        size = len(shape)
        differ = len({self._digits[cell] for cell in shape}) == size
        return 2 <= size <= self._largest and differ and len(joined(shape)) == size

    def _set(self, shape: Shape) -> None:
        self._shape_of.update(dict.fromkeys(shape, tuple(sorted(shape))))

    def _try(self, *shapes: Shape) -> bool:
        if fits := all(map(self._fits, shapes)):
            for shape in shapes:
                self._set(shape)
        return fits

    def _borders(self, cells: Iterable[Cell]) -> list[tuple[Cell, Shape, Shape]]:
        """Each of `cells` with its cage and a cage beside it, in random order."""
        return [
            (cell, self._shape_of[cell], self._shape_of[near])
            for cell in self._shuffled(cells)
            for near in self._caged(cell)
            if near not in self._shape_of[cell]
        ]

    def merge(self) -> bool:
        """Join two cages, which loses a sum. Of a few pairs it takes the smallest."""
        pairs = [own + other for _, own, other in self._borders(self._rng.sample(CELLS, 4))]
        return any(self._try(pair) for pair in sorted(pairs, key=len)) or self.shift(CELLS)

    def shift(self, cells: Iterable[Cell]) -> bool:
        """Move one of `cells` to the cage beside it."""
        return any(
            self._try(_without(own, (cell,)), (*other, cell))
            for cell, own, other in self._borders(cells)
        )

    def split(self, cells: Iterable[Cell]) -> bool:
        """Cut one of `cells` and a neighbour out of their cage, which gains a sum."""
        return any(
            self._try((cell, near), _without(self._shape_of[cell], (cell, near)))
            for cell in self._shuffled(cells)
            for near in self._caged(cell)
            if near in self._shape_of[cell]
        )


def _without(shape: Shape, cells: Shape) -> Shape:
    return tuple(cell for cell in shape if cell not in cells)
