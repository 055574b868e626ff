"""Reading a whole input: which of the things seen in it are puzzles, and which are faults."""

import io
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from ninefold.formats.detection import binary
from ninefold.formats.detection.scanning import Kind, Scanner, Seen
from ninefold.formats.parts.entry import Entry, Found, Outcome
from ninefold.formats.parts.text import Lines, decoded
from ninefold.puzzle import Puzzle, PuzzleError

Source: TypeAlias = str | bytes | io.BufferedReader

_MOST_STRAYS_HELD = 100
_MOST_DIGITS_IN_A_TITLE = 14


def entries(source: Source) -> Iterator[Outcome]:
    """Each puzzle in the source, or the error in its place, as the source is read.

    Gives at least one of the two. Errors name their line, unless there is only one.
    """
    outcomes = _outcomes(source)
    yield next(outcomes, PuzzleError("formats.nothing_found"))
    yield from outcomes


def _outcomes(source: Source) -> Iterator[Outcome]:
    if isinstance(source, str):
        return _in_text(Lines(io.StringIO(source, newline=None)))
    if isinstance(source, bytes):
        source = io.BufferedReader(io.BytesIO(source))
    if kind := binary.kind_of(source):
        return binary.read(kind, source)
    return _in_text(Lines(decoded(source)))


def _in_text(lines: Lines) -> Iterator[Outcome]:
    for number, outcome in _without_titles(_without_echoes(Scanner(lines))):
        if isinstance(outcome, PuzzleError) and (lines.count > 1 or lines.peek()):
            outcome = _at_line(number, outcome)
        yield outcome
    if lines.overflow:
        yield _at_line(lines.count, lines.overflow)


def _at_line(number: int, error: PuzzleError) -> PuzzleError:
    return PuzzleError("formats.at_line", line=number, cause=error.message)


def _without_echoes(items: Iterable[Seen]) -> Iterator[Seen]:
    """Leave out a puzzle's solution, and the position and pencil marks that follow its givens."""
    previous: Puzzle | None = None
    position: Seen | None = None
    for seen in items:
        outcome = seen.found.outcome
        puzzle = outcome.puzzle if isinstance(outcome, Entry) else None
        follows = seen.kind in (Kind.LINE, Kind.GRID, Kind.PENCIL) and _extends(puzzle, previous)
        if follows and seen.kind is Kind.PENCIL:
            previous = position = None
            continue
        if position:
            yield position
            position = None
        if follows and puzzle and "0" not in puzzle.givens:
            previous = None
        elif follows and seen.kind is Kind.GRID:
            position = seen
        else:
            yield seen
            if seen.kind is not Kind.STRAY:
                previous = puzzle if seen.kind in (Kind.LINE, Kind.GRID) else None
    if position:
        yield position


def _extends(later: Puzzle | None, earlier: Puzzle | None) -> bool:
    if not later or not earlier or "0" not in earlier.givens:
        return False
    return all(old in ("0", new) for old, new in zip(earlier.givens, later.givens, strict=True))


def _without_titles(items: Iterable[Seen]) -> Iterator[Found]:
    """Other text is a fault within a list of one puzzle a line, and a title anywhere else."""
    strays: list[Found] = []
    listed, has_puzzles = 0, False
    for kind, found in items:
        if kind is Kind.STRAY:
            strays.append(found)
            if len(strays) > _MOST_STRAYS_HELD:
                yield from strays if listed else ()
                strays = [] if has_puzzles else strays[:1]
            continue
        is_listed = kind in (Kind.LINE, Kind.CODE)
        if listed or is_listed:
            yield from strays if listed and is_listed else filter(_is_cut_short, strays)
        yield found
        strays, listed, has_puzzles = [], listed + 1 if is_listed else 0, True
    if listed > 1:
        yield from strays
    elif listed:
        yield from filter(_is_cut_short, strays)
    elif strays and not has_puzzles:
        yield min(strays, key=_is_vague)


def _is_cut_short(found: Found) -> bool:
    """Too many cells in a row for a title, such as a date."""
    message = found.outcome.message if isinstance(found.outcome, PuzzleError) else None
    if not message or message.key != "puzzle.givens_length":
        return False
    return message.values["found"] not in range(_MOST_DIGITS_IN_A_TITLE + 1)


def _is_vague(found: Found) -> bool:
    return isinstance(found.outcome, PuzzleError) and "not_a_puzzle" in found.outcome.message.key
