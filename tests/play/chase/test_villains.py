"""Pulp's Luck spends, where the track keeps people apart."""

import pytest

from lanthorn.play.chase.starting import JoinChase
from lanthorn.play.fight.attacks import Attack
from lanthorn.play.pulp.opponents import SetRank


@pytest.fixture
def pursuit(new_pursuit):
    """The ghoul is a villain, two locations behind Ada and Sal."""
    pursuit = new_pursuit("pulp")
    pursuit.keeper.do(SetRank(pursuit.ghoul, "villain"))
    pursuit.game.set(pursuit.ghoul, Luck=20)
    pursuit.start(with_sal=True)
    return pursuit


def test_only_a_mook_at_the_villains_location_can_take_a_hit(pursuit):
    for name, location in (("Near", 1), ("Far", 2)):
        mook = pursuit.game.npc(name)
        pursuit.keeper.do(SetRank(mook))
        pursuit.keeper.do(JoinChase((mook,), location=location), [40])
    pursuit.keeper.say("/damage 2 @Ghoul")
    assert pursuit.keeper.options == ["Look out, Master! Near: 20 Luck", "Take it"]


def test_a_second_blow_is_offered_only_at_those_within_reach(pursuit):
    pursuit.put(pursuit.ada, 0)
    pursuit.keeper.do(Attack(pursuit.ada, character=pursuit.ghoul, overrule=True))
    pursuit.ann.answer("Dodge", [90, 90])
    assert [each for each in pursuit.keeper.options if each.startswith("Attack")] == ["Attack Ada Marsh: 10 Luck"]
