import pytest

from lanthorn.play.module.feature import ReadModule, ReadNotes
from lanthorn.play.module.live_actions import ReadLiveActions
from lanthorn.play.module.loading import LoadModule, ReturnToModule
from lanthorn.play.module.running import AddModuleNpc, PlayCard, UntickCard
from lanthorn.play.scenes import current_scene
from lanthorn.play.scenes.commands import ShowScene
from lanthorn.refusal import Refusal
from lanthorn.scenario.behaviours import SectionLink
from lanthorn.scenario.model import TextSpan
from lanthorn.scenario.shipped import shipped_module
from lanthorn.scenario.source import Source
from lanthorn.table import Character
from lanthorn.table.deciding import decide
from tests.scenario.reading import parts

FERRY = """# The Vampire Ferry

> [!scene] The deck ^ghoul-deck
> Fog. %% The ghoul is below. %%

> [!read-aloud] Ghoulish bell
> A bell rings.

A Spot Hidden roll finds something.

> [!clue] A glove ^ghoul-glove
> Small and wet.

A Hard Listen roll hears breathing. A CON roll, or take 1D6 damage. SAN 1/1D8. Later they lose 1D4 Sanity.

## The Ghoul

STR 80 CON 70 SIZ 60 DEX 45 POW 75 HP 13

## Events

- They board
- The ghoul feeds
"""


def load(game, text=FERRY, edits=None):
    game.keeper.do(LoadModule(Source("ghoul", {"ghoul.md": text}), edits))


def progress(game):
    return game.keeper.view["module"]["table"]


def calls(game, words):
    spans = parts(game.keeper.ask(ReadModule()).sections, TextSpan)
    return game.keeper.ask(ReadLiveActions(next(span.does for span in spans if span.text == words)))


def call(game, words, whom, dice=()):
    game.keeper.do(next(action for action in calls(game, words).quick if action.label == whom).command, dice)


def test_players_get_what_is_played_and_nothing_else_of_the_module(any_game):
    load(any_game)
    for card in any_game.keeper.ask(ReadModule()).cards:
        any_game.keeper.do(PlayCard(card))
    any_game.keeper.do(AddModuleNpc("the-ghoul"))
    assert {"The deck", "Fog.", "A bell rings.", "The Keeper gives a clue."} <= set(any_game.ann.log)
    assert "ghoul" not in any_game.ann.knowledge.lower()
    assert "Vampire" not in any_game.ann.knowledge


@pytest.mark.parametrize("query", [ReadModule(), ReadNotes()])
def test_a_player_cannot_read_the_module(game, query):
    load(game)
    with pytest.raises(Refusal, match="Only the Keeper"):
        game.ann.ask(query)


def test_the_keeper_sees_who_has_a_clue_and_undo_takes_it_back(game):
    load(game)
    game.keeper.do(PlayCard("clue/ghoul-glove", (game.ann.seat_id,)))
    assert progress(game)["known_by"] == {"clue/ghoul-glove": [game.ann.seat_id]}
    assert "glove" not in game.bob.knowledge
    game.undo()
    assert progress(game)["known_by"] == {}


def test_a_map_can_be_prepared_unseen_and_is_then_shown_covered(game):
    game.keeper.do(LoadModule(shipped_module().source))
    game.keeper.do(PlayCard("map/the-well-room", prepare=True))
    assert "well room" not in game.ann.knowledge
    game.keeper.do(PlayCard("map/the-well-room"))
    assert current_scene(game.state).cover.covered
    assert game.ann.log[-1] == "The well room"


def test_a_prepared_map_is_ticked_when_it_is_shown_from_the_scene_tab(game):
    game.keeper.do(LoadModule(shipped_module().source))
    game.keeper.do(PlayCard("map/the-well-room", prepare=True))
    assert progress(game)["played"] == []
    game.keeper.do(ShowScene(*game.keeper.view["scenes"]))
    assert progress(game)["played"] == ["map/the-well-room"]
    game.undo()
    assert progress(game)["played"] == []


def test_a_stat_block_becomes_as_many_characters_as_are_needed(any_game):
    load(any_game)
    any_game.keeper.do(AddModuleNpc("the-ghoul", copies=2))
    npcs = [each for each in any_game.state.all(Character) if not each.is_investigator]
    assert [(each.name, each.sheet.hp) for each in npcs] == [("The Ghoul", 13), ("The Ghoul 2", 13)]


def test_a_roll_in_the_text_asks_a_chosen_player_at_its_difficulty(game):
    load(game)
    call(game, "Hard Listen roll", "Ada Marsh")
    assert ([prompt["title"] for prompt in game.ann.prompts], game.bob.prompts) == (["Roll Hard Listen"], [])


def test_damage_in_the_text_is_harm_by_the_rules(game):
    load(game)
    before = game.bob.sheet.hp
    call(game, "1D6 damage", "Sal Brandt", dice=[2])
    assert game.bob.sheet.hp == before - 2


