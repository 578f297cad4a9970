"""What holds for a fight under every preset and both kinds of harm."""

import random
from contextlib import suppress

import pytest

from lanthorn import Refusal
from lanthorn.game.serialisation import encode, read_client_message
from lanthorn.play.characters.details import SetCondition
from lanthorn.play.characters.roster import CopyCharacter, RemoveCharacter
from lanthorn.play.clock import PassTime
from lanthorn.play.fight.attacks import Attack
from lanthorn.play.fight.rounds import StartFight
from lanthorn.play.fight.state import fight_is_on
from lanthorn.play.harm.wounds import Wounds
from lanthorn.play.importing.feature import ImportCharacters, IncomingCharacter
from lanthorn.play.prompts import Answer
from lanthorn.rules.sheet import Sheet
from lanthorn.table import Character, Command
from lanthorn.table.deciding import decide
from lanthorn.table.view_tracker import ViewTracker
from tests.table import EVERY_TABLE, answers, plain


@pytest.fixture(params=EVERY_TABLE, ids=" with ".join)
def brawl(request, new_brawl):
    preset, harm = request.param
    return new_brawl(preset, harm=harm, typed_dice=True)


def failed_dodge(brawl):
    """The dice by which Ada fails to dodge a punch."""
    return [80] if brawl.game.state.settings.harm == "wounds" else [80, 40, 2]


def is_harmed(brawl, character):
    return brawl.hp(character) < 12 or brawl.game.state.get(Wounds, character) is not None


def test_an_attack_outlives_a_restart_and_each_step_is_undone(brawl):
    before = plain(brawl.ann.view)
    brawl.cultist_attacks()
    brawl.game.restart()
    waiting = plain(brawl.ann.view)
    brawl.ann.answer("Dodge", failed_dodge(brawl))
    assert is_harmed(brawl, brawl.ada)
    for earlier in (waiting, before):
        brawl.game.restart()
        brawl.game.undo()
        assert brawl.ann.view == earlier


@pytest.mark.parametrize("who", ["ann", "keeper"])
def test_the_player_or_the_keeper_answers_with_real_dice(brawl, who):
    brawl.cultist_attacks()
    getattr(brawl, who).do(Answer(brawl.ann.prompts[0]["id"], _dodge(brawl), dice=tuple(failed_dodge(brawl))))
    assert is_harmed(brawl, brawl.ada)


def _dodge(brawl):
    return next(each["command"]["option"] for each in brawl.ann.prompts[0]["actions"] if each["label"] == "Dodge")


def test_a_player_who_types_a_hit_throws_the_damage_too(brawl):
    brawl.arm(brawl.ada, ".38 revolver")
    brawl.ann.do(Attack(brawl.cultist, ".38 revolver", dice=(40,)))
    if brawl.game.state.settings.harm == "hit-points":
        brawl.ann.answer("Roll damage", [3])
    assert is_harmed(brawl, brawl.cultist)


def test_turns_go_by_dex_with_drawn_guns_first_and_the_round_turns_by_itself(brawl):
    brawl.start()
    assert brawl.fight["order"] == [brawl.ada, brawl.sal, brawl.cultist]
    with pytest.raises(Refusal, match="It is Ada Marsh’s turn"):
        brawl.bob.do(Attack(brawl.cultist))
    brawl.move(brawl.bob, brawl.sal, "Draw a gun")
    brawl.move(brawl.bob, brawl.sal, "End the turn")
    brawl.move(brawl.ann, brawl.ada, "Wait")
    assert (brawl.fight["order"], brawl.fight["now"]) == ([brawl.sal, brawl.cultist, brawl.ada], brawl.cultist)
    brawl.move(brawl.ann, brawl.ada, "End the turn")
    with pytest.raises(Refusal, match="no turn left"):
        brawl.ada_attacks()
    brawl.cultist_attacks()
    assert brawl.fight["round"] == 1
    brawl.ann.answer("Dodge", failed_dodge(brawl))
    assert (brawl.fight["round"], brawl.fight["now"]) == (2, brawl.sal)


def test_the_only_foe_in_sight_is_ticked_already(brawl):
    brawl.game.npc("Lurker", shown=False)
    brawl.keeper.tap("Start a fight")
    assert brawl.fight["order"] == [brawl.ada, brawl.sal, brawl.cultist]
    brawl.game.undo()
    brawl.game.npc("Bystander")
    brawl.keeper.tap("Start a fight")
    assert brawl.fight["order"] == [brawl.ada, brawl.sal]


