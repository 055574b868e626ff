import pytest

LOAD = """async () => {
  const base = document.querySelector("script[type=module]").src.replace("main.js", "");
  const names = ["candidates", "clashes", "entry", "game", "grid", "hint", "moves", "sums"];
  const paths = [...names.map((name) => `game/${name}`), "saves/format"];
  Object.assign(window, ...(await Promise.all(paths.map((path) => import(`${base}${path}.js`)))));
}"""


@pytest.fixture(scope="session")
def rules(browser, server):
    """Evaluates JavaScript where the exports of the pure modules are global names."""
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.route("**/main.js", lambda route: route.abort())
        page.goto(server.url)
        page.evaluate(LOAD)
        yield page.evaluate
