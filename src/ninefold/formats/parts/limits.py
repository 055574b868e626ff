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

LARGEST_UNPACKED_FILE = 50_000_000
"""Bytes in a spreadsheet once it is unpacked."""

MOST_SHEET_CELLS = 2_000_000
"""Cells in a spreadsheet, counting each sheet from A1 to its furthest filled row and column."""

LONGEST_LITERAL = 1_000_000
"""Characters in an array from a program's source, unless it is JSON too."""

DEEPEST_TEXT = 4
"""Levels of text within text, such as JSON in a field of a table in a JSON string."""

LARGEST_PICTURE = 200_000_000
"""Bytes in a picture or a PDF. A PNG of 50 megapixels can reach 150 MB."""

DEEPEST = 32
"""Levels of nesting in JSON, XML and SudokuPad's notation."""