def test_six_cultists_enter_and_attack_as_one(brawl):
    brawl.arm(brawl.cultist, "Small knife")
    brawl.keeper.do(CopyCharacter(brawl.cultist, 5))
    brawl.keeper.tap("Start a fight", characters=[brawl.cultist])
    brawl.move(brawl.ann, brawl.ada, "End the turn")
    brawl.move(brawl.bob, brawl.sal, "End the turn")
    assert brawl.fight["together"][0]["label"] == "All 6 attack"
    brawl.keeper.press(brawl.fight["together"][0], like=brawl.arm_view(brawl.cultist, "Unarmed")["attack"]["command"])
    assert (len(brawl.ann.prompts), len(brawl.bob.prompts)) == (3, 3)
    assert not brawl.told("attacks Ada Marsh · Small knife")


def test_a_hidden_attacker_is_never_named_or_waited_for(brawl):
    lurker = brawl.game.npc("Lurker", shown=False, DEX=999, Brawl=47)
    brawl.arm(lurker, "Rapier")
    brawl.keeper.do(StartFight((lurker,), reveal=False))
    assert brawl.ann.view["fight"]["table"]["now"] == brawl.ada
    brawl.keeper.do(Attack(brawl.ada, "Unarmed", lurker))
    assert brawl.ann.prompts[0]["title"] == "Something unseen attacks Ada Marsh"
    assert lurker not in brawl.ann.knowledge
    brawl.ann.answer("Dodge", failed_dodge(brawl))
    brawl.keeper.do(Attack(brawl.sal, "Rapier", lurker, overrule=True))
    assert not any(secret in brawl.ann.knowledge + brawl.bob.knowledge for secret in ("Lurker", lurker, "(Brawl) 47"))
    assert "Rapier" not in str([brawl.bob.prompts, brawl.bob.log])


@pytest.mark.parametrize("ending", ["the fight ends", "time passes", "the attacker is removed"])
def test_an_attack_that_waits_is_dropped_when(brawl, ending):
    brawl.cultist_attacks()
    if ending == "the fight ends":
        brawl.keeper.tap("End the fight")
    else:
        brawl.keeper.do(PassTime() if ending == "time passes" else RemoveCharacter(brawl.cultist))
    assert brawl.ann.options == []
    assert fight_is_on(brawl.game.state) == (ending == "the attacker is removed")


def test_whatever_is_tapped_in_a_fight_is_done_or_refused(brawl):
    chance, keeper = random.Random(7), brawl.keeper.seat
    for character in (brawl.ada, brawl.cultist):
        for weapon in (".45 submachine gun", "12-gauge shotgun", "Thrown rock"):
            brawl.arm(character, weapon)
        brawl.game.set(character, Luck=60, HP_max=40, HP=40)
    brawl.start()
    table, done = brawl.game.state, 0
    for step in range(80):
        view = plain(ViewTracker().open(table, keeper))
        actions = [action for prompt in view.get("prompts", {}).values() for action in answers(prompt)] or [
            *(arm["attack"] for arms in view["arms"].values() for arm in arms["arms"]),
            *(move for each in view.get("fighters", {}).values() for move in each.get("moves", ())[:3]),
        ]
        filled = {"target": chance.choice(list(view["arms"])), "text": "hold", "bullets": chance.choice([None, 9])}
        sent = chance.choice(actions)["command"] | filled | {"id": f"tap {step}", "overrule": True}
        with suppress(Refusal):
            batch = decide(
                table, keeper, read_client_message(Command, encode(sent)), None, lambda n: chance.randint(1, n), 0
            )
            table, done = table.fold(batch.changes), done + 1
            assert all(str(entry.event.words()) for entry in batch.entries)
    assert done > 40


def test_a_creature_with_two_attacks_and_no_characteristics_fights_and_is_hurt(brawl):
    brawl.keeper.do(ImportCharacters((IncomingCharacter(Sheet("Blob", hp=12, attacks=2)),), "npc", shown=True))
    blob = brawl.game.state.all(Character)[-1].id
    brawl.keeper.tap("Several NPCs attack", characters=[blob])
    assert (len(brawl.ann.prompts), len(brawl.bob.prompts)) == (1, 1)
    brawl.damage(blob, 7)
    assert is_harmed(brawl, blob)


@pytest.mark.parametrize("who", ["cultist", "ada"])
def test_an_attack_that_waits_comes_to_nothing_when_either_party_dies(brawl, who):
    brawl.cultist_attacks()
    brawl.keeper.do(SetCondition("dead", True, getattr(brawl, who)))
    assert brawl.ann.options == []
    brawl.keeper.tap("Next round")
    brawl.keeper.do(SetCondition("dead", False, getattr(brawl, who)))
    assert brawl.ann.options == []


def test_all_attacking_only_the_dead_is_refused(game):
    command = {"type": "attack-together", "characters": [game.npc("Ghoul")], "targets": [game.ann.character]}
    game.keeper.say("/damage 50 @Ada")
    with pytest.raises(Refusal, match="Choose whom they attack"):
        game.keeper.press({"command": command})
