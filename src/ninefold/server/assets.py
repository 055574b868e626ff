"""The browser game's files, held in memory under addresses that name their version."""

import gzip
import json
import posixpath
import re
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from html import escape
from pathlib import Path, PurePosixPath
from string import Template

from ninefold import words

WEB = Path(__file__).parents[1] / "web"
LESSONS = WEB.parent / "coach" / "lessons" / "examples.txt"
"""What routes/lessons.py makes the lessons from. They are kept for offline use like any file."""

# Not `mimetypes`, which on Windows may call a script text/plain.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}

SCRIPT_IMPORT = re.compile(r'^(?:import|export)\s(?:[^;"]*?\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)
STYLE_IMPORT = re.compile(rb'^@import "([^"]+)";', re.MULTILINE)


@dataclass(frozen=True)
class Asset:
    body: bytes
    type: str

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, mtime=0)

    @cached_property
    def tag(self) -> str:
        return f'W/"{sha256(self.body).hexdigest()[:16]}"'


@dataclass(frozen=True)
class Release:
    """`files` are served under /static/<version>/, and `top` at addresses that never change."""

    version: str
    screens: frozenset[str]
    files: dict[str, Asset]
    top: dict[str, Asset]


@cache
def release() -> Release:
    sources = _read(WEB, "") | _read(words.FOLDER, "words/")
    digest = sha256()
    for name, body in sources.items():
        digest.update(name.encode() + sha256(body).digest())
    digest.update(LESSONS.read_bytes())
    version = digest.hexdigest()[:12]
    base = f"/static/{version}/"
    screens = frozenset(PurePosixPath(n).parent.name for n in sources if _is_screen(n))

    worker, manifest = sources.pop("service-worker.js"), sources.pop("manifest.webmanifest")
    sources["index.html"] = _page(sources, base, screens)
    for name in [name for name in sources if name.endswith(".css")]:
        _join_imports(sources, name)
    offline = [*sources, *(f"lessons/{code}.json" for code in words.LANGUAGES)]
    listing = json.dumps(json.dumps({"base": base, "files": offline}))
    top = {
        "service-worker.js": worker.replace(b'"$release"', listing.encode()),
        "manifest.webmanifest": Template(manifest.decode()).substitute(base=base).encode(),
    }
    return Release(version, screens, _assets(sources), _assets(top))


def _read(folder: Path, prefix: str) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.suffix in TYPES)
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _assets(sources: dict[str, bytes]) -> dict[str, Asset]:
    return {name: Asset(body, TYPES[PurePosixPath(name).suffix]) for name, body in sources.items()}


def _beside(name: str, target: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), target))


def _join_imports(sources: dict[str, bytes], name: str) -> None:
    """Move into a style sheet those that it imports, which would be fetched only after it."""
    if name in sources:
        sources[name] = STYLE_IMPORT.sub(
            lambda found: sources.pop(_beside(name, found[1].decode())), sources[name]
        )


def _is_screen(name: str) -> bool:
    return PurePosixPath(name).match("screens/*/screen.js")


def _page(sources: dict[str, bytes], base: str, screens: frozenset[str]) -> bytes:
    languages = {code: words.say("common.language", code) for code in words.LANGUAGES}
    links = (f'<link rel="modulepreload" href="{base}{name}">' for name in _imports(sources))
    page = Template(sources["index.html"].decode()).substitute(
        base=base,
        languages=escape(json.dumps(languages, ensure_ascii=False)),
        screens=" ".join(sorted(screens)),
        preloads="\n    ".join(links),
    )
    return page.encode()


def _imports(sources: dict[str, bytes]) -> list[str]:
    """Every module that main.js needs in order to start, so that all are fetched at once."""
    found = ["main.js"]
    for name in found:
        for target in SCRIPT_IMPORT.findall(sources[name].decode()):
            if (module := _beside(name, target)) not in found:
                found.append(module)
    return found[1:]
