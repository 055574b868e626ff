"""What can go wrong with a database, in words for the host."""


class StoreError(Exception):
    """The database cannot be used as asked. The message says why."""


class UnavailableError(StoreError):
    """The database is down, locked or full. Trying again later may work."""
