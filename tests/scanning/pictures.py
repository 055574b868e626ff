"""Pictures that the tests render, in Open Sans, which comes with the package."""

import io
from dataclasses import replace
from pathlib import Path
from random import Random

import cv2
import numpy as np
import ttf_opensans
from PIL import Image

from tools.scanning import drawing
from tools.scanning.drawing import CELL, MARGIN, Contents
from tools.scanning.styles import Style

FONT = Path(ttf_opensans.__file__).parent / "ttf" / "OpenSans-Regular.ttf"
BLUE = (200, 90, 30)

NEWSPAPER = Style(
    is_dark=False,
    paper=(240, 245, 245),
    ink=(25, 25, 25),
    thin_line=0.015,
    thin_colour=(110, 110, 110),
    thick_line=0.05,
    thick_colour=(25, 25, 25),
    shading="none",
    shade=(240, 225, 210),
    font=FONT,
    digit_height=0.5,
    digit_colour=(25, 25, 25),
    digit_shift=(0, 0),
    stretch=1,
    outline="dashed",
    outline_colour=(50, 50, 50),
    outline_width=0.02,
    inset=0.1,
    dash=0.08,
    gap=0.06,
    cages_are_coloured=False,
    sum_font=FONT,
    sum_height=0.19,
    sum_colour=(25, 25, 25),
    sum_place=(0.09, 0.08),
    sum_hides_outline=True,
    by_hand=False,
    player_font=FONT,
    player_colour=BLUE,
)
DARK_MODE = {
    "is_dark": True,
    "paper": (30, 24, 20),
    **dict.fromkeys(["ink", "digit_colour", "sum_colour", "thick_colour"], (225, 225, 225)),
    **dict.fromkeys(["thin_colour", "outline_colour"], (140, 140, 140)),
}


def canvas(puzzle, written="0" * 81, notes=(0,) * 81, **style):
    """`puzzle` is anything with givens and cages, so it may break the rules."""
    contents = Contents(puzzle.givens, puzzle.cages, written, notes)
    return drawing.draw(contents, replace(NEWSPAPER, **style), Random(1))


def drawn(puzzle, **options):
    return canvas(puzzle, **options).pixels


def blended(one, other, share_of_other):
    """Where two pictures differ, this makes a cell that could be either."""
    return cv2.addWeighted(one, 1 - share_of_other, other, share_of_other, 0)


def blotted(picture, cell, part=np.s_[12:68, 12:68]):
    top, left = MARGIN + cell // 9 * CELL, MARGIN + cell % 9 * CELL
    picture = picture.copy()
    piece = picture[top : top + CELL, left : left + CELL]
    piece[part] = cv2.GaussianBlur(piece, (0, 0), 7)[part]
    return picture


def saved(picture, kind="PNG", **options):
    file = io.BytesIO()
    Image.fromarray(np.ascontiguousarray(picture[..., ::-1])).save(file, kind, **options)
    return file.getvalue()


def half_solved(puzzle, solution):
    """The player's digits: every other one of those that are missing."""
    empty = [cell for cell in range(81) if puzzle.givens[cell] == "0"][::2]
    return "".join(solution[cell] if cell in empty else "0" for cell in range(81))
