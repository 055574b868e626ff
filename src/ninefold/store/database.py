"""A database, and its two kinds of transaction."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from sqlalchemy import Connection, exc, select

from ninefold.store import engines
from ninefold.store.errors import UnavailableError
from ninefold.store.tables import settings


class Database:
    """Connects on first use. `opening.open_database` checks and migrates it first."""

    def __init__(self, address: str) -> None:
        url = engines.database_url(address)
        self.file = engines.sqlite_file(url)
        self.name = str(self.file or url.set(drivername="postgresql", query={}))
        """What to call it in a message: never with the password."""
        self.engine = engines.engine_for(url)
        self._turn = threading.Lock()

    def reading(self) -> AbstractContextManager[Connection]:
        return self._transaction(writing=False)

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """The only writer until the block ends. By then the changes are on disk."""
        # Waiting here is fairer than SQLite's polling, and leaves the connections to readers.
        if not self._turn.acquire(timeout=engines.LOCK_WAIT_SECONDS):
            raise UnavailableError(f"{self.name} is busy.")
        try:
            with self._transaction(writing=True) as db:
                yield db
        finally:
            self._turn.release()

    @contextmanager
    def connected(self) -> Iterator[Connection]:
        """A connection outside any transaction."""
        try:
            with self.engine.connect() as db:
                yield db
        except (exc.IntegrityError, exc.DataError):
            raise  # Our own fault, which waiting would not cure.
        except (exc.DBAPIError, exc.TimeoutError) as error:
            cause = getattr(error, "orig", "every connection is busy")
            first_line = str(cause).partition("\n")[0]
            raise UnavailableError(f"Cannot use {self.name}: {first_line}") from error

    @contextmanager
    def _transaction(self, *, writing: bool) -> Iterator[Connection]:
        with self.connected() as db:
            engines.begin(db, writing=writing)
            yield db
            # After an error, closing the connection rolls back instead.
            db.commit()

    def ticket_key(self) -> str:
        """The key that signs tickets. It lives here so that every server has the same one."""
        with self.reading() as db:
            query = select(settings.c.value).where(settings.c.name == "ticket_key")
            return str(db.execute(query).scalar_one())

    def close(self) -> None:
        self.engine.dispose()
