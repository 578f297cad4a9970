import pytest

from lanthorn.play.characters.masks import MaskCharacter
from lanthorn.play.characters.roster import ShowCharacter
from lanthorn.play.chase.moves import BreakBarrier, HideFromChase, MoveAhead
from lanthorn.play.chase.rulings import EndChase, LeaveChase, SetChaseLimits
from lanthorn.play.chase.starting import StartChase
from lanthorn.play.chase.sudden import CallForHazard
from lanthorn.play.fight.attacks import Attack
from lanthorn.play.fight.rounds import EndFight, NextRound, StartFight
from lanthorn.play.fight.turns import TakeTurn
from lanthorn.play.prompts import Answer, Cancel
from lanthorn.play.splitting.commands import Reunite, SplitParty
from lanthorn.refusal import Refusal
from tests.random_taps import aimed
from tests.table import EVERY_TABLE


@pytest.mark.parametrize(("preset", "harm"), EVERY_TABLE)
def test_a_typed_chase_runs_over_a_hazard_to_safety_under_any_rules(new_pursuit, preset, harm):
    pursuit = new_pursuit(preset, harm=harm)
    pursuit.keeper.say("/chase @Ada from @Ghoul", [40])
    pursuit.ann.answer("Roll", [40])
    pursuit.block(3, damage="1D6")
    pursuit.block(4, None)
    pursuit.keeper.do(SetChaseLimits(3, refuge=5))
    pursuit.take(pursuit.ann, "Rush through", [90, 1, 2])  # Nothing is pushed, or rolled again.
    assert pursuit.ann.prompts == []
    assert pursuit.told("Ada Marsh takes 2 damage" if harm == "hit-points" else "bruise")
    pursuit.take(pursuit.keeper, "Move on")
    assert (pursuit.fight["round"], pursuit.fight["now"]) == (2, pursuit.ghoul)  # Her one action was owed.
    pursuit.take(pursuit.keeper, "Move on")
    pursuit.take(pursuit.ann, "Move on")
    assert pursuit.bob.log[-2:] == ["Ada Marsh gets away.", "The chase is over."]
    assert pursuit.fight is pursuit.seen_by(pursuit.keeper) is None


def test_a_line_that_does_not_say_who_runs_from_whom_is_refused(pursuit):
    for line in ("/chase", "/chase @Ada @Ghoul", "/chase @Ada from", "/chase @Ada fast from @Ghoul"):
        with pytest.raises(Refusal, match="Say who runs from whom"):
            pursuit.keeper.say(line)


def test_each_offer_has_its_price_and_its_odds(pursuit):
    pursuit.start()
    pursuit.put(pursuit.ada, move=10)
    assert pursuit.offers(pursuit.ann) == {"Move on": "1 action", "Run 3 locations": "3 actions"}
    pursuit.block(3, skill="Climb")
    assert pursuit.offers(pursuit.ann) == {
        "Rush through": "1 action · 50% to pass",
        "Take care": "2 actions · 75% to pass",
        "Take great care": "3 actions · 88% to pass",
    }
    assert pursuit.offers(pursuit.bob) == {}


def test_a_barrier_stops_whoever_fails_and_stays_until_it_is_broken(pursuit):
    pursuit.start()
    pursuit.put(pursuit.ada, actions=4)
    pursuit.block(3, "barrier", "Door", skill="Climb", hp=5)
    pursuit.take(pursuit.ann, "Get past", [90])
    pursuit.take(pursuit.ann, "Break it", [3])
    assert (pursuit.at(pursuit.ada), pursuit.offers(pursuit.ann)["Break it"]) == (2, "1 action · 67% to break it")
    pursuit.take(pursuit.ann, "Break it", [2])
    with pytest.raises(Refusal, match="nothing here that can be broken"):
        pursuit.ann.do(BreakBarrier())
    pursuit.take(pursuit.ann, "Move on")
    assert pursuit.at(pursuit.ada) == 3


def test_luck_and_real_dice_reach_a_hazard_and_it_waits_through_a_restart(new_pursuit):
    pursuit = new_pursuit("basic", typed_dice=True)
    pursuit.start()
    pursuit.game.set(pursuit.ada, Luck=30)
    pursuit.block(3, skill="Climb")
    pursuit.ann.do(MoveAhead(dice=(55,)))
    pursuit.game.restart()
    with pytest.raises(Refusal, match="has to settle"):
        pursuit.keeper.do(NextRound())
    pursuit.ann.answer("Spend 5 Luck")
    assert (pursuit.at(pursuit.ada), pursuit.fight["now"]) == (3, pursuit.ghoul)
    pursuit.game.undo()
    assert (pursuit.at(pursuit.ada), pursuit.ann.sheet.luck) == (2, 30)


