"""How quickly the play screen takes a move on a slow device, beside a bare table.

    python -m benchmarks.page

Moves are real key presses on a Killer full of notes, with Chromium's CPU slowed four times. A move
costs all the CPU time of the page's main thread from the key press until the next frame is drawn:
script, saving, style, layout and painting. In the bare table a key writes one digit and saves it.

Three pages take each key in turn: the bare table, a new game, and the same puzzle after 2,000
moves. So whatever else the machine is doing weighs on all three alike.
"""

import argparse
import tempfile
from collections import defaultdict
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.driver import BARE_KILLER, Tab
from tests.browser.saved import saved
from tests.serving.process import Server
from tests.serving.programs import chromium

TARGET = 1.5
SLOWDOWN, LONG_GAME = 4, 2000
ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]
BARE = "A bare table"

AFTER_THE_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
PRESS_ALL = """(keys) => {
  for (const [key, shiftKey] of keys) {
    const code = key.length > 1 ? key : `Digit${key}`;
    const event = { code, key: shiftKey ? "#" : key, shiftKey, bubbles: true };
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", event));
  }
}"""
BARE_TABLE = """() => {
  document.body.innerHTML = `<table>${`<tr>${"<td width=40 height=40>".repeat(9)}`.repeat(9)}`;
  const cells = [...document.querySelectorAll("td")];
  document.addEventListener("keydown", ({ key }) => {
    cells[Math.floor(81 * Math.random())].textContent = key[0];
    localStorage.bare = cells.map((cell) => cell.textContent);
  });
}"""


class Stopwatch:
    """Presses keys in one page, and says what each cost."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._session = page.context.new_cdp_session(page)
        self._session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def press(self, key: str) -> float:
        # Slowed only for its turn, since a slowed page keeps a core busy even when it is idle.
        self._session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        before = self._busy_ms()
        self._page.keyboard.down(key)
        self._page.evaluate(AFTER_THE_FRAME)
        cost = self._busy_ms() - before
        self._session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        self._page.keyboard.up(key)
        return cost

    def _busy_ms(self) -> float:
        metrics = self._session.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(m["value"] for m in metrics if m["name"] == "TaskDuration"))


def new_phone(browser: Browser, server: Server) -> Page:
    """A page with storage, and so a process, of its own."""
    return browser.new_page(
        base_url=server.url, locale="en", viewport={"width": 390, "height": 844}
    )


def bare_table(page: Page) -> Page:
    page.goto("/api/health")
    page.evaluate(BARE_TABLE)
    return page


def killer_full_of_notes(page: Page, server: Server, moves_played: int = 0) -> Page:
    """Each move played is a note or a digit that the next takes back, which leaves no trace."""
    tab = Tab(page, server).open(BARE_KILLER, expert=True).installed()
    page.get_by_role("gridcell").first.focus()
    random = Random(2)
    for _ in range(0, moves_played, 100):
        keys = []
        for _ in range(25):
            digit = str(random.randint(1, 9))
            keys += [(random.choice(ARROWS), False), *[(digit, True)] * 2, *[(digit, False)] * 2]
        page.evaluate(PRESS_ALL, keys)
    page.keyboard.press("f")
    page.keyboard.press("Control+Home")
    assert len(saved(tab)["log"]) > moves_played
    assert all("notes" in label for label in tab.labels())
    return page


def time_keys(pages: dict[str, Page], count: int) -> dict[str, dict[str, list[float]]]:
    """Milliseconds for each press, by the kind of key and then by page."""
    random = Random(1)
    stopwatches = {name: Stopwatch(page) for name, page in pages.items()}
    costs: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for _ in range(count):
        move = random.choice([f"Digit{random.randint(1, 9)}"] * 3 + ["u", "Delete"])
        for kind, key in [("Selecting a cell", random.choice(ARROWS)), ("A move", move)]:
            for name in random.sample(list(pages), len(pages)):
                costs[kind][name].append(stopwatches[name].press(key))
    return costs


def report(costs: dict[str, list[float]]) -> None:
    def spread(name: str) -> tuple[float, float]:
        return median(costs[name]), quantiles(costs[name], n=20)[-1]

    bare_median, bare_slow = spread(BARE)
    for name in sorted(costs):
        middle, slow = spread(name)
        print(
            f"  {name:18} median {middle:5.1f} ms ({middle / bare_median:.2f} times),"
            f" 95% within {slow:5.1f} ms ({slow / bare_slow:.2f} times)"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Time moves in the browser.")
    parser.add_argument("--moves", type=int, default=200, help="how many to time in each page")
    count = parser.parse_args().moves
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium(), args=["--disable-gpu"]) as browser,
    ):
        pages = {
            BARE: bare_table(new_phone(browser, server)),
            "A new game": killer_full_of_notes(new_phone(browser, server), server),
            f"After {LONG_GAME} moves": killer_full_of_notes(
                new_phone(browser, server), server, LONG_GAME
            ),
        }
        costs = time_keys(pages, count)
    print(f"A move (target {TARGET} times the bare table)")
    report(costs["A move"])
    print("Selecting a cell")
    report(costs["Selecting a cell"])


if __name__ == "__main__":
    main()
