"""Lines that answer what is waiting, attack and cast."""

import pytest

from lanthorn import Refusal
from lanthorn.play.magic.learning import LearnSpell
from lanthorn.play.magic.library import DefineSpell, Spell
from lanthorn.play.sanity.rolls import AskSanity


def titles(person):
    return [prompt["title"] for prompt in person.prompts]


@pytest.fixture
def failed(game):
    """Ada has rolled 60 against 50, with 50 Luck."""
    game.set(game.ann.character, Listen=50, Luck=50)
    game.ann.say(".ra Listen", [60])
    return game


@pytest.mark.parametrize(("line", "left"), [("/luck", 40), ("/luck hard", 15), ("/luck 35", 15), ("/LUCK Extreme", 0)])
def test_luck_buys_the_least_that_helps_unless_more_is_named(failed, line, left):
    failed.ann.say(line)
    assert (failed.ann.sheet.luck, failed.ann.prompts) == (left, [])


def test_a_price_that_buys_nothing_is_refused_with_those_that_do(failed):
    with pytest.raises(Refusal, match="/luck 10, /luck 35 or /luck 50"):
        failed.ann.say("/luck 12")


def test_a_push_says_how_and_cannot_be_made_twice(failed):
    failed.ann.say("/push I press my ear to the door", [70])
    assert "I press my ear to the door" in failed.bob.log[-1]
    assert "pushed" in failed.bob.log[-1]
    with pytest.raises(Refusal, match="no roll that is waiting"):
        failed.ann.say("/push harder")


def test_only_the_roller_and_the_keeper_let_a_roll_stand(failed):
    with pytest.raises(Refusal, match="not yours to play"):
        failed.bob.say("/stand @Ada")
    failed.keeper.say("/stand @Ada")
    assert (failed.ann.sheet.luck, failed.ann.prompts) == (50, [])


def test_in_the_hack_a_push_rolls_again_for_stress(new_game):
    game = new_game("hack")
    game.ann.say(".ra Stealth", [90])
    game.ann.say("/push on tiptoe", [5])
    assert any("d2" in line for line in game.ann.log[-2:])
    assert "on tiptoe" in game.ann.log[-1]


@pytest.mark.parametrize(
    "line", [".ra Listen", ".ra 聆听", ".ra hard Listen", ".ra Listen 50", "/r Listen at the door"]
)
def test_a_check_answers_the_request_for_it_on_the_keepers_terms(game, line):
    game.set(game.ann.character, Listen=50)
    game.keeper.say("/ask hard Listen")
    game.ann.say(line, [40])
    assert "Hard, needs 25" in game.ann.log[-1]
    assert ("at the door" in game.ann.log[-1]) == ("at the door" in line)
    assert "Roll Hard Listen" not in titles(game.ann)
    assert titles(game.bob) == ["Roll Hard Listen"]


@pytest.mark.parametrize(
    "line", [".ra Dodge", ".ra extreme Listen", ".ra Listen 80", "/gmroll Listen", ".ra Listen+10"]
)
def test_another_roll_leaves_the_request_open(game, line):
    game.keeper.say("/ask hard Listen")
    game.ann.say(line, [40])
    assert "Roll Hard Listen" in titles(game.ann)


def test_a_blind_request_stays_blind_when_it_is_typed(game):
    game.keeper.press({"command": {"type": "ask-roll", "trait": "Listen", "secrecy": "blind"}})
    game.ann.say(".ra Listen", [37])
    assert "37" in game.keeper.log[-1]
    assert not any("37" in line for line in game.ann.log)


def test_a_typed_sanity_roll_answers_the_request_for_the_same_loss(any_game):
    any_game.keeper.do(AskSanity("0/1d6"))
    any_game.ann.say(".sc 0/1D6", [2])
    assert not any("Sanity" in title for title in titles(any_game.ann))
    any_game.bob.say(".sc 0/1d20", [2])
    assert any("Sanity" in title for title in titles(any_game.bob))


def test_an_attack_names_its_target_and_perhaps_a_part_of_a_weapons_name(game):
    game.npc("Ghoul")
    gun = game.bob.sheet.weapons[0].name
    with pytest.raises(Refusal, match="Say who is attacked"):
        game.bob.say("/attack")
    with pytest.raises(Refusal, match=f"no weapon called “axe”. Try .*{gun}"):
        game.bob.say("/attack @Ghoul axe")
    with pytest.raises(Refusal, match="not yours to play"):
        game.bob.say("/attack @Ghoul @Ada")
    game.keeper.say("/attack @Ghoul @Ada with unarm")
    assert titles(game.ann) == ["Ghoul attacks Ada Marsh"]
    assert "Unarmed" in game.ann.log[-1]


def test_a_spell_that_is_not_known_is_refused_like_one_that_does_not_exist(game):
    game.keeper.do(DefineSpell("Call the Tide", "2"))
    refusals = []
    for name in ("Tide", "Wind"):
        with pytest.raises(Refusal) as refused:
            game.ann.say(f"/cast {name}")
        refusals.append(str(refused.value).replace(name, ""))
    assert refusals[0] == refusals[1]

    game.keeper.do(LearnSpell(game.state.all(Spell)[0].id, game.ann.character, "known"))
    before = game.ann.sheet.mp
    game.ann.say("/cast tide", [2])
    assert game.ann.sheet.mp == before - 2
