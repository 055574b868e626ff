"""Players' names: generated ones, and what a chosen one may hold."""

import unicodedata

import regex

MAX_LENGTH = 30

# Stars, since their names read the same in every language.
_STARS = (
    *("Altair", "Antares", "Atlas", "Atria", "Capella", "Castor", "Deneb", "Electra"),
    *("Hadar", "Izar", "Maia", "Mimosa", "Mira", "Mizar", "Naos", "Nova"),
    *("Polaris", "Pollux", "Regulus", "Rigel", "Sabik", "Sirius", "Spica", "Vega"),
)
# Whatever may show as nothing or as a gap: Unicode's own list, and the blanks that it leaves out.
_UNSEEN = regex.compile(
    r"[\s\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}\p{Private_Use}"
    r"\u2800\ufffc\U00013441\U00013442\U00016fe4\U0001d159]"
)
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}]")
# Persian, Indic scripts and emoji need the joiners. Other format characters can reorder a page.
_CONTROL = regex.compile(r"(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]")
# The flag of Scotland, Wales or another region is a black flag, and then its code in format
# characters.
_REGION_OF_FLAG = regex.compile(
    r"(?<=\U0001f3f4)[\U000e0030-\U000e0039\U000e0061-\U000e007a]{3,6}\U000e007f"
)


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
    characters = _REGION_OF_FLAG.sub("", name)
    if len(characters) > MAX_LENGTH:
        raise ValueError(f"a name has at most {MAX_LENGTH} characters")
    if _CONTROL.search(characters):
        raise ValueError("a name cannot hold control characters")
    if not is_visible(name):
        raise ValueError("a name needs a visible character")
    return name


def is_visible(name: str) -> bool:
    return bool(_VISIBLE.search(_UNSEEN.sub("", name)))


def folded(name: str) -> str:
    """What names are compared by: no case, no width, no spaces, and nothing that cannot be seen.

    It is stored, so a change here takes a migration.
    """
    # Each step can bring out work for another: "𝐀" has no lower case until it is "A", and a letter
    # joins its accent only once nothing stands between them.
    plain = unicodedata.normalize("NFKD", name).casefold()
    return unicodedata.normalize("NFKC", _UNSEEN.sub("", plain))
