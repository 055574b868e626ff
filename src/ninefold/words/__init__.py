"""One set of messages for the browser, the server and the command line.

The key `topic.name` is the entry `name` in `<language>/<topic>.json`. An entry is a sentence with
`{placeholders}`, or `{"one": …, "other": …}`, of which the value `count` picks one.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias, get_args

Language: TypeAlias = Literal["en", "vi", "el"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
FOLDER = Path(__file__).parent

Translations: TypeAlias = dict[Language, str]
"""One sentence in every language, for a reader who may change theirs."""

Value: TypeAlias = "str | int | Message | Sequence[Value]"


class Message:
    """Something to say, in a language that is chosen later."""

    def __init__(self, key: str, /, **values: Value) -> None:
        self.key = key
        self.values = values

    def say(self, language: Language = "en") -> str:
        topic, name = self.key.split(".", 1)
        entry = messages(language, topic)[name]
        if isinstance(entry, dict):
            entry = entry["one" if self.values["count"] == 1 else "other"]
        return entry.format_map({k: _worded(v, language) for k, v in self.values.items()})

    def translations(self) -> Translations:
        return {language: self.say(language) for language in LANGUAGES}

    def __str__(self) -> str:
        return self.say()


def say(key: str, language: Language = "en", /, **values: Value) -> str:
    """The message `key` with its values filled in. A sequence reads "a, b and c"."""
    return Message(key, **values).say(language)


@cache
def messages(language: Language, topic: str) -> dict[str, str | dict[str, str]]:
    """Every entry of one topic."""
    text = (FOLDER / language / f"{topic}.json").read_text(encoding="utf-8")
    entries: dict[str, str | dict[str, str]] = json.loads(text)
    return entries


def _worded(value: Value, language: Language) -> str:
    if isinstance(value, Message):
        return value.say(language)
    if isinstance(value, str | int):
        return str(value)
    items = [_worded(item, language) for item in value]
    if len(items) < 2:
        return "".join(items)
    return say("common.and", language, first=", ".join(items[:-1]), last=items[-1])
