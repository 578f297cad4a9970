"""Six examples, worked out from the rules and not from this code."""

import pytest

from lanthorn.play.chase.starting import JoinChase, StartChase
from lanthorn.play.fight.rounds import NextRound


def test_an_extreme_or_critical_speed_roll_adds_one_and_a_failure_takes_one(pursuit):
    for roll, move in ((1, 9), (12, 9), (13, 8), (60, 8), (61, 7), (100, 7)):
        pursuit.keeper.do(StartChase((pursuit.ada,), (pursuit.ghoul,)), [roll])
        assert pursuit.runner(pursuit.ghoul).move == move
        pursuit.game.undo()


def test_the_fastest_escapes_the_slowest_drops_out_and_the_rest_are_spaced_by_move(pursuit):
    moves = {"A": 10, "B": 8, "C": 7, "X": 9, "Y": 8, "Z": 6}
    a, b, c, x, y, z = (pursuit.game.npc(name, Move=move) for name, move in moves.items())
    pursuit.keeper.do(StartChase((a, b, c), (x, y, z)), [40] * 6)
    assert pursuit.told("A is too fast for every pursuer") and pursuit.runner(a) is None
    assert pursuit.told("Z is too slow") and pursuit.runner(z) is None
    assert [pursuit.at(each) for each in (y, x, c, b)] == [0, 1, 3, 4]
    assert [pursuit.actions(each) for each in (x, y, b, c)] == [3, 2, 2, 1]
    assert set(pursuit.fight["order"]) == {b, c, x, y}


def test_a_failed_hazard_is_crossed_and_the_lost_actions_are_owed(pursuit):
    pursuit.start()
    pursuit.put(pursuit.ada, location=4, move=10)
    pursuit.block(5)
    assert pursuit.actions(pursuit.ada) == 3
    pursuit.take(pursuit.ann, "Take care", [90, 80, 3])
    assert (pursuit.at(pursuit.ada), pursuit.actions(pursuit.ada)) == (5, 0)
    assert "owes 2 actions" in pursuit.ann.knowledge
    pursuit.keeper.do(NextRound())
    assert pursuit.actions(pursuit.ada) == 1


@pytest.mark.parametrize(("dice", "location", "build"), [([5, 5, 5, 6, 6], 3, 4), ([5, 5, 5, 5, 4], 2, 0)])
def test_a_car_goes_through_a_wall_or_is_wrecked_on_it(pursuit, dice, location, build):
    pursuit.drive()
    pursuit.block(3, "barrier", "Wall", hp=25)
    pursuit.take(pursuit.ann, "Ram it", dice)
    assert (pursuit.at(pursuit.ada), pursuit.runner(pursuit.ada).vehicle.build) == (location, build)
    assert pursuit.seen_by(pursuit.keeper)["halted"] == (build == 0)


def test_the_winner_of_a_ramming_takes_half_of_what_it_deals(pursuit):
    pursuit.drive()
    pursuit.put(pursuit.ghoul, location=2)
    pursuit.take(pursuit.ann, "Ram", [30, 80, 7, 7, 7, 7, 6])
    assert [pursuit.runner(each).vehicle.build for each in (pursuit.ghoul, pursuit.ada)] == [3, 4]
    pursuit.put(pursuit.ada, location=5, actions=0)
    pursuit.block(3)
    assert pursuit.offers(pursuit.keeper)["Rush through"] == "1 action · 25% to pass"


def test_a_slower_latecomer_gives_everybody_more_actions(pursuit):
    pursuit.game.set(pursuit.ghoul, Move=9)
    pursuit.start()
    assert [pursuit.actions(each) for each in (pursuit.ghoul, pursuit.ada)] == [2, 1]
    slow = pursuit.game.npc("Porter", Move=6)
    pursuit.keeper.do(JoinChase((slow,), "quarry"), [40])
    assert [pursuit.actions(each) for each in (pursuit.ghoul, pursuit.ada, slow)] == [4, 3, 1]
