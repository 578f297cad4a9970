"""The warning that no way is left to a clue."""

import pytest

from lanthorn.play.checks.commands import RollCheck
from lanthorn.play.endings import EndStory
from lanthorn.play.module.clue_ways import ForgoClue, RuleOnWay
from lanthorn.play.module.live_actions import ReadLiveActions
from lanthorn.play.module.loading import LoadModule
from lanthorn.play.module.running import PlayCard
from lanthorn.play.scenes.commands import MakeScene
from lanthorn.scenario.behaviours import LiveCheck
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.shipped import shipped_module
from lanthorn.scenario.source import Source
from lanthorn.scenario.ways import routes_in

FERRY = """# The Ferry

## Deck

> [!scene] Deck
> Fog.

> [!map] Plan
> ![[plan.png]]

A Listen roll catches something.

> [!clue] Glove

## Hold

> [!scene] Hold
> Dark.

### Crates

A Listen roll does it here too.

> [!clue] Glove

## Pier

> [!scene] Pier
> Dawn.

## Clues

Each can be found twice.

> [!clue] Glove
> Small and wet.
"""


def load(game, text=FERRY, edits=None):
    game.keeper.do(LoadModule(Source("ferry", {"ferry.md": text}), edits))


@pytest.fixture
def aboard(game):
    load(game)
    game.keeper.do(PlayCard("scene/deck"))
    return game


def glove(game):
    (clue,) = game.keeper.view["clueWays"]["table"]["unfound"]
    return clue


def states(game):
    return [way["state"] for way in glove(game)["ways"]], glove(game)["warns"]


def ask(game, who, way):
    offer = ReadLiveActions(LiveCheck("Listen", card="clue/glove"), glove(game)["ways"][way]["section"])
    game.keeper.do(next(each for each in game.keeper.ask(offer).quick if each.label == who).command)


def fail(player):
    player.answer("Roll", [95])
    player.answer("Let it stand")


def test_the_keeper_is_warned_when_the_last_way_fails_and_told_what_is_left(aboard):
    aboard.keeper.do(PlayCard("scene/hold"))
    assert states(aboard) == (["passed-by", "open"], False)
    ask(aboard, "Ada Marsh", 1)
    aboard.ann.answer("Roll", [95])
    assert states(aboard) == (["passed-by", "open"], False)  # She may yet push it.
    aboard.ann.answer("Let it stand")
    aboard.restart()
    assert states(aboard) == (["passed-by", "failed"], True)
    assert [way["remark"] for way in glove(aboard)["ways"]] == [
        "Passed by. They could go back.",
        "Failed by Ada Marsh. Not tried by Sal Brandt.",
    ]
    assert "clueWays" not in aboard.ann.view

    aboard.undo()
    assert not glove(aboard)["warns"]
    aboard.ann.answer("Let it stand")
    aboard.keeper.do(PlayCard("scene/deck"))
    assert states(aboard) == (["open", "failed"], False)
    aboard.keeper.do(PlayCard("clue/glove", (aboard.bob.seat_id,)))
    assert aboard.keeper.view["clueWays"]["table"]["unfound"] == []


def test_a_way_stands_while_anybody_has_yet_to_roll_or_if_a_push_succeeds(aboard):
    ask(aboard, "Everyone", 0)
    fail(aboard.ann)
    assert states(aboard)[0][0] == "open"
    aboard.bob.answer("Roll", [95])
    aboard.bob.answer("Push", [2])
    assert glove(aboard)["ways"][0]["remark"] == "The roll succeeded, and you have not given it."
    for scene in ("hold", "pier"):
        aboard.keeper.do(PlayCard(f"scene/{scene}"))
    assert states(aboard) == (["passed-by", "passed-by"], True)


