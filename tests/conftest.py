from pathlib import Path

import pytest
from hypothesis import settings

pytest_plugins = ["tests.serving.fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--published",
        type=Path,
        metavar="FOLDER",
        help="a folder with other people's puzzles/ and formats/, to check against as well",
    )
    parser.addoption(
        "--other-browsers",
        action="store_true",
        help="play in Firefox and WebKit too (Linux)",
    )
    parser.addoption(
        "--released",
        type=Path,
        metavar="CHECKOUT",
        help="the source of the last release, to write a browser profile that is then opened",
    )
    parser.addoption(
        "--install",
        metavar="PYTHON",
        help="build the wheel, and try it in a new environment of this Python (Linux or macOS)",
    )


@pytest.fixture(scope="session")
def published(request):
    folder = request.config.getoption("--published")
    if folder is None:
        pytest.skip("needs --published=FOLDER")
    return folder.resolve()
