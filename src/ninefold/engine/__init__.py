"""What the page can ask of Python, as typed functions from data to data.

Each function that a module here marks with `@call` takes one question and gives one answer. The
engine does not know how they travel: a *carrier* does that, such as `server/routes/engine.py`.
The page's types come from the annotations, by `python -m tools.engine_types`.
"""

import pkgutil
from functools import cache
from importlib import import_module

from ninefold.engine.calling import Call, marked

__all__ = ["Call", "calls"]


@cache
def calls() -> dict[str, Call]:
    """Every call, by its name, in alphabetical order."""
    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return dict(sorted(marked.items()))
