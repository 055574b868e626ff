"""`ninefold print`"""

from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from ninefold.cli import _terminal
from ninefold.cli._options import SOURCE_HELP, Jobs, Lang, Seed
from ninefold.cli._run import Run, is_file, running
from ninefold.puzzle import Level, PuzzleError, Variant

if TYPE_CHECKING:
    from ninefold.printing.plan import Printed

_NEW = "In place of SOURCE: new puzzles from the catalogue."


def command(
    output: Annotated[Path, typer.Option(metavar="FILE.pdf", show_default=False)],
    source: Annotated[str | None, typer.Argument(metavar="SOURCE", help=SOURCE_HELP)] = None,
    per_page: Annotated[Literal[1, 2, 4, 6], typer.Option(help="Puzzles on each page.")] = 1,
    solutions: Annotated[bool, typer.Option("--solutions", help="Add them at the end.")] = False,
    paper: Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False)] = "a4",
    title: Annotated[str, typer.Option(help="The heading of every page.")] = "",
    lang: Lang = "en",
    jobs: Jobs = 1,
    variant: Annotated[Variant | None, typer.Option(case_sensitive=False, help=_NEW)] = None,
    level: Annotated[Level | None, typer.Option(case_sensitive=False, help=_NEW)] = None,
    count: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="How many new puzzles.")
    ] = None,
    seed: Seed = None,
) -> None:
    """Make a PDF booklet of puzzles, with their levels."""
    with running(lang) as run:
        from ninefold.printing import plan as printing
        from ninefold.printing.pages import booklet

        if source is not None and not (variant or level or count or seed is not None):
            if is_file(source) and output.exists() and output.samefile(source):
                raise PuzzleError("commands.overwrites_source", name=source)
            puzzles = _from_source(run, source, jobs)
        elif source is None and variant and level:
            _check_count(count or 1)
            puzzles = printing.dealt(variant, level, count or 1, seed)
        else:
            raise PuzzleError("commands.source_or_kind")
        if puzzles:
            layout = printing.Layout(per_page, paper, solutions, lang, _terminal.as_typed(title))
            _save(booklet(puzzles, layout), output)
            _terminal.tell(run.say("printing.written", count=len(puzzles), file=str(output)))


def _from_source(run: Run, source: str, jobs: int) -> list["Printed"]:
    from ninefold.jobs import ordered_map
    from ninefold.printing.plan import MOST_PUZZLES, prepared

    puzzles = [puzzle for _, puzzle in islice(run.puzzles(source), MOST_PUZZLES + 1)]
    _check_count(len(puzzles))
    ready = []
    with _terminal.progress(len(puzzles)) as count:
        for item in ordered_map(prepared, puzzles, jobs):
            ready.append(item)
            if not item.solution:
                _terminal.tell(run.say("printing.no_single_solution", number=len(ready)))
            count()
    return ready


def _check_count(count: int) -> None:
    from ninefold.printing.plan import MOST_PUZZLES

    if count > MOST_PUZZLES:
        raise PuzzleError("printing.too_many", limit=MOST_PUZZLES)


def _save(pdf: bytes, path: Path) -> None:
    try:
        path.write_bytes(pdf)
    except OSError as error:
        cause = str(error.strerror)
        raise PuzzleError("commands.cannot_write", name=str(path), cause=cause) from None
