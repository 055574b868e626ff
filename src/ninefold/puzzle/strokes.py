"""Box-drawing characters as ASCII: to read a drawn puzzle, or to show it on a plain terminal."""

PLAIN_STROKES: dict[int, str] = {
    **dict.fromkeys(range(9472, 9600), "+"),
    **{ord(a): b for a, b in zip("─━═╼╾│┃║╽╿┄┆·╲╱╳", "-==--|||||.:.\\/X", strict=True)},
}
"""For `str.translate`."""
