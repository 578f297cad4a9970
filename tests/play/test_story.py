import pytest

from lanthorn import Refusal
from lanthorn.play.characters.details import SetCondition
from lanthorn.play.characters.roster import TakeReadyMade
from lanthorn.play.checks.commands import RollCheck
from lanthorn.play.endings import EndStory, ReopenStory, VoteToEnd, WriteEpilogue
from lanthorn.play.fight.rounds import StartFight
from lanthorn.play.module.loading import LoadModule
from lanthorn.play.module.running import PlayCard
from lanthorn.play.pause import AskPause, Resume
from lanthorn.play.talk import Speak, Whisper, Withdraw
from lanthorn.play.undo import Undo
from lanthorn.scenario.source import Source
from lanthorn.table import Character
from lanthorn.table.log import log_page


def on_disk(game):
    return b"".join(path.read_bytes() for path in game.path.parent.glob(f"{game.path.name}*"))


def test_each_voice_reads_as_itself(game):
    game.keeper.do(Speak("Rain falls."))
    game.keeper.do(Speak("Go home.", character=game.npc("Verger")))
    game.ann.do(Speak("Never."))
    game.ann.do(Speak("brb", "talk"))
    game.ann.do(Speak("backs away", "action"))
    spoken = [line for line in game.bob.log[-6:] if "enters" not in line]
    assert spoken == ["Rain falls.", "Verger: Go home.", "Ada Marsh: Never.", "Ann: brb", "Ada Marsh backs away"]


def test_a_whisper_changes_nothing_for_anyone_else(game):
    before = game.bob.knowledge
    game.ann.do(Whisper("I pocket the key", ("keeper",)))
    assert game.keeper.log[-1] == game.ann.log[-1] == "Ann to Keeper: I pocket the key"
    assert game.bob.knowledge == before


def test_a_withdrawn_message_is_erased_from_storage(game):
    entry = game.ann.do(Speak("something regrettable")).entries[0].id
    with pytest.raises(Refusal, match="author or the Keeper"):
        game.bob.do(Withdraw(entry))
    assert b"regrettable" in on_disk(game)
    game.ann.do(Withdraw(entry))
    assert game.bob.log[-1] == "A message was withdrawn."
    assert b"regrettable" not in on_disk(game)


def test_the_log_comes_in_pages_that_skip_secrets(game):
    for number in range(5):
        game.keeper.do(Speak(str(number)))
        game.keeper.do(Whisper("psst", (game.bob.seat_id,)))
    latest = log_page(game.history, game.ann.seat, size=3)
    earlier = log_page(game.history, game.ann.seat, latest.before, size=6)
    assert [item.line.text for item in (*earlier.items[-2:], *latest.items)] == list("01234")
    assert earlier.before is None


def test_undo_takes_back_actions_newest_first_and_leaves_talk_alone(any_game):
    game = any_game
    game.ann.do(RollCheck("Stealth"), [50])
    game.ann.answer("Spend 5 Luck")
    game.bob.do(Speak("Lucky."))
    game.restart()
    game.undo()
    assert game.ann.sheet.luck == 60
    assert "Spend 5 Luck" in game.ann.options
    assert game.keeper.log[-1].startswith("Undone: Ada Marsh spends 5 Luck")
    game.undo()
    assert game.keeper.prompts == []
    assert [item.undone for item in log_page(game.history, game.bob.seat).items[-3:]] == [True, True, False]


def test_the_undo_button_is_refused_once_something_else_has_happened(game):
    shown = game.ann.do(RollCheck("Luck"), [50]).id
    game.bob.do(RollCheck("Luck"), [50])
    with pytest.raises(Refusal, match="Something else has happened"):
        game.keeper.do(Undo(shown))
    with pytest.raises(Refusal, match="Only the Keeper"):
        game.ann.do(Undo())


def test_a_pause_names_nobody(game):
    batch = game.ann.do(AskPause())
    assert "pause" in game.bob.view
    assert game.ann.seat_id not in repr(batch)
    assert "Ann" not in repr(batch)
    game.keeper.do(Resume())
    assert "pause" not in game.bob.view