def test_whoever_throws_real_dice_at_a_hazard_throws_for_its_price_too(new_pursuit):
    pursuit = new_pursuit("basic", typed_dice=True)
    pursuit.start(length=1)
    pursuit.block(3, damage="1D6")
    pursuit.ann.do(MoveAhead(dice=(90,)))
    assert [(each["title"], each["detail"]) for each in pursuit.ann.prompts] == [
        ("Actions lost", "1D3"),
        ("Damage", "1D6"),
    ]
    pursuit.ann.do(Answer(pursuit.ann.prompts[1]["id"], "roll", dice=(4,)))
    assert pursuit.ann.sheet.hp == 8 and pursuit.fight
    pursuit.keeper.do(NextRound(overrule=True), [2])
    assert pursuit.told("Ada Marsh loses 2 actions") and pursuit.told("Ada Marsh gets away")


def test_a_second_tap_does_not_move_again(pursuit):
    pursuit.start()
    pursuit.put(pursuit.ada, move=10)
    tap = aimed(pursuit.ann, MoveAhead())
    pursuit.ann.do(tap)
    with pytest.raises(Refusal, match="just moved on"):
        pursuit.ann.do(tap)


def test_nobody_moves_before_the_speed_rolls_and_one_that_is_called_off_leaves_move_as_it_is(pursuit):
    pursuit.keeper.do(StartChase((), (pursuit.ghoul,)), [40])
    pursuit.ann.answer("Roll", [40])
    with pytest.raises(Refusal, match="speed rolls come first"):
        pursuit.ann.do(MoveAhead())
    pursuit.keeper.do(Cancel(pursuit.bob.prompts[0]["id"]))
    assert (pursuit.runner(pursuit.sal).move, pursuit.at(pursuit.sal)) == (8, 2)


def test_a_blow_takes_an_action_and_a_shared_location_and_nobody_runs_from_one_unanswered(pursuit):
    pursuit.start()
    with pytest.raises(Refusal, match="at another location"):
        pursuit.ann.do(Attack(pursuit.ghoul, "Unarmed"))
    pursuit.put(pursuit.ghoul, location=2, actions=3)
    pursuit.keeper.do(Attack(pursuit.ada, character=pursuit.ghoul, goal="hold"))
    with pytest.raises(Refusal, match="still waiting for an answer"):
        pursuit.ann.do(MoveAhead())
    pursuit.ann.answer("Dodge", [90, 30, 2])
    assert (pursuit.actions(pursuit.ghoul), pursuit.runner(pursuit.ada).owed) == (2, 2)
    with pytest.raises(Refusal, match="no attack left"):
        pursuit.keeper.do(Attack(pursuit.ada, character=pursuit.ghoul))
    pursuit.put(pursuit.ada, actions=2)
    assert list(pursuit.offers(pursuit.ann)) == ["Break free", "Attack", "Knock down"]
    pursuit.keeper.do(LeaveChase(pursuit.ada, "caught"))
    assert pursuit.ann.log[-2:] == ["Ada Marsh is caught.", "The chase is over."]


def test_a_shot_takes_an_action_or_a_penalty_die(pursuit):
    pursuit.arm(pursuit.ada)
    pursuit.start()
    pursuit.take(pursuit.ann, "Stop and shoot", [80])
    assert pursuit.fight["now"] == pursuit.ghoul
    pursuit.game.undo()
    pursuit.take(pursuit.ann, "Move on")
    assert pursuit.offers(pursuit.ann)["Shoot on the move"] == "No action · .32 revolver"
    pursuit.ann.do(Attack(pursuit.ghoul), [30, 40, 4])
    assert pursuit.told("on the move −1") and pursuit.game.sheet(pursuit.ghoul).hp == 8
    assert pursuit.fight["now"] == pursuit.ghoul


