"""The browser game's files, held in memory under addresses that name their version."""

from ninefold.server.assets.releases import release
from ninefold.server.assets.sources import WEB

__all__ = ["WEB", "release"]
