"""Backing a database up, and copying it into another."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, delete, func, insert, select

from ninefold.store import tables
from ninefold.store.database import Database
from ninefold.store.errors import StoreError
from ninefold.store.opening import create_private_file

_ROWS_AT_A_TIME = 5_000


def back_up(database: Database, target: Path) -> None:
    """Write one moment of an SQLite database, in use or not, to a new file."""
    if database.file is None:
        raise StoreError("This backs up SQLite. For PostgreSQL, use its own pg_dump.")
    if not database.file.is_file():
        raise StoreError(f"There is no database at {database.name}.")
    if target.exists():
        raise StoreError(f"{target} already exists. Name a new file.")
    # Under another name until it is whole, so that half a backup is never taken for one.
    partial = target.with_name(f"{target.name}.partial")
    create_private_file(partial)
    try:
        partial.write_bytes(b"")
        with database.reading() as db, closing(sqlite3.connect(partial)) as copy:
            # Reading takes the lock, with a limit on the wait that `backup` does not have.
            db.execute(select(tables.settings)).all()
            source = db.connection.driver_connection
            assert isinstance(source, sqlite3.Connection)
            source.backup(copy)
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"Cannot write {target}: {error}") from error
    finally:
        partial.unlink(missing_ok=True)


def copy_all(source: Database, target: Database) -> tuple[int, int]:
    """Copy everything, or nothing, into an unused database. Returns its players and results."""
    with source.reading() as old, target.writing() as new:
        if any(_counts(new)):
            raise StoreError(f"{target.name} already has players. Name an empty database.")
        for table in tables.metadata.sorted_tables:
            # This replaces the ticket key too, so that games in progress still count.
            new.execute(delete(table))
            for rows in old.execute(select(table)).mappings().partitions(_ROWS_AT_A_TIME):
                new.execute(insert(table), [dict(row) for row in rows])
        if target.file is None:
            for serial in (tables.players.c.id, tables.results.c.number, tables.journal.c.number):
                sequence = func.pg_get_serial_sequence(serial.table.name, serial.name)
                new.execute(select(func.setval(sequence, func.max(serial))))
        return _counts(new)


def _counts(db: Connection) -> tuple[int, int]:
    count = select(func.count())
    players, results = (
        db.execute(count.select_from(table)).scalar_one()
        for table in (tables.players, tables.results)
    )
    return players, results
