"""Noticing that a pipe has gone quiet, since its writer may be waiting for our answer."""

import io
import select

_PATIENCE = 0.02
"""Seconds. The lines of one puzzle come closer together than this."""


class Pipe(io.BufferedIOBase):
    """Passes on a stream's bytes, and counts its lines to know whether any is still unread."""

    def __init__(self, stream: io.BufferedReader) -> None:
        self._stream = stream
        self._line_ends = 0

    def readable(self) -> bool:
        return True

    def read1(self, size: int = -1, /) -> bytes:
        chunk = self._stream.read1(size)
        self._line_ends += chunk.count(b"\n")
        return chunk

    def is_quiet_after(self, lines: int) -> bool:
        if lines != self._line_ends:
            return False
        try:
            return not select.select([self._stream], [], [], _PATIENCE)[0]
        except (OSError, ValueError):
            # Windows cannot wait on a pipe. An early answer is better than none.
            return True
