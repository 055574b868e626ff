"""`ninefold backup`"""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from ninefold.cli._hosting import DatabaseOption, address_of, explained_failures


def command(
    file: Annotated[Path, typer.Argument(help="The new file to write.")],
    database: DatabaseOption = None,
) -> None:
    """Back up the SQLite database, even while the server runs."""
    from ninefold.store.copying import back_up
    from ninefold.store.database import Database

    # Not migrated first: a backup made before an upgrade must suit the old version.
    with explained_failures(), closing(Database(address_of(database))) as source:
        back_up(source, file)
    typer.echo(f"Backed up {source.name} to {file}.")
