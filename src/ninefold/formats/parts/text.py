"""From bytes, however they were saved, to numbered lines of plain text."""

import codecs
import io
import re
import unicodedata
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple, TextIO

from ninefold.formats.parts.limits import LONGEST_PIECE
from ninefold.formats.parts.refusals import too_long
from ninefold.puzzle import PuzzleError
from ninefold.puzzle.strokes import PLAIN_STROKES

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_LOOKALIKES = PLAIN_STROKES | str.maketrans("–—−‐•∙‘’", "----..''", "\ufeff\u00ad\u200b\u2060")
_CONTROLS = re.compile(r"\x1b\[[0-9;]*m|[\x00\x1a\u200c-\u200f\u202a-\u202e\ud800-\udfff]")
_QUOTED_MAIL = re.compile(r">+(?: >+){0,9}(?: |$)")


class Line(NamedTuple):
    number: int
    text: str


class Lines:
    """Lines that can be looked at before they are taken."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._ahead: deque[Line] = deque()
        self.count = 0
        """How many lines have been read from the stream."""
        self._is_stopped = False
        self.overflow: PuzzleError | None = None
        """Set when a line past the limit ended the input."""

    def __iter__(self) -> Iterator[Line]:
        while self.peek():
            yield self.take()

    def take(self) -> Line:
        """The line that `peek` has shown."""
        return self._ahead.popleft()

    def stop(self) -> None:
        """Read no further, since what follows belongs to something that was refused."""
        self._ahead.clear()
        self._is_stopped = True

    def peek(self, skip: int = 0) -> Line | None:
        while len(self._ahead) <= skip and not self._is_stopped:
            text = self._stream.readline(LONGEST_PIECE + 1)
            if not text:
                break
            self.count += 1
            if len(text) > LONGEST_PIECE:
                self.overflow, self._is_stopped = too_long(LONGEST_PIECE), True
            else:
                self._ahead.append(Line(self.count, _plain(text.rstrip("\n"))))
        return self._ahead[skip] if skip < len(self._ahead) else None


def _plain(text: str) -> str:
    """Undo what word processors, terminals and mail programs add."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)
    if not text.isprintable():
        text = _CONTROLS.sub("", text)
    quote = _QUOTED_MAIL.match(text)
    return text[quote.end() :] if quote else text


def decoded(stream: io.BufferedReader) -> TextIO:
    """The stream as text, in the encoding that its first bytes show."""
    encoding = _encoding(stream.peek(4)[:64])
    return io.TextIOWrapper(stream, encoding, "windows-1252" if encoding == "utf-8" else "replace")


def _encoding(start: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    high, low = start[1::2].count(0), start[::2].count(0)
    if abs(high - low) > len(start) // 4:
        return "utf-16-le" if high > low else "utf-16-be"
    return "utf-8"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 are most often Windows' no-break spaces, dashes and accents."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("windows-1252", _as_windows_1252)
