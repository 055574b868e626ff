"""Writing files so that each appears whole or not at all."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain, count, islice
from pathlib import Path

_WRONG_NAME = (errno.ENOENT, errno.ENOTDIR, errno.EISDIR, errno.ENAMETOOLONG, errno.ELOOP)


def is_wrong_name(error: OSError) -> bool:
    """Whether the fault is in the name that was given, and not in the disk or the system."""
    return error.errno in _WRONG_NAME


@contextmanager
def whole_file(path: Path, mode: int = 0o666) -> Iterator[Path]:
    """An empty file to fill, which takes the place of `path` only if the block ends well.

    A file that is replaced passes on its permissions; a new one gets `mode`. A device or a pipe
    cannot be replaced, so it is given as it is.
    """
    if path.is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if path.exists() and not path.is_file():
        yield path
        return
    target = Path(os.path.realpath(path))
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    # Beside its target, since only a rename within one disk is all or nothing.
    draft = target.with_name(f".ninefold-{secrets.token_hex(4)}.partial")
    draft.touch(mode, exist_ok=False)
    try:
        yield draft
        _sync(draft)
        # Some disks, such as a FAT memory stick, have no permissions to set.
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def write_numbered(path: Path, contents: Iterable[bytes]) -> list[Path]:
    """One content goes to `k.png`, and several to `k-001.png` and on. Gives the files' names.

    None takes its place until all have been written.
    """
    rest = iter(contents)
    first = list(islice(rest, 2))
    names = (path.with_stem(f"{path.stem}-{number:03}") for number in count(1))
    written = []
    with ExitStack() as drafts:
        for content in chain(first, rest):
            written.append(next(names) if len(first) > 1 else path)
            draft = drafts.enter_context(whole_file(written[-1]))
            draft.write_bytes(content)
            if draft != written[-1]:
                # A network disk may say that it is full only now.
                _sync(draft)
    return written


def _sync(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())
