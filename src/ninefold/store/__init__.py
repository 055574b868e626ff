"""Players, their results and the Ranking, in SQLite or PostgreSQL.

Queries are functions that take the connection of one of `Database`'s transactions.
"""
