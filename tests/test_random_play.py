import pytest

from scripts.languages.play import PseudoPlay
from tests.random_chases import RandomChases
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


class PseudoChases(RandomChases, PseudoPlay):
    pass


def test_the_same_holds_in_one_chase_after_another(tmp_path):
    game = PseudoChases(tmp_path / "game.db", "basic", seed=1926)
    try:
        game.play(80)
        assert any("moves on" in line for line in game.keeper.log)
        assert not (english := game.unmarked.report()), "\n".join(english)
    finally:
        game.database.close()
