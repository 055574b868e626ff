"""Drawing the pages. Lengths are in points, with y running up."""

import io
import unicodedata
from collections.abc import Sequence
from importlib.resources import files

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from ninefold.formats.parts.refusals import shown
from ninefold.printing.grid import labels, strokes
from ninefold.printing.plan import Layout, Printed
from ninefold.puzzle import Level, Puzzle, PuzzleError, Variant
from ninefold.words import Value, say

# The fonts built into PDF have no Vietnamese and no accented Greek.
REGULAR, BOLD = "OpenSans-Regular", "OpenSans-SemiBold"
_FONTS = [
    TTFont(name, str(files("ttf_opensans") / "ttf" / f"{name}.ttf")) for name in (REGULAR, BOLD)
]
for _font in _FONTS:
    registerFont(_font)

_PAPERS = {"a4": A4, "letter": LETTER}
_COLUMNS_AND_ROWS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
_SOLUTIONS_A_PAGE = 6
_MARGIN, _HEADER, _FOOTER, _GUTTER, _CAPTION = 40, 36, 30, 20, 17
_MUTED = 0.35


class Booklet:
    def __init__(self, puzzles: Sequence[Printed], layout: Layout) -> None:
        self._puzzles = puzzles
        self._layout = layout
        self._width, self._height = _PAPERS[layout.paper]
        self._file = io.BytesIO()
        self._canvas = Canvas(
            self._file,
            (self._width, self._height),
            initialFontName=REGULAR,  # type: ignore[arg-type]
            lang=layout.language,
        )
        kind = "killer" if all(item.puzzle.cages for item in puzzles) else "classic"
        self._title = _printable(layout.title) or self._say(f"printing.title_{kind}")

    def pdf(self) -> bytes:
        self._canvas.setTitle(self._title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("Ninefold")
        numbered = list(enumerate(self._puzzles, 1))
        self._section(numbered, self._layout.per_page, solved=False)
        if self._layout.solutions:
            with_solution = [(number, item) for number, item in numbered if item.solution]
            self._section(with_solution, _SOLUTIONS_A_PAGE, solved=True)
        self._canvas.save()
        return self._file.getvalue()

    def _section(self, numbered: list[tuple[int, Printed]], per_page: int, solved: bool) -> None:
        size, corners = self._places(per_page)
        left = min(_MARGIN if per_page == 2 else self._width, corners[0][0])
        for start in range(0, len(numbered), per_page):
            page = numbered[start : start + per_page]
            self._header(left, self._say("printing.solutions") if solved else "")
            for (number, item), (x, top) in zip(page, corners, strict=False):
                self._caption(number, item, x, top, size)
                self._grid(item.puzzle, item.solution if solved else None, x, top - _CAPTION, size)
            self._footer(left, [] if solved else self._rules([item for _, item in page]))
            self._canvas.showPage()

    def _places(self, per_page: int) -> tuple[float, list[tuple[float, float]]]:
        """The side of a grid, and the top left corner of each with its caption."""
        columns, rows = _COLUMNS_AND_ROWS[per_page]
        wide = self._width - 2 * _MARGIN
        high = self._height - 2 * _MARGIN - _HEADER - _FOOTER
        size = min(
            (wide + _GUTTER) / columns - _GUTTER,
            (high + _GUTTER / 2) / rows - _GUTTER / 2 - _CAPTION,
        )
        spare_x, spare_y = wide - columns * size, high - rows * (size + _CAPTION)
        gap_x = min(spare_x, 2 * _GUTTER) if columns > 1 else 0
        gap_y = min(spare_y / (rows - 1), 3 * _GUTTER) if rows > 1 else 0
        left = _MARGIN + (spare_x - gap_x) / 2
        top = self._height - _MARGIN - _HEADER - (spare_y - gap_y * (rows - 1)) / 3
        return size, [
            (left + column * (size + gap_x), top - row * (size + _CAPTION + gap_y))
            for row in range(rows)
            for column in range(columns)
        ]

    def _header(self, left: float, section: str) -> None:
        y, right = self._height - _MARGIN - 14, self._width - left
        room = right - left - stringWidth(section, REGULAR, 12) - _GUTTER
        self._pen(BOLD, min(17, room / stringWidth(self._title, BOLD, 1)))
        self._canvas.drawString(left, y, self._title)
        self._pen(REGULAR, 12, _MUTED)
        self._canvas.drawRightString(right, y, section)
        self._canvas.setStrokeGray(0.7)
        self._canvas.setLineWidth(0.5)
        self._canvas.line(left, y - 9, right, y - 9)

    def _footer(self, left: float, rules: list[str]) -> None:
        right = self._width - left
        self._pen(REGULAR, 8, _MUTED)
        for above, line in enumerate(reversed(rules)):
            self._canvas.drawString(left, _MARGIN - 4 + 11 * above, line)
        page = self._canvas.getPageNumber()
        self._canvas.drawRightString(right, _MARGIN - 4, f"Ninefold · {page}")

    def _rules(self, page: list[Printed]) -> list[str]:
        variants = {Variant.CLASSIC, *(item.puzzle.variant for item in page)}
        return [self._say(f"printing.rules_{variant}") for variant in sorted(variants)]

    def _caption(self, number: int, item: Printed, x: float, top: float, size: float) -> None:
        y, right = top - _CAPTION + 6, x + size
        self._pen(BOLD, 10.5)
        self._canvas.drawString(x, y, self._say("printing.puzzle", number=number))
        words = [self._say(f"common.{kind}") for kind in (item.puzzle.variant, item.level) if kind]
        if item.level:
            right -= self._level_dots(item.level, right, y + 3.2)
        self._pen(REGULAR, 9, _MUTED)
        self._canvas.drawRightString(right, y, " · ".join(words))

    def _level_dots(self, level: Level, right: float, y: float) -> float:
        """Six dots, filled as far as the level. Gives the width that they take."""
        self._canvas.setStrokeGray(_MUTED)
        self._canvas.setFillGray(_MUTED)
        self._canvas.setLineWidth(0.5)
        for place, step in enumerate(reversed(Level)):
            self._canvas.circle(right - 2 - 6 * place, y, 1.9, fill=step.rank <= level.rank)
        return 6 * len(Level) + 4

    def _grid(
        self, puzzle: Puzzle, solution: str | None, x: float, top: float, size: float
    ) -> None:
        canvas, cell = self._canvas, size / 9
        canvas.saveState()
        for stroke in strokes(puzzle.cages):
            path = canvas.beginPath()
            start, *rest = (
                (x + across * cell, top - down * cell) for across, down in stroke.points
            )
            path.moveTo(*start)
            for point in rest:
                path.lineTo(*point)
            canvas.setStrokeGray(stroke.grey)
            canvas.setLineWidth(stroke.width * cell)
            canvas.setDash([length * cell for length in stroke.dash])
            canvas.drawPath(path)
        for label in labels(puzzle.givens, puzzle.cages, solution):
            self._pen(BOLD if label.bold else REGULAR, label.size * cell, label.grey)
            canvas.drawCentredString(x + label.x * cell, top - label.y * cell, label.text)
        canvas.restoreState()

    def _pen(self, font: str, size: float, grey: float = 0) -> None:
        self._canvas.setFont(font, size)
        self._canvas.setFillGray(grey)

    def _say(self, key: str, **values: Value) -> str:
        return say(key, self._layout.language, **values)


def booklet(puzzles: Sequence[Printed], layout: Layout) -> bytes:
    return Booklet(puzzles, layout).pdf()


def _printable(title: str) -> str:
    """Accents that were typed apart are joined, since the font places only those well."""
    title = unicodedata.normalize("NFC", " ".join(title.split()))
    if missing := [c for c in title if ord(c) not in _FONTS[1].face.charToGlyph]:
        raise PuzzleError("printing.unprintable", found=shown("".join(missing)))
    return title
