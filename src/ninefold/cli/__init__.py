"""The `ninefold` command. Each module here without a leading underscore is one subcommand."""

import pkgutil
import re
import sys
from importlib import import_module
from typing import Annotated

import typer

from ninefold.cli import _terminal

_DASHED_PUZZLE = re.compile(r"(?!--[a-z-]+=)-.{80}", re.DOTALL)
_OWN_OPTIONS = ("--help", "--version")

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for _module in pkgutil.iter_modules(__path__):
    if not _module.name.startswith("_"):
        _command = import_module(f"{__name__}.{_module.name}").command
        app.command(_module.name, short_help=_command.__doc__.partition(". ")[0])(_command)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"Ninefold {version('ninefold')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Sudoku and Killer Sudoku: play, solve, grade, explain, generate and print.

    With no command, it serves the game.
    """
    _terminal.allow_any_encoding()


def main() -> None:
    # A puzzle whose blanks are dashes may start with one. A space keeps it from being an option.
    arguments = [f" {each}" if _DASHED_PUZZLE.match(each) else each for each in sys.argv[1:]]
    if not arguments or (arguments[0].startswith("--") and arguments[0] not in _OWN_OPTIONS):
        arguments.insert(0, "serve")
    app(arguments, prog_name="ninefold")
