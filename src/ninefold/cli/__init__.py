"""The `ninefold` command. Each module here without a leading underscore is one subcommand."""

import pkgutil
import sys
from importlib import import_module

import typer

app = typer.Typer(
    help="Sudoku and Killer Sudoku: play, solve, grade, explain, generate and print.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for _module in pkgutil.iter_modules(__path__):
    if not _module.name.startswith("_"):
        _loaded = import_module(f"{__name__}.{_module.name}")
        _settings = getattr(_loaded, "SETTINGS", None)
        app.command(_module.name, context_settings=_settings)(_loaded.command)


def main() -> None:
    """With no arguments, serve the game."""
    app(sys.argv[1:] or ["serve"], prog_name="ninefold")
