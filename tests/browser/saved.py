"""Reads what the page has saved."""

import json

FILL_UP = "for (let n = 1 << 23; n; n >>= 1) try { localStorage[n] = 'x'.repeat(n); } catch {}"


def stored(page):
    """Every value in the page's localStorage, by its key without the prefix."""
    entries = page.evaluate("Object.entries(localStorage)")
    return {
        key.removeprefix("ninefold."): json.loads(text)
        for key, text in entries
        if key.startswith("ninefold.")
    }


def saved(tab, slot=None):
    """A slot's attempt, with its `log` and the `hints` charged in it. By default the current."""
    values = stored(tab.page)
    slot = slot or values["current"]
    game = values[f"game.{slot}"]
    pages = [values[key] for key in sorted(values) if key.startswith(f"log.{slot}.{game['id']}.")]
    log = [event for _, event in sorted((e for page in pages for e in page), key=lambda e: e[0])]
    return game | {"log": log, "hints": sum(event["what"] == "hint" for event in log)}
