import pytest

from tests.random_play import TABLES, RandomPlay


@pytest.mark.parametrize("table", TABLES)
def test_whatever_people_do_nothing_breaks_or_leaks_and_undo_and_replay_hold(tmp_path, table):
    game = RandomPlay(tmp_path / "game.db", table, seed=1926)
    try:
        game.play(150)
        assert len(game.keeper.log) > 50
    finally:
        game.database.close()
