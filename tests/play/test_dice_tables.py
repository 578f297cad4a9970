"""Rolling on a module's tables."""

import pytest

from lanthorn.play.module.dice_tables import RollOnTable
from lanthorn.play.module.loading import LoadModule, module_in
from lanthorn.refusal import Refusal
from lanthorn.scenario.model import TableBlock
from lanthorn.scenario.source import Source
from tests.scenario.reading import parts

WEATHER = """\
| 1D6 | Weather | 1D6 | Weather |
|-|-|-|-|
| 1-2 | Rain | 4-5 | Fog. GM note: it breathes. |
| 3 | Hail | | |
"""


@pytest.fixture
def table(game):
    source = Source("moor", {"moor.md": WEATHER})
    game.keeper.do(LoadModule(source))
    return next(parts(module_in(source).sections, TableBlock)).id


def test_a_secret_roll_shows_the_keeper_the_whole_row(game, table):
    heard = game.ann.log
    game.keeper.do(RollOnTable(table), dice=[4])
    assert "Fog. GM note: it breathes" in game.keeper.log[-1]
    assert game.ann.log == heard


def test_an_open_roll_shows_everyone_the_row_without_its_notes(game, table):
    game.keeper.do(RollOnTable(table, secret=False), dice=[5])
    assert "Fog" in game.ann.log[-1]
    assert "breathes" not in game.ann.knowledge


def test_a_total_that_has_no_row_is_said_to_have_none(game, table):
    game.keeper.do(RollOnTable(table), dice=[6])
    assert "says nothing of this total" in game.keeper.log[-1]


def test_a_table_that_was_edited_away_is_not_rolled(game, table):
    with pytest.raises(Refusal, match="no longer"):
        game.keeper.do(RollOnTable(f"not {table}"))
