"""Players' names: generated ones, and what a chosen one may hold."""

import unicodedata

MAX_LENGTH = 30

# Stars, since their names read the same in every language.
_STARS = (
    *("Altair", "Antares", "Atlas", "Atria", "Capella", "Castor", "Deneb", "Electra"),
    *("Hadar", "Izar", "Maia", "Mimosa", "Mira", "Mizar", "Naos", "Nova"),
    *("Polaris", "Pollux", "Regulus", "Rigel", "Sabik", "Sirius", "Spica", "Vega"),
)
# Persian, Indic scripts and emoji need the joiners. Other format characters can reorder a page.
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def generated(device: str) -> str:
    """The same name for the same device, so that it can be shown before anything is stored."""
    number, star = divmod(int(device[:12], 16), len(_STARS))
    return f"{_STARS[star]} {1000 + number % 9000}"


def is_generated(name: str) -> bool:
    star, _, number = name.partition(" ")
    return star in _STARS and len(number) == 4 and number.isdigit()


def checked(name: str) -> str:
    """`name` in NFC with single spaces. Raises `ValueError` if it cannot be a name."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if len(name) > MAX_LENGTH:
        raise ValueError(f"a name has at most {MAX_LENGTH} characters")
    kinds = [unicodedata.category(c) for c in name if c not in _JOINERS + _BLANK_LETTERS]
    if not {"Cc", "Cf", "Cs"}.isdisjoint(kinds):
        raise ValueError("a name cannot hold control characters")
    if all(kind[0] in "MZ" for kind in kinds):
        raise ValueError("a name needs a visible character")
    return name


def folded(name: str) -> str:
    """What names are compared by: no case, no width, no joiners."""
    plain = unicodedata.normalize("NFKC", name.casefold())
    return " ".join("".join(c for c in plain if c not in _JOINERS).split())
