"""SudokuPad's compact notation, rewritten as the JSON that it stands for."""

import json
import re

_TOKEN = re.compile(
    r"""(?P<text>'(?:[^'\\]++|\\.)*+'?|"(?:[^"\\]++|\\.)*+"?)
    | (?P<word>[^\s'"\[\]{},:]++) (?P<colon>\s*+:)?
    | (?P<empty_slot>\[(?=\s*+,) | ,(?=\s*+[,\]]))""",
    re.VERBOSE | re.DOTALL,
)
_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?")
_WORDS = {"t": "true", "f": "false", "true": "true", "false": "false", "null": "null"}
KEYS = {
    "ce": "cells",
    "ca": "cages",
    "re": "regions",
    "v": "value",
    "cs": "cellsize",
    "l": "lines",
    "a": "arrows",
    "o": "overlays",
    "u": "underlays",
    "vd": "videos",
    "t": "title",
}


def as_json(text: str) -> str:
    return _TOKEN.sub(_rewritten, text)


def _rewritten(token: re.Match[str]) -> str:
    if token["empty_slot"]:
        return token[0] + "{}"
    if text := token["text"]:
        return text if text[0] == '"' else json.dumps(_unescaped(text[1:-1]))
    word = token["word"]
    if token["colon"]:
        return json.dumps(word) + ":"
    return _WORDS.get(word) or (word if _NUMBER.fullmatch(word) else json.dumps(word))


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", lambda escape: " " if escape[1] in "nrt" else escape[1], text)
