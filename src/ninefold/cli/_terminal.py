"""Writing to a terminal, a file or a pipe, whatever it can show."""

import codecs
import io
import os
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TextIO

from ninefold.puzzle.strokes import PLAIN_STROKES

_PUNCTUATION = zip(
    "“”«»‘’−–—×…→⇒≠đĐ", [*'""""\'\'---x', "...", "->", "=>", "!=", *"dD"], strict=True
)
_GREEK = zip(
    "αβγδεζηθικλμνξοπρσςτυφχψω",
    "a v g d e z i th i k l m n x o p r s s t y f ch ps o".split(),  # noqa: SIM905
    strict=True,
)
_PLAIN = PLAIN_STROKES | str.maketrans(dict(_PUNCTUATION))
for _letter, _latin in _GREEK:
    _PLAIN |= {ord(_letter): _latin, ord(_letter.upper()): _latin.title()}


def _in_plain_letters(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = unicodedata.normalize("NFD", error.object[error.start : error.end]).translate(_PLAIN)
    return "".join(
        c if c.isascii() else "?" for c in text if not unicodedata.combining(c)
    ), error.end


def allow_any_encoding() -> None:
    """Where an encoding lacks a character, write the nearest one in ASCII.

    Files and pipes get UTF-8, unless PYTHONIOENCODING says otherwise. Left alone, Windows would
    give them its old code page.
    """
    codecs.register_error("plain", _in_plain_letters)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="plain")


def as_typed(argument: str) -> str:
    """An argument's own letters, which Python leaves undecoded when the locale is ASCII."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


class NoOutputError(Exception):
    """The command was started with its standard output closed."""


def _output() -> TextIO:
    if sys.stdout is None:
        raise NoOutputError
    return sys.stdout


def is_on_screen() -> bool:
    return sys.stdout is not None and sys.stdout.isatty()


def write(text: str) -> None:
    """Flushed at once, so that a reader need not wait and Ctrl-C loses nothing."""
    _output().write(text)
    _output().flush()


def write_bytes(content: bytes) -> None:
    _output().buffer.write(content)
    _output().flush()


def has_watcher() -> bool:
    """Whether what is told goes to a terminal."""
    return sys.stderr is not None and sys.stderr.isatty()


def tell(text: str) -> None:
    """A line for the person, not for whatever reads the results."""
    # With no standard error, `print` would put it among the results.
    if sys.stderr is not None:
        print(text, file=sys.stderr, flush=True)


def write_each(texts: Iterable[str], gap: str, total: int | None = None) -> None:
    with progress(total) as count:
        for index, text in enumerate(texts):
            write(f"{gap if index else ''}{text}\n")
            count()


@contextmanager
def progress(total: int | None = None) -> Iterator[Callable[[], None]]:
    """Gives a function that counts one puzzle. There is a bar only on a terminal."""
    if not has_watcher():
        yield lambda: None
        return
    from rich import progress as bars
    from rich.console import Console

    count = bars.MofNCompleteColumn() if total else bars.TextColumn("{task.completed}")
    clock = bars.TimeRemainingColumn() if total else bars.TimeElapsedColumn()
    with bars.Progress(
        bars.BarColumn(),
        count,
        clock,
        console=Console(stderr=True, soft_wrap=True, highlight=False),
        transient=True,
        redirect_stdout=is_on_screen(),
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda: bar.advance(task)
