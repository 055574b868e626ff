"""Each module here exposes `router`, which `app.py` includes."""

INTERNAL = "internal"
"""The tag of the routes that only our own page calls. Unlike the rest, they may change."""
