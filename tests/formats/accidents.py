"""What happens to a text on its way from one person to another."""

import codecs

ACCIDENTS = {
    "none": lambda text: text,
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "byte-order mark in a text": lambda text: "\ufeff" + text,
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 unmarked": lambda text: f"{'-' * 30}\n{text}".encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "old mac line ends": lambda text: text.replace("\n", "\r"),
    "no last line end": lambda text: text.rstrip("\n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "empty lines around": lambda text: f"\n \n{text}\n\n\n",
    "title": lambda text: f"Đề số 12 – Γρίφος της ημέρας, 5/1/2024\n{text}",
    "title and a page's address": lambda text: f"From https://example.com/daily\n\n{text}",
    "signature": lambda text: f"Hi all\n\n{text}\n\nHave fun,\nAn\n",
    "code fence": lambda text: f"```text\n{text.rstrip(chr(10))}\n```\n",
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "quoted in a reply": lambda text: "".join(f"> {line}\n" for line in text.splitlines()),
    "terminal colours": lambda text: f"\x1b[1m{text}\x1b[0m",
}


def wrapped(text, width, start=""):
    text = text.strip()
    return "".join(f"{start}{text[at : at + width]}\n" for at in range(0, len(text), width))
