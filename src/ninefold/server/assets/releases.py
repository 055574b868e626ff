"""One version of everything that the page is made of."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from pathlib import Path, PurePosixPath
from threading import RLock

from ninefold import words
from ninefold.coach.lessons.book import book
from ninefold.coach.lessons.drills import FILE as DRILLS
from ninefold.server.assets import index, sources
from ninefold.server.assets.sending import Asset
from ninefold.server.assets.sources import TYPES, WEB, Files

COACH = WEB.parent / "coach"
"""The lessons are made from its code and data, so they are part of the version."""

FIRST_TOPICS = ("common", "game")
"""The words that the first board needs, which are sent together."""

_IS_CHECKOUT = (WEB.parents[2] / "pyproject.toml").exists()
_SECONDS_BETWEEN_LOOKS = 0.25


class Release:
    """`files` are served under /static/<version>/, and `top` at addresses that never change."""

    def __init__(self, web: Path) -> None:
        found = sources.read(web)
        written = {name: body for name, body in found.items() if not name.startswith(sources.BUILT)}
        bundle = sources.fresh_bundle(web, written)
        messages = _word_files()
        self.is_bundled = bundle is not None
        self.version = _version(written | (bundle or {}) | messages)
        self.screens = frozenset(_screens(written))

        base = f"/static/{self.version}/"
        page = index.page(written, base, self.screens)
        made = messages | (bundle or sources.unbundled(written))
        # Each module stays at its own address beside the bundle, for reading and for tests.
        self.files = _assets(written | made | {"index.html": page})
        self.policy = index.policy(page)
        self.top = _assets(
            {
                name: written[name].replace(b"$base/", base.encode())
                for name in ("service-worker.js", "manifest.webmanifest")
            }
        )
        lessons = {f"lessons/{code}.json": partial(book, code) for code in words.LANGUAGES}
        lessons["lessons/drills.json"] = partial(DRILLS.read_bytes)
        self._slow: dict[str, Callable[[], bytes]] = {
            **lessons,
            "offline.json": partial(self._pack, [*made, "ui/icons.svg", *lessons]),
        }
        self._making = RLock()

    def slow_file(self, name: str) -> Asset | None:
        """A file that takes a second or so to make, and is made when first asked for."""
        if name not in self._slow:
            return None
        with self._making:
            if name not in self.files:
                self.files[name] = Asset(self._slow[name](), TYPES[".json"])
        return self.files[name]

    def _pack(self, names: list[str]) -> bytes:
        """All that offline play needs, as [name, type, text], for the service worker to unpack."""
        assets = {name: self.slow_file(name) or self.files[name] for name in names}
        return _compact([[name, each.type, each.body.decode()] for name, each in assets.items()])


@dataclass
class _Kept:
    release: Release
    edit_times: list[int]
    looked_at: float = 0


_kept: _Kept | None = None


def release(*, look_for_edits: bool = False) -> Release:
    """The current one. In a checkout it can follow edits, so that reloading the page shows them."""
    global _kept
    now = time.monotonic()
    if _kept and look_for_edits and _IS_CHECKOUT and now > _kept.looked_at + _SECONDS_BETWEEN_LOOKS:
        _kept.looked_at = now
        if sources.edit_times() != _kept.edit_times:
            _kept = None
    if _kept is None:
        _kept = _Kept(edit_times=sources.edit_times(), release=Release(sources.WEB))
    return _kept.release


def _version(files: Files) -> str:
    digest = sha256()
    coach = (path for path in COACH.rglob("*") if path.suffix in (".py", ".txt", ".json"))
    for name, body in [*files.items(), *((path.name, path.read_bytes()) for path in sorted(coach))]:
        digest.update(name.encode() + sha256(body).digest())
    return digest.hexdigest()[:12]


def _screens(names: Files) -> list[str]:
    paths = map(PurePosixPath, names)
    return [path.parent.name for path in paths if path.match("screens/*/screen.js")]


def _word_files() -> Files:
    """`words/LANGUAGE/TOPIC.json`, and `words/LANGUAGE.json` with the first topics by name."""
    topics = {name: json.loads(body) for name, body in sources.read(words.FOLDER).items()}
    for code in words.LANGUAGES:
        topics[f"{code}.json"] = {name: topics[f"{code}/{name}.json"] for name in FIRST_TOPICS}
    return {f"words/{name}": _compact(entries) for name, entries in topics.items()}


def _compact(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def _assets(files: Files) -> dict[str, Asset]:
    return {name: Asset(body, TYPES[PurePosixPath(name).suffix]) for name, body in files.items()}
