"""The play screen's weight, and how quickly it takes a move on a slow device.

    python -m benchmarks.page

Moves are real key presses on a Killer full of notes, with Chromium's CPU slowed four times. A move
is timed from its key event to the end of layout, saving included. "With painting" is all the CPU
time of the page's main thread until the next frame is drawn. A bare table, in which a key writes
one digit and saves it, is timed the same way to show what the machine allows.
"""

import tempfile
from random import Random
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Page, sync_playwright

from tests.serving.process import Server
from tests.serving.programs import chromium

KILOBYTES, MILLISECONDS = 60, 16
SLOWDOWN, TIMED, LONG_GAME = 4, 200, 2000
ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]

STOPWATCH = """() => {
  let start;
  addEventListener("keydown", () => { start = performance.now(); }, true);
  addEventListener("keydown", () => {
    document.body.getBoundingClientRect();
    window.took = performance.now() - start;
  });
}"""
AFTER_THE_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done, 0, took)))"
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
MOVES_SAVED = "JSON.parse(localStorage['ninefold.game.killer-expert']).game.moves.length"


def weigh(page: Page) -> None:
    page.goto("/")
    page.get_by_role("grid").wait_for()
    loaded: list[dict[str, Any]] = page.evaluate("performance.getEntriesByType('resource')")
    code = [entry for entry in loaded if entry["name"].endswith((".js", ".css"))]
    named = page.evaluate(
        "[...document.querySelectorAll('link, script')].map((e) => e.href ?? e.src)"
    )
    size = sum(entry["encodedBodySize"] for entry in code) / 1000
    late = sum(entry["name"] not in named for entry in code)
    print(f"Script and style: {size:.1f} kB in {len(code)} files (target {KILOBYTES} kB)")
    print(f"Files that the page does not name, and that so wait for another: {late}")


def start_killer(page: Page) -> None:
    page.get_by_role("button", name="Options").click()
    page.get_by_label("Expert tools").check()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Game mode").click()
    page.get_by_role("radio", name="Killer").check()
    page.get_by_role("button", name="Expert").click()
    page.get_by_role("heading", name="Killer").wait_for()
    page.get_by_role("button", name="Fill notes").click()
    page.get_by_role("gridcell").first.click()
    page.evaluate(STOPWATCH)


def time_moves(page: Page, random: Random, name: str) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_ms() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(m["value"] for m in metrics if m["name"] == "TaskDuration"))

    handled, painted = [], []
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    for _ in range(TIMED):
        page.keyboard.press(random.choice(ARROWS))
        page.evaluate(AFTER_THE_FRAME)
        digit = random.randint(1, 9)
        before = busy_ms()
        page.keyboard.down(key := random.choice([f"Digit{digit}"] * 3 + ["u", "Delete"]))
        handled.append(page.evaluate(AFTER_THE_FRAME))
        painted.append(busy_ms() - before)
        page.keyboard.up(key)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()
    print(f"{name}: {_spread(handled)} (target {MILLISECONDS} ms)")
    print(f"  with painting: {_spread(painted)}")


def _spread(times: list[float]) -> str:
    return f"median {median(times):.1f} ms, 95% within {quantiles(times, n=20)[-1]:.1f} ms"


def play_on(page: Page, random: Random) -> None:
    """Notes, and digits that are taken back, so that the board stays full of notes."""
    while page.evaluate(MOVES_SAVED) < LONG_GAME:
        keys = []
        for _ in range(50):
            digit = str(random.randint(1, 9))
            keys += [(random.choice(ARROWS), False), (digit, True), (digit, False), (digit, False)]
        page.evaluate(PRESS_ALL, keys)
    page.keyboard.press("f")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium(), args=["--disable-gpu"]) as browser,
    ):
        page = browser.new_page(
            base_url=server.url, locale="en", viewport={"width": 390, "height": 844}
        )
        random = Random(1)
        weigh(page)
        start_killer(page)
        time_moves(page, random, "A new game")
        play_on(page, random)
        time_moves(page, random, f"After {LONG_GAME} moves")
        page.goto("/api/health")
        page.evaluate(BARE_TABLE)
        page.evaluate(STOPWATCH)
        time_moves(page, random, "A bare table")


if __name__ == "__main__":
    main()
