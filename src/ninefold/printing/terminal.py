"""A puzzle drawn with characters, for a terminal."""

from collections.abc import Sequence

from ninefold.puzzle.cage import Cage, cage_numbers, corner_joins

_NONE, _LIGHT, _HEAVY = range(3)
# Indexed by the weights of the arms up, right, down and left, as the digits of a base-3 number.
_JUNCTIONS = " ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋"
_BOX_ACROSS, _BOX_DOWN, _BLANK = "┄", "┆", "·"


def as_text(givens: str, cages: Sequence[Cage]) -> str:
    digits = givens.replace("0", _BLANK)
    return "\n".join(_killer(digits, cages) if cages else _classic(digits))


def _classic(digits: str) -> list[str]:
    rows = [
        "│ " + " │ ".join(" ".join(digits[at : at + 3]) for at in range(row, row + 9, 3)) + " │"
        for row in range(0, 81, 9)
    ]
    top, middle, bottom = (a + b.join(["─" * 7] * 3) + c for a, b, c in ("┌┬┐", "├┼┤", "└┴┘"))
    return [top, *rows[:3], middle, *rows[3:6], middle, *rows[6:], bottom]


def _killer(digits: str, cages: Sequence[Cage]) -> list[str]:
    """Cages have solid walls, with the sum in the top one. Boxes are heavy, or dotted in a cage."""
    walls = _Walls(cages)
    sums = {divmod(cage.cells[0], 9): str(cage.sum) for cage in cages}
    lines = []
    for row in range(10):
        text = ""
        for column in range(9):
            stroke = _stroke(walls.above(row, column), row, "─━", _BOX_ACROSS)
            text += walls.junction(row, column) + sums.get((row, column), "").ljust(3, stroke)
        lines.append(text + walls.junction(row, 9))
        if row < 9:
            sides = [_stroke(walls.left(row, c), c, "│┃", _BOX_DOWN) for c in range(10)]
            lines.append("".join(f"{sides[c]} {digits[9 * row + c]} " for c in range(9)) + sides[9])
    return lines


def _stroke(weight: int, position: int, solid: str, dotted: str) -> str:
    return ((" " if position % 3 else dotted) + solid)[weight]


class _Walls:
    """The weight of the wall at each side of each cell, also just outside the grid."""

    def __init__(self, cages: Sequence[Cage]) -> None:
        self._cage_at = {divmod(cell, 9): cage for cell, cage in enumerate(cage_numbers(cages))}
        self._corners = corner_joins(cages)

    def above(self, row: int, column: int) -> int:
        return self._between((row - 1, column), (row, column), row)

    def left(self, row: int, column: int) -> int:
        return self._between((row, column - 1), (row, column), column)

    def _between(self, first: tuple[int, int], second: tuple[int, int], position: int) -> int:
        if self._cage_at.get(first) == self._cage_at.get(second):
            return _NONE
        return _LIGHT if position % 3 else _HEAVY

    def junction(self, row: int, column: int) -> str:
        """The character at a cell's top left corner."""
        cell = 9 * row + column
        falls, rises = ((cell - 10, cell) in self._corners, (cell - 9, cell - 1) in self._corners)
        if falls or rises:
            return " ╲╱╳"[falls + 2 * rises]
        up, down = self.left(row - 1, column), self.left(row, column)
        left, right = self.above(row, column - 1), self.above(row, column)
        if index := 27 * up + 9 * right + 3 * down + left:
            return _JUNCTIONS[index]
        return _BOX_ACROSS if row % 3 == 0 else _BOX_DOWN if column % 3 == 0 else " "
