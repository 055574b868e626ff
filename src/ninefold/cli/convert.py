"""`ninefold convert`"""

from typing import Annotated

import typer

from ninefold.cli._options import FORMAT_HELP, Lang, Source
from ninefold.cli._run import running


def command(
    source: Source,
    to: Annotated[str, typer.Option(metavar="FORMAT", help=FORMAT_HELP, show_default=False)],
    lang: Lang = "en",
) -> None:
    """Write each puzzle in another format."""
    with running(lang) as run:
        from ninefold.formats import Writer

        run.write_all(run.puzzles(source), Writer(to))