@pytest.mark.parametrize(("preset", "dice"), [("basic", [20, 90]), ("hack", [20])])
def test_a_quarry_out_of_sight_can_hide(new_pursuit, preset, dice):
    pursuit = new_pursuit(preset)
    pursuit.start()
    with pytest.raises(Refusal, match="still in a pursuer’s sight"):
        pursuit.ann.do(HideFromChase())
    pursuit.put(pursuit.ada, location=3)
    pursuit.take(pursuit.ann, "Hide", dice)
    assert pursuit.told("Ada Marsh hides") and pursuit.fight is None


def test_players_learn_nothing_of_the_track_beyond_their_sight_or_of_an_npcs_numbers(pursuit):
    pursuit.ghoul = pursuit.game.npc("Deep One", shown=False, Move=8)
    pursuit.keeper.do(MaskCharacter(pursuit.ghoul, "A shape"))
    pursuit.keeper.do(StartChase((pursuit.ghoul,), (pursuit.ada,), "open", route="a\nXyzzy: Climb\nb\nc"), [40])
    pursuit.ann.answer("Roll", [40])
    pursuit.put(pursuit.ghoul, actions=3)
    pursuit.keeper.do(MoveAhead(pursuit.ghoul))
    pursuit.keeper.do(MoveAhead(pursuit.ghoul), [20])
    (shape,) = (each for each in pursuit.seen_by(pursuit.ann)["runners"] if each["id"] == pursuit.ghoul)
    assert shape == {"id": pursuit.ghoul, "side": "quarry", "location": None, "details": []}
    assert not any(each in pursuit.ann.knowledge for each in ("Xyzzy", "Deep One", "A shape has Move"))
    pursuit.keeper.do(SetChaseLimits(4))
    assert "Xyzzy" in pursuit.ann.knowledge
    pursuit.keeper.do(ShowCharacter(pursuit.ghoul, False))
    assert pursuit.ghoul not in str(pursuit.seen_by(pursuit.ann))


def test_fleeing_offers_a_chase_and_those_who_stay_fight_on(pursuit):
    cultist = pursuit.game.npc("Cultist", DEX=40)
    pursuit.keeper.do(StartFight((pursuit.ghoul, cultist)))
    pursuit.ann.do(TakeTurn("flee"))
    assert pursuit.ann.prompts == []
    pursuit.keeper.answer("Only Ghoul", [40])
    pursuit.ann.answer("Roll", [40])
    pursuit.block(3, None)
    pursuit.ann.do(MoveAhead())
    pursuit.bob.do(Attack(cultist, "Unarmed"), [90, 90])
    pursuit.keeper.do(LeaveChase(pursuit.ada, "escaped"))
    assert pursuit.seen_by(pursuit.keeper) is None
    assert pursuit.fight["order"] == [pursuit.sal, cultist]


def test_a_chase_falls_back_into_a_fight_or_ends_with_it(pursuit):
    pursuit.start()
    pursuit.keeper.do(EndChase(in_a_fight=True))
    assert (pursuit.seen_by(pursuit.ann), pursuit.fight["order"]) == (None, [pursuit.ada, pursuit.ghoul])
    pursuit.game.undo()
    pursuit.keeper.do(EndFight())
    assert pursuit.seen_by(pursuit.ann) is pursuit.runner(pursuit.ada) is None


def test_a_chase_is_one_groups_own_and_goes_on_when_the_party_reunites(pursuit):
    pursuit.keeper.do(SplitParty((pursuit.ada,), "Roof"))
    pursuit.start()
    pursuit.ann.do(MoveAhead())
    assert pursuit.seen_by(pursuit.bob) is None and not pursuit.told("chase", pursuit.bob)
    pursuit.keeper.do(Reunite())
    assert [each["location"] for each in pursuit.seen_by(pursuit.bob)["runners"]] == [4, 1]


def test_the_sides_take_turns_to_call_for_a_sudden_hazard(pursuit):
    pursuit.start()
    pursuit.game.set(pursuit.ada, Luck=50)
    pursuit.ann.do(CallForHazard())
    pursuit.ann.answer("Roll", [30])
    pursuit.ann.answer("In front of Ghoul", text="A toppled bin")
    assert pursuit.seen_by(pursuit.bob)["locations"][1]["obstacle"]["name"] == "A toppled bin"
    with pytest.raises(Refusal, match="other side’s turn"):
        pursuit.bob.do(CallForHazard())
    pursuit.keeper.do(CallForHazard())
    pursuit.ann.answer("Roll", [80])
    assert (pursuit.ann.options, pursuit.keeper.options) == ([], ["In front of Ada Marsh", "Nowhere"])
