"""Every layout, with the puzzles in it."""

import json

from tests.formats.examples import ONE_OF_EACH
from tests.formats.layouts.classics import CLASSICS
from tests.formats.layouts.killers import BARE_KILLERS, KILLERS
from tests.formats.layouts.several import SEVERAL
from tests.samples import BARE_KILLER, CLASSIC, KILLER

LAYOUTS = {
    **{f"bare: {name}": (text, [BARE_KILLER]) for name, text in BARE_KILLERS.items()},
    **{f"killer: {name}": (text, [KILLER]) for name, text in KILLERS.items()},
    **{f"classic: {name}": (text, [CLASSIC]) for name, text in CLASSICS.items()},
    **{f"several: {name}": case for name, case in SEVERAL.items()},
}
FILES = [text for text, _ in (*ONE_OF_EACH.values(), *LAYOUTS.values())]


def _is_json(text):
    try:
        return isinstance(json.loads(text), dict | list)
    except ValueError:
        return False


JSON_FILES = [text for text in FILES if _is_json(text)]
