import pytest

from lanthorn.play.characters.roster import TakeReadyMade
from lanthorn.play.chase.starting import JoinChase, StartChase
from lanthorn.play.fight.rounds import StartFight
from lanthorn.play.module.loading import LoadModule
from lanthorn.play.splitting.commands import Reunite, SplitParty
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


def test_the_keeper_is_turned_to_the_group_for_which_they_start_a_chase(game):
    game.keeper.do(SplitParty((game.bob.character,), "Boathouse"))
    game.keeper.do(StartChase((game.ann.character,), (offered(game)["Hound"],)), [40])
    assert game.keeper.view["chase"]["table"] and not game.bob.view.get("chase")


@pytest.mark.parametrize("way", ["chase", "fight"])
@pytest.mark.parametrize("reunited", [True, False])
def test_whoever_comes_upon_a_chase_or_a_fight_sees_who_is_in_it_but_not_who_lies_hidden(game, way, reunited):
    game.keeper.do(TakeReadyMade("Ruth Okafor"))
    game.keeper.do(SplitParty((game.ann.character,), "Yard"))
    ghoul, lurker = game.npc("Ghoul", shown=False), game.npc("Lurker", shown=False)
    game.keeper.do(*((StartChase(pursuers=(ghoul,)), [40]) if way == "chase" else (StartFight((ghoul,)),)))
    game.keeper.do(StartFight((lurker,), party=False, reveal=False))
    assert "Ghoul" not in game.bob.knowledge
    game.keeper.do(Reunite() if reunited else SplitParty((game.bob.character,), "Yard"))
    assert ghoul in game.bob.view["fight"]["table"]["order"] and "Lurker" not in game.bob.knowledge