def test_a_roll_from_the_sheet_counts_where_it_is_made_until_the_modules_own_is(aboard):
    for skill, expected in (("Stealth", "open"), ("Listen", "failed")):
        aboard.ann.do(RollCheck(skill), [95])
        assert states(aboard)[0] == ["open", "open"]
        aboard.ann.answer("Let it stand")
        assert states(aboard)[0] == [expected, "open"]
    aboard.keeper.do(PlayCard("scene/hold"))
    aboard.ann.do(RollCheck("Listen"), [1])
    assert glove(aboard)["ways"][1]["remark"] == "The roll succeeded, and you have not given it."
    ask(aboard, "Sal Brandt", 1)
    fail(aboard.bob)
    assert states(aboard) == (["failed", "failed"], True)


def test_a_place_is_not_left_while_one_group_is_there(aboard):
    aboard.keeper.say("/split Below @Ada")
    aboard.keeper.do(PlayCard("scene/hold"))
    assert states(aboard)[0] == ["open", "open"]


def test_a_map_or_a_scene_made_on_the_spot_does_not_move_the_party(aboard):
    aboard.keeper.do(PlayCard("scene/hold"))
    aboard.keeper.do(PlayCard("scene/deck"))
    for other in (PlayCard("map/plan"), MakeScene("A dream")):
        aboard.keeper.do(other)
        assert states(aboard)[0] == ["open", "passed-by"]


def test_the_keeper_has_the_last_word_and_it_outlasts_an_edit(aboard):
    ask(aboard, "Ada Marsh", 0)
    fail(aboard.ann)
    aboard.keeper.do(RuleOnWay(glove(aboard)["ways"][1]["id"], "passed-by"))
    load(aboard, FERRY.replace("Fog.", "Mist."), aboard.keeper.view["module"]["table"]["revision"])
    assert states(aboard) == (["failed", "passed-by"], True)
    aboard.keeper.do(ForgoClue("clue/glove"))
    assert states(aboard) == (["failed", "passed-by"], False)


def test_with_no_scenes_a_section_is_left_when_a_card_of_another_is_played(game):
    text = "# A\n## Hall\n> [!read-aloud] Hall\n> Dust.\n\nGive them [[#Handout 1: Note]].\n"
    load(game, text + "## Attic\n> [!read-aloud] Attic\n> Bats.\n## Handout 1: Note\n> Run.\n")
    for card, expected in (("hall", (["open"], False)), ("attic", (["passed-by"], True))):
        game.keeper.do(PlayCard(f"read-aloud/{card}"))
        assert states(game) == expected


@pytest.mark.parametrize("end", [PlayCard("ending/home"), EndStory(overrule=True)])
def test_no_clue_is_missed_once_the_story_is_over(game, end):
    load(game, FERRY.replace("> Dawn.\n", "> Dawn.\n\n> [!ending] Home\n> Dry land.\n"))
    for scene in ("deck", "hold", "pier"):
        game.keeper.do(PlayCard(f"scene/{scene}"))
    assert glove(game)["warns"]
    game.keeper.do(end)
    assert not glove(game)["warns"]


def test_giving_one_handout_of_an_appendix_does_not_pass_by_the_others(aboard):
    appendix = "> [!handout] Ticket\n> Single.\n\n> [!handout] Log\n> Calm.\n"
    load(aboard, f"{FERRY}\n{appendix}", aboard.keeper.view["module"]["table"]["revision"])
    for card in ("handout/ticket", "scene/hold"):
        aboard.keeper.do(PlayCard(card))
    assert [each["warns"] for each in aboard.keeper.view["clueWays"]["table"]["unfound"]] == [False, False]


def test_the_shipped_module_has_three_ways_to_each_thing_that_must_be_learnt():
    ways = routes_in(read_module(shipped_module().source)).ways
    needed = ("midnight", "three-answers", "where-miriam-went", "it-cannot-bear-its-own-voice")
    assert [len(ways[f"clue/{each}"]) for each in needed] == [3, 3, 3, 3]
    assert [way.traits for way in ways["handout/the-night-log"]] == [("Charm", "Persuade"), ("Locksmith",)]
