import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driver import PATIENCE_MS, Tab, launch_options
from tests.serving.programs import headless_shell

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    with playwright.chromium.launch(**launch_options(headless_shell)) as running:
        yield running


@pytest.fixture
def new_tab(browser, server):
    """Makes a tab on a new device. Any uncaught error or breach of the CSP in it fails the test."""
    contexts, errors = [], []

    def make(on=server, **options):
        defaults = {"locale": "en-GB", "service_workers": "block", "reduced_motion": "reduce"}
        context = browser.new_context(**{"base_url": on.url, **defaults, **options})
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: errors.append(event.error.stack))
        context.on("console", lambda m: "Content Security" in m.text and errors.append(m.text))
        contexts.append(context)
        return Tab(context.new_page(), on)

    yield make
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def tab(new_tab):
    return new_tab()


@pytest.fixture
def page(tab):
    return tab.page
