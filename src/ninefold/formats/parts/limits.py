"""How much input is read before it is refused. Each limit is far above real use."""

LONGEST_PIECE = 8_000_000
"""Characters in one line, or in one JSON value."""

LONGEST_ELEMENT = 1_000_000
"""Characters of XML from the end of one element to the end of the next."""

LONGEST_CODE = 100_000
"""Characters in a link, or in any other text that holds a single puzzle."""

LONGEST_UNPACKED = 1_000_000
"""Characters in a link's data once it is decompressed."""

LARGEST_FILE = 50_000_000
"""Bytes in a file that is not text, which is held whole."""

DEEPEST = 32
"""Levels of nesting in JSON, XML and SudokuPad's notation."""
