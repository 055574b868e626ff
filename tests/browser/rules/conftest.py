import pytest

LOAD = """async () => {
  const base = document.querySelector("script[type=module]").src.replace("main.js", "");
  const names = `actions alike candidates clashes expert game grid help hint looking-back moves
    notes own-cages state sums`;
  const others = ["saves/format", "saves/migration"];
  const paths = [...names.split(/\\s+/).map((name) => `game/${name}`), ...others];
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
