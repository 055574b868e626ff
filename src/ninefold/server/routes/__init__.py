"""Each module here exposes `router`, which `app.py` includes."""
