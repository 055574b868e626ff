"""How much input is read before it is refused. Each limit is far above real use."""

LONGEST_PIECE = 8_000_000
"""Characters in one line, one JSON value, or the XML between two tags."""

LONGEST_CODE = 100_000
"""Characters in a link, or in any other text that holds a single puzzle."""

LONGEST_UNPACKED = 1_000_000
"""Characters in a link's data once it is decompressed."""

DEEPEST = 32
"""Levels of nesting in JSON, XML and SudokuPad's notation."""
