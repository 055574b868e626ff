"""`ninefold remove`"""

from contextlib import closing
from typing import Annotated

import typer

from ninefold.cli._hosting import DatabaseOption, address_of, explained_failures


def command(
    name: Annotated[str | None, typer.Option(help="A player's name, in any case.")] = None,
    result: Annotated[
        int | None,
        typer.Option(
            min=1, max=2**63 - 1, help="A result's number: point at its time in the Ranking."
        ),
    ] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Put it back.")] = False,
    database: DatabaseOption = None,
) -> None:
    """Remove a name or a result from the Ranking. Its player keeps their statistics."""
    if (name is None) == (result is None):
        raise typer.BadParameter("give either --name or --result.")

    from ninefold.store import moderation
    from ninefold.store.opening import open_database

    with (
        explained_failures(),
        closing(open_database(address_of(database), create=False)) as opened,
        opened.writing() as db,
    ):
        if result is not None:
            player, stored = moderation.set_result_removed(db, result, removed=not undo)
            minutes, seconds = divmod(stored.score_ms // 1000, 60)
            details = f"{player}, {stored.variant} {stored.level}, {minutes}:{seconds:02}"
            what = f"Result {result} ({details})"
        else:
            count = moderation.set_name_removed(db, name or "", removed=not undo)
            what = f"The name “{name}” ({count} player{'' if count == 1 else 's'})"
    typer.echo(f"{what} is {'back on' if undo else 'off'} the Ranking.")