def test_a_sanity_loss_asks_everyone_and_a_certain_one_takes_no_roll(game):
    load(game)
    before = game.ann.sheet.san
    call(game, "1D4 Sanity", "Ada Marsh", dice=[3])
    assert game.ann.sheet.san == before - 3
    call(game, "SAN 1/1D8", "Everyone")
    assert ["Sanity" in each.prompts[0]["title"] for each in (game.ann, game.bob)] == [True, True]


def test_a_hack_table_is_offered_stress_its_own_abilities_and_no_perception_rolls(new_game):
    game = new_game("hack")
    load(game)
    assert calls(game, "SAN 1/1D8").title == "Ask for Sanity, with d8 stress, from"
    assert calls(game, "CON roll").title == "Ask for Fortitude from"
    call(game, "Spot Hidden roll", "Everyone")
    game.keeper.do(calls(game, "Hard Listen roll").form.command)
    assert game.ann.log[-2:] == ["The Keeper gives a clue.", "Breathing."]


def test_every_live_phrase_of_the_shipped_module_works_under_every_preset(any_game):
    any_game.keeper.do(LoadModule(shipped_module().source))
    spans = parts(any_game.keeper.ask(ReadModule()).sections, TextSpan)
    for phrase in dict.fromkeys(span.does for span in spans if not isinstance(span.does, SectionLink | None)):
        command = any_game.keeper.ask(ReadLiveActions(phrase)).quick[0].command
        batch = decide(any_game.state, any_game.keeper.seat, command, any_game.history, lambda sides: 1, 0)
        assert batch.entries, phrase


def test_when_every_event_is_done_the_story_can_end_and_a_campaign_go_on(game):
    load(game)
    game.keeper.do(PlayCard("event/they-board"))
    game.keeper.do(PlayCard("event/the-ghoul-feeds"))
    game.keeper.do(UntickCard("event/they-board"))
    assert "ending" not in game.keeper.view
    game.keeper.do(PlayCard("event/they-board"))
    game.keeper.tap("End the story")
    assert game.ann.log[-1] == "The story ends. Every event of the story has happened."
    load(game, "# The Far Bank\n## Events\n- They board")
    assert (progress(game)["played"], game.ann.log[-1], game.ann.sheet.name) == ([], "The story goes on.", "Ada Marsh")
    game.keeper.do(ReturnToModule("the-vampire-ferry"))
    assert len(progress(game)["played"]) == 2


def test_reading_an_ending_offers_to_end_the_story_whatever_is_unticked(game):
    load(game, FERRY + "\n## Ashore\n> [!ending] Dawn\n> They land.")
    game.keeper.do(PlayCard("ending/dawn"))
    assert "ending" not in game.ann.view
    game.keeper.tap("End the story")
    assert game.ann.log[-1] == "The story ends. Its ending has been told."


def test_an_edited_module_keeps_its_progress_and_names_what_was_cut(game):
    load(game)
    for card in ("clue/ghoul-glove", "event/they-board", "event/the-ghoul-feeds"):
        game.keeper.do(PlayCard(card))
    game.restart()
    load(game, FERRY.replace("A glove", "A mitten").replace("- They board\n", ""), progress(game)["revision"])
    assert progress(game)["played"] == ["clue/ghoul-glove", "event/the-ghoul-feeds"]
    assert (progress(game)["cut"], progress(game)["known_by"]) == (
        ["They board"],
        {"clue/ghoul-glove": [game.ann.seat_id, game.bob.seat_id]},
    )


def test_an_edit_may_rename_the_module_but_not_overwrite_a_newer_one(game):
    load(game)
    game.keeper.do(PlayCard("event/they-board"))
    revision = progress(game)["revision"]
    load(game, FERRY.replace("Vampire", "Last"), edits=revision)
    assert (progress(game)["played"], progress(game)["others"]) == (["event/they-board"], {})
    with pytest.raises(Refusal, match="has changed since"):
        load(game, "# Stale", edits=revision)


def test_a_creature_s_loss_counts_toward_getting_used_to_it_and_a_like_loss_does_not(game):
    ghoul = "## Ghoul\n\nSTR 80 CON 70 SIZ 60 DEX 45 HP 13\nSanity loss: 0/1D6"
    load(game, f"# The crypt\n\nTwo ghouls: SAN 0/1D6.\n\nA body: SAN 0/1D6.\n\n{ghoul}")
    ghouls, body, stat_block = (
        span.does for span in parts(game.keeper.ask(ReadModule()).sections, TextSpan) if span.does
    )
    game.set(game.ann.character, SAN=70)
    for phrase, left in ((ghouls, 66), (stat_block, 64), (body, 60)):
        game.keeper.do(game.keeper.ask(ReadLiveActions(phrase)).quick[1].command)
        game.ann.answer("Roll", [80, 4])
        assert game.ann.sheet.san == left
    assert "Ghoul" not in game.ann.knowledge
