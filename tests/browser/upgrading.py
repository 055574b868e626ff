"""Plays a while in a browser profile, and notes all that a player can see of its saves.

    python -m tests.browser.upgrading CHECKOUT > tests/releases/save/VERSION-played.json

does both with the release in that checkout, and prints the profile's storage beside what was seen.
"""

import json
import re
import shutil
import sys
import tempfile
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from pathlib import Path
from random import Random

from playwright.sync_api import expect, sync_playwright

from ninefold.formats import share
from ninefold.formats.parts.entry import Progress
from tests.browser.driver import CLASSIC, PATIENCE_MS, Tab, launch_options
from tests.browser.saved import stored
from tests.serving.process import Server

ON_THE_BOARD = re.compile(r"\d|mistake|(centre )?notes [\d ]+|marked \w+|your cage of .*")
TABLE = """async () => {
  const answer = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
  const opening = indexedDB.open("ninefold", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("writes", { keyPath: "key" });
  const table = (await answer(opening)).transaction("writes", "readwrite").objectStore("writes");
  return { table, answer };
}"""
READ_STORAGE = f"""async () => {{
  const {{ table, answer }} = await ({TABLE})();
  return {{ local: {{ ...localStorage }}, backup: await answer(table.getAll()) }};
}}"""
WRITE_STORAGE = f"""async ({{ local, backup }}) => {{
  Object.assign(localStorage, local);
  const {{ table, answer }} = await ({TABLE})();
  await Promise.all(backup.map((write) => answer(table.put(write))));
}}"""
LABELS_ALONG = """(key) => {
  const labels = () => [...document.querySelectorAll("[role=gridcell]")].map((c) => c.ariaLabel);
  const title = { u: "Undo", y: "Redo" }[key];
  const button = document.querySelector(`button[title=${title}]`);
  const seen = [];
  while (button.ariaDisabled !== "true") {
    button.click();
    seen.push(labels());
  }
  return seen;
}"""


def released_server(checkout, folder):
    return Server(folder, env={"PYTHONPATH": str(Path(checkout, "src").resolve())})


@contextmanager
def profile(playwright, folder, server):
    options = {"base_url": server.url, "locale": "en-GB", "service_workers": "block"}
    with playwright.chromium.launch_persistent_context(
        folder, **launch_options(), **options, reduced_motion="reduce"
    ) as context:
        context.set_default_timeout(2 * PATIENCE_MS)
        yield Tab(context.pages[0], server)


def stop_the_clock(page):
    now = datetime.now(UTC)
    page.clock.install(time=now)
    page.clock.pause_at(now + timedelta(minutes=1))


def fiddle(tab, random, count):
    """Every kind of move, in so few cells and digits that they get in each other's way."""
    near = [cell for cell, digit in enumerate(tab.digits()) if digit == "0"][:6]
    for _ in range(count):
        tab.cell(random.choice(near)).focus()
        digit = random.choice([2, 5, 9])
        writing = [f"{held}Digit{digit}" for held in ["", "", "Shift+", "Shift+", "Control+"]]
        others = ["Delete", "u", "y", "s", "j", "f", "w", f"Control+Shift+Digit{digit}"]
        tab.keys(random.choice(writing if random.random() < 0.7 else others))
        tab.page.clock.run_for(700)


def play_a_while(tab):
    """A paused classic, a long Killer with moves to redo, a shared link, and a solved game."""
    random = Random(1)
    stop_the_clock(tab.page)
    tab.page.route("/api/results", lambda route: route.abort())
    tab.store({"settings": {"expert": True}})
    tab.visit().keys("ArrowDown", "h")
    fiddle(tab, random, 40)
    tab.press("Pause", "Game mode")
    tab.page.get_by_role("radio", name="Killer").check()
    tab.press("Expert")
    expect(tab.page.get_by_role("heading", name="Killer")).to_be_visible(timeout=PATIENCE_MS)
    tab.press("Explain", "Apply")
    tab.select("A1")
    tab.page.get_by_role("group", name="Combinations").get_by_role("button").first.click()
    tab.keys("ArrowDown")
    fiddle(tab, random, 160)
    if tab.button("Own cage").count():
        tab.keys("Escape")
        tab.press("Own cage")
        tab.button("Keep this cage").wait_for()
        for name in ["A1", "E5"]:
            tab.cell(name).click()
        tab.press(8, "Keep this cage", 44)
    tab.keys("f", "Digit5", "Digit9", "u", "u", "u")

    progress = Progress("16" + "0" * 79, (0, 0, 0b10010, *[0] * 78))
    tab.visit(f"/?puzzle={share.write(CLASSIC[0], progress)}").keys("ArrowDown")
    fiddle(tab, random, 10)

    tab.press("Game mode", "Medium")
    expect(tab.page.get_by_role("heading", name="Medium")).to_be_visible(timeout=PATIENCE_MS)
    tab.page.clock.run_for(9000)
    while "0" in tab.digits():
        tab.keys("h")
    tab.dialog("Sudoku solved").wait_for()


def board_in(labels):
    return [" ".join(filter(ON_THE_BOARD.fullmatch, label.split(", "))) for label in labels]


def digest(labels):
    return sha256(json.dumps(board_in(labels)).encode()).hexdigest()[:8]


def look_through(tab):
    """Each game's time, counts and board, and a digest of every board that Undo and Redo reach."""
    stop_the_clock(tab.page)
    tab.page.route("/api/results", lambda route: route.abort())
    tab.store({})
    slots = [key.removeprefix("game.") for key in stored(tab.page) if key.startswith("game.")]
    seen = {}
    for slot in sorted(slots):
        tab.store({"current": slot})
        tab.visit()
        game = seen[slot] = {
            "time": tab.page.locator("[role=timer]").inner_text(),
            "mistakes": tab.page.get_by_text("Mistakes: ").inner_text(),
            "paused": tab.page.get_by_text("Paused", exact=True).is_visible(),
        }
        if game["paused"]:
            tab.press("Resume")
        game["board"] = board_in(tab.labels())
        for name, key in [("redo", "y"), ("undo", "u")]:
            game[name] = " ".join(map(digest, tab.page.evaluate(LABELS_ALONG, key)))
    return seen


def played_and_seen(playwright, server, folder):
    """Leaves a played profile in `folder`, and gives its storage and what is seen in a copy."""
    with profile(playwright, folder, server) as tab:
        play_a_while(tab)
        tab.store({})
        storage = tab.page.evaluate(READ_STORAGE)
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree(folder, copy, dirs_exist_ok=True, symlinks=True)
        with profile(playwright, copy, server) as tab:
            return {"storage": storage, "seen": look_through(tab)}


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as temporary,
        released_server(sys.argv[1], Path(temporary, "data")) as old,
        sync_playwright() as running,
    ):
        print(json.dumps(played_and_seen(running, old, Path(temporary, "profile")), indent=1))
