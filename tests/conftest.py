import gc
import os
import sys
from functools import cache

import pytest
from hypothesis import settings

from lanthorn.rules.presets import GRADINGS

pytest.register_assert_rewrite("tests.serving", "tests.table", "tests.tunnels")

from tests.serving import new_server, process, server  # noqa: E402, F401
from tests.table import Game  # noqa: E402
from tests.tunnels import programs  # noqa: E402, F401

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each server, worker and command would compile everything again.
os.environ["LANTHORN_TUNNEL_PATH"] = ""  # No test can find a real cloudflared, ssh or tailscale to share through.

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def first_game(tmp_path_factory):
    """Each kind of table is begun once, and copied for every test."""

    @cache
    def begin(preset, prepare=None, **options):
        game = Game(tmp_path_factory.mktemp("first") / "game.db", preset, **options)
        if prepare:
            prepare(game)
        return game

    return begin


@pytest.fixture
def new_game(tmp_path, first_game):
    """Makes a `Game` from a preset and settings, and perhaps a function to `prepare` it."""
    games = []

    def make(preset="seventh", **options):
        games.append(first_game(preset, **options).copy(tmp_path / f"{len(games)}.db"))
        return games[-1]

    yield make
    for game in games:
        game.database.close()


@pytest.fixture
def game(new_game):
    """A 7th edition table."""
    return new_game()


@pytest.fixture(params=GRADINGS)
def any_game(request, new_game):
    """A table of each preset in turn."""
    return new_game(request.param)


def pytest_addoption(parser):
    parser.addoption("--plain-loop", action="store_true", help="Serve on asyncio's own loop, as Windows does.")


def pytest_configure(config):
    if config.getoption("--plain-loop"):
        sys.modules["uvloop"] = None  # So that it cannot be imported. `lanthorn` in serving.py passes this on.


def pytest_collection_modifyitems(items):
    """Once Playwright has started, its event loop runs in this thread to the end, and `asyncio.run` is refused."""
    items.sort(key=lambda item: "browser" in item.fixturenames)


def pytest_collection_finish():
    """Or each search for cycles would go through all the code and every collected test again."""
    gc.freeze()
    gc.set_threshold(20_000)
