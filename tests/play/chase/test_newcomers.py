import pytest

from lanthorn.play.chase.starting import JoinChase, StartChase
from lanthorn.play.module.loading import LoadModule
from lanthorn.refusal import Refusal
from lanthorn.rehearsal.chase.script import ChaseOptions
from lanthorn.rules.chase.runner import Runner
from lanthorn.scenario.source import Source
from lanthorn.table import Character

KENNEL = "## Hound\n\n> [!known-as] A dog\n\nSTR 80 CON 65 SIZ 65 DEX 65 POW 65 HP 13 Move 11"


@pytest.fixture
def game(game):
    game.keeper.do(LoadModule(Source("kennel", {"kennel.md": KENNEL})))
    return game


def offered(game, label="Start a chase"):
    form = next(each for each in game.keeper.view["actions"]["table"]["actions"] if each["label"] == label)
    return {each["label"]: each["value"] for each in form["fields"][0].get("newcomers", ())}


def npcs(game):
    return [each for each in game.state.all(Character) if not each.is_investigator]


def test_a_modules_npc_comes_to_the_table_masked_by_giving_chase_and_one_undo_takes_both_back(game):
    game.keeper.do(StartChase(pursuers=(offered(game)["Hound"],)), [40])
    (hound,) = npcs(game)
    assert (hound.name, game.state.get(Runner, hound.id).move) == ("A dog", 11)
    assert "A dog enters the story." in game.ann.log and "Hound" not in game.ann.knowledge
    assert list(offered(game, "Bring into the chase")) == ["Somebody"]
    game.undo()
    assert npcs(game) == [] and list(offered(game)) == ["Hound", "Somebody"]


def test_the_party_can_chase_somebody_at_a_table_with_no_npc_and_no_module(any_game):
    any_game.keeper.do(StartChase((offered(any_game)["Somebody"],)), [40])
    assert sorted(each.side for each in any_game.state.all(Runner)) == ["pursuer", "pursuer", "quarry"]
    assert [each.name for each in npcs(any_game)] == ["Somebody"]


def test_a_newcomer_can_join_late_but_not_be_on_both_sides(game):
    hound, somebody = offered(game).values()
    with pytest.raises(Refusal, match="Hound cannot be on both sides"):
        game.keeper.do(StartChase((hound,), (hound,)))
    game.keeper.do(StartChase(pursuers=(somebody,)), [40])
    game.keeper.do(JoinChase((hound,)), [40])
    assert [game.state.get(Runner, each.id).move for each in npcs(game)] == [8, 11]


def test_a_rehearsal_takes_a_newcomer_too(game):
    script = ChaseOptions(StartChase(pursuers=(offered(game)["Hound"],))).script(game.state)
    assert [each.sheet.name for each in script.cast if each.runner.side == "pursuer"] == ["Hound"]