def test_the_story_ends_when_all_agree_and_each_player_writes_an_epilogue(any_game):
    game = any_game
    game.ann.do(VoteToEnd())
    game.keeper.do(VoteToEnd())
    with pytest.raises(Refusal, match="Not everyone"):
        game.keeper.do(EndStory())
    game.bob.do(VoteToEnd())
    game.keeper.do(EndStory())
    game.ann.do(WriteEpilogue("She never prints it."))
    assert game.bob.log[-1] == "Epilogue: Ada Marsh: She never prints it."
    assert game.keeper.view["ending"]["table"]["unwritten"] == [game.bob.character]
    game.keeper.do(ReopenStory())
    assert "ending" not in game.ann.view


def test_a_reopened_story_is_not_offered_the_same_end_until_it_comes_about_again(game):
    for person in (game.ann, game.bob):
        game.keeper.do(SetCondition("dead", character=person.character))
    game.keeper.do(EndStory())
    game.keeper.do(ReopenStory())
    game.restart()
    assert "ending" not in game.keeper.view
    game.ann.do(TakeReadyMade("Nell Harrow"))
    game.keeper.do(SetCondition("dead", character=game.state.all(Character)[-1].id))
    assert game.keeper.view["ending"]["table"]["due"] == "No investigator is left."


def test_a_reopened_story_can_end_for_another_reason(game):
    game.keeper.do(LoadModule(Source("ferry", {"ferry.md": "# Ferry\n\n> [!ending] Home\n> Dry land.\n"})))
    for command in (PlayCard("ending/home"), EndStory(), ReopenStory()):
        game.keeper.do(command)
    assert "ending" not in game.keeper.view
    for person in (game.ann, game.bob, game.keeper):
        person.do(VoteToEnd())
    assert game.keeper.view["ending"]["table"]["due"] == "Everyone has agreed."


def test_the_end_of_the_story_is_the_last_word_on_a_fight(game):
    game.keeper.do(StartFight())
    game.keeper.do(EndStory(overrule=True))
    assert game.ann.log[-1] == "The story ends. The Keeper closes the book."
    assert "fight" not in game.ann.view


def test_a_withdrawn_epilogue_is_to_be_written_again(game):
    game.keeper.do(EndStory(overrule=True))
    game.bob.do(WriteEpilogue("He sails."))
    game.ann.do(Withdraw(game.ann.do(WriteEpilogue("She never prints it.")).entries[0].id))
    assert game.keeper.view["ending"]["table"]["unwritten"] == [game.ann.character]


def test_the_table_notices_when_no_investigator_is_left(game):
    game.keeper.do(SetCondition("dead", character=game.ann.character))
    assert "ending" not in game.keeper.view
    game.bob.do(SetCondition("gone"))
    assert game.keeper.view["ending"]["table"]["due"] == "No investigator is left."


def test_the_keeper_can_overrule_and_a_player_cannot(game):
    game.keeper.do(SetCondition("dead", character=game.ann.character))
    with pytest.raises(Refusal, match="is dead"):
        game.ann.do(RollCheck("Luck", overrule=True))
    game.keeper.do(EndStory(overrule=True))
    assert game.ann.view["ending"]["table"]["ended"]


def test_the_keeper_is_told_when_time_brings_nothing(any_game):
    any_game.keeper.tap("Let time pass", unit="day")
    assert (any_game.keeper.log[-1], any_game.ann.log[-1]) == ("Nothing comes due.", "1 day passes.")
    any_game.keeper.say("/damage 2 @Ada")
    any_game.keeper.tap("Let time pass", unit="day")
    assert "Ada Marsh" in any_game.keeper.log[-1]


def test_nothing_is_still_owed_once_the_story_has_ended(game):
    game.ann.do(RollCheck("Listen"), [100])
    assert len(game.keeper.prompts) == 1
    game.keeper.do(EndStory(overrule=True))
    assert game.keeper.prompts == []
