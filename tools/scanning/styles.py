"""How one publisher's grid looks, drawn at random. Lengths are in cells."""

import colorsys
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Literal, TypeAlias

from tools.scanning.fonts import Fonts

Colour: TypeAlias = tuple[int, int, int]
Outline: TypeAlias = Literal["dashed", "dotted", "solid", "heavy", "none"]
"""The first three run just inside a cage. A heavy one lies on the grid's own lines."""


@dataclass(frozen=True)
class Style:
    is_dark: bool
    paper: Colour
    ink: Colour
    thin_line: float
    thin_colour: Colour
    thick_line: float
    thick_colour: Colour
    shading: Literal["none", "boxes", "selection", "some cells"]
    shade: Colour

    font: Path
    digit_height: float
    digit_colour: Colour
    digit_shift: tuple[float, float]
    stretch: float

    outline: Outline
    outline_colour: Colour
    outline_width: float
    inset: float
    dash: float
    gap: float
    cages_are_coloured: bool
    sum_font: Path
    sum_height: float
    sum_colour: Colour
    sum_place: tuple[float, float]
    sum_hides_outline: bool

    by_hand: bool
    """Whether the player writes with a pen. On a screen their digits are set in `player_font`."""
    player_font: Path
    player_colour: Colour


def random_style(rng: Random, fonts: Fonts) -> Style:
    is_dark, by_hand = rng.choices([(True, False), (False, False), (False, True)], [1, 3, 4])[0]
    paper = tint(rng, rng.uniform(0, 0.2) if is_dark else min(1, rng.uniform(0.85, 1.1)), 0.2)
    ink = tint(rng, rng.uniform(0.75, 1) if is_dark else max(0, rng.uniform(-0.15, 0.28)), 0.3)
    font = rng.choice(rng.choice(fonts.printed))
    outlines: list[Outline] = ["dashed", "dotted", "solid", "heavy", "none"]
    outline = rng.choices(outlines, [10, 3, 3, 1, 2])[0]
    dot = rng.uniform(0.016, 0.04)
    dash = dot if outline == "dotted" else rng.uniform(0.035, 0.15)
    thick_line = rng.uniform(0.018, 0.075)
    inset = thick_line / 2 + rng.uniform(0.02, 0.11)
    sum_edge = rng.choice([rng.uniform(0.02, 0.09), inset + rng.uniform(-0.03, 0.06)])

    def fainter(least: float) -> Colour:
        return mixed(paper, ink, min(1, rng.uniform(least, 1.4)))

    def coloured() -> Colour:
        return tint(rng, rng.uniform(0.62, 0.78) if is_dark else rng.uniform(0.25, 0.45), 1, 0.5)

    thin_line = min(rng.uniform(0.008, 0.03), thick_line)
    pencil = mixed(paper, ink, rng.uniform(0.45, 1))
    return Style(
        is_dark=is_dark,
        paper=paper,
        ink=ink,
        thin_line=thin_line,
        thin_colour=fainter(1) if rng.random() < 0.4 else mixed(paper, ink, rng.uniform(0.12, 0.6)),
        thick_line=rng.choice([thin_line, 0.03]) if outline == "heavy" else thick_line,
        thick_colour=fainter(0.5),
        shading=rng.choices(["none", "boxes", "selection", "some cells"], [6, 1, 3, 1])[0],  # type: ignore[arg-type]
        shade=mixed(paper, coloured(), rng.uniform(0.08, 0.3)),
        font=font,
        digit_height=rng.triangular(0.3, 0.72, 0.5),
        digit_colour=coloured() if rng.random() < 0.12 else ink,
        digit_shift=(rng.gauss(0, 0.015), rng.gauss(0.01, 0.03)),
        stretch=rng.uniform(0.85, 1.12),
        outline=outline,
        outline_colour=coloured() if rng.random() < 0.12 else fainter(0.3),
        outline_width=dot if outline == "dotted" else rng.uniform(0.01, 0.032),
        inset=inset,
        dash=dash,
        gap=dot * rng.uniform(0.8, 2) if outline == "dotted" else dash * rng.uniform(0.4, 1.1),
        cages_are_coloured=outline == "none" or rng.random() < 0.08,
        sum_font=font if rng.random() < 0.3 else rng.choice(rng.choice(fonts.printed)),
        sum_height=rng.triangular(0.11, 0.3, 0.16),
        sum_colour=coloured() if rng.random() < 0.06 else fainter(0.75),
        sum_place=(sum_edge + rng.uniform(0, 0.04), sum_edge + rng.uniform(-0.01, 0.04)),
        sum_hides_outline=rng.random() < 0.8,
        by_hand=by_hand,
        player_font=font if rng.random() < 0.7 else rng.choice(rng.choice(fonts.printed)),
        player_colour=pencil if by_hand and rng.random() < 0.5 else coloured(),
    )


def tint(rng: Random, lightness: float, most: float, least: float = 0) -> Colour:
    """Any hue, at a saturation between `least` and `most`."""
    red, green, blue = colorsys.hls_to_rgb(rng.random(), lightness, rng.uniform(least, most))
    return round(255 * blue), round(255 * green), round(255 * red)


def mixed(one: Colour, other: Colour, share_of_other: float) -> Colour:
    blue, green, red = (
        round(a + (b - a) * share_of_other) for a, b in zip(one, other, strict=True)
    )
    return blue, green, red
