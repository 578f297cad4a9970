import pytest

from scripts.languages.play import PseudoPlay
from tests.random_play import TABLES


@pytest.mark.parametrize("table", TABLES)
def test_whatever_people_do_nothing_breaks_leaks_or_stays_english_and_undo_and_replay_hold(tmp_path, table):
    game = PseudoPlay(tmp_path / "game.db", table, seed=1926)
    try:
        game.play(150)
        assert len(game.keeper.log) > 50
        assert not (english := game.unmarked.report()), "\n".join(english)
    finally:
        game.database.close()
