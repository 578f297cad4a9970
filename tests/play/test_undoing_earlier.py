import pytest

from lanthorn import Refusal
from lanthorn.play.characters.roster import RemoveCharacter
from lanthorn.play.fight.rounds import StartFight
from lanthorn.play.fight.turns import TakeTurn
from lanthorn.play.undo import UndoEarlier, WhatDepends
from lanthorn.store.writes import EmptyInbox, Statements
from lanthorn.table import Character, Table, hindsight


@pytest.fixture
def game(game):
    for person in (game.ann, game.bob):
        game.set(person.character, Listen=60, HP_max=12, HP=12, Luck=50, Sanity=60)
    return game


def line_of(action):
    return action.entries[0].id


def depending_on(game, action):
    return [each.label for each in game.keeper.ask(WhatDepends(line_of(action))).later]


def undo(game, action, *along):
    game.keeper.do(UndoEarlier(line_of(action), tuple(each.id for each in along)))
    undoable = [each for each in game.state.records() if each.undoable]
    replayed = Table(None).fold(game.history.changes()).records()
    assert sorted(map(repr, replayed)) == sorted(map(repr, undoable))


def test_an_older_action_is_undone_and_struck_through_while_later_ones_stand(game):
    blow = game.keeper.say("/damage 3 @Ada")
    roll = game.bob.say(".ra Listen", [70])
    game.ann.say("That was meant for Sal!")
    game.restart()
    undo(game, blow)
    assert game.ann.sheet.hp == 12
    assert game.history.entry(line_of(blow)).undone and not game.history.entry(line_of(roll)).undone
    assert game.history.latest_action().id == roll.id and "Spend 10 Luck" in game.bob.options
    with pytest.raises(Refusal, match="undone already"):
        undo(game, blow)


def test_what_came_later_on_the_same_sheet_stands_and_can_be_undone_in_its_turn(game):
    blow = game.keeper.say("/damage 3 @Ada")
    game.ann.say(".ra Listen", [70])
    game.ann.answer("Spend 10 Luck")
    undo(game, blow)
    assert (game.ann.sheet.hp, game.ann.sheet.luck) == (12, 40)
    game.undo()
    assert (game.ann.sheet.hp, game.ann.sheet.luck) == (12, 50)


def test_a_roll_depends_on_a_value_that_it_read_and_did_not_change(game):
    slip = game.ann.say(".st Listen 90")
    game.ann.say(".ra DEX", [99])
    roll = game.ann.say(".ra Listen", [70])
    assert depending_on(game, slip) == [roll.undo_label()]
    with pytest.raises(Refusal, match="This depends on it: Ada Marsh rolls: Listen 90"):
        undo(game, slip)
    assert game.ann.sheet.skills["Listen"] == 90


def test_an_action_depends_on_something_not_having_been_there(game):
    game.npc("Ghoul")
    removal = game.keeper.do(RemoveCharacter(game.state.all(Character)[-1].id))
    game.npc("Ghoul")  # Or it would have been Ghoul 2.
    assert len(depending_on(game, removal)) == 1


def test_a_turn_depends_on_the_turn_before(game):
    game.set(game.ann.character, DEX=90)
    game.keeper.do(StartFight())
    first = game.ann.do(TakeTurn())
    second = game.bob.do(TakeTurn())
    assert depending_on(game, first) == [second.undo_label()]


def test_an_action_is_undone_with_all_that_depends_on_it_at_any_remove_and_no_more(game):
    roll = game.ann.say(".ra Listen", [70])
    game.keeper.say("/damage 2 @Ada")
    luck = game.ann.answer("Spend 10 Luck")
    lucky = game.ann.say(".ra Luck", [45])
    assert depending_on(game, roll) == [luck.undo_label(), lucky.undo_label()]
    with pytest.raises(Refusal, match="rolls: Luck 40"):
        undo(game, roll, luck)
    undo(game, roll, luck, lucky)
    assert (game.ann.sheet.hp, game.ann.sheet.luck, game.ann.prompts) == (10, 50, [])


def test_an_action_that_has_been_undone_holds_nothing_back(game):
    blow = game.keeper.say("/damage 3 @Ada")
    second = game.keeper.say("/damage 1d4 @Ada", [2])
    assert depending_on(game, blow) == [second.undo_label()]
    game.undo()
    undo(game, blow)
    assert game.ann.sheet.hp == 12


def test_a_later_action_whose_command_cannot_be_read_is_never_taken_to_be_free(game):
    blow = game.keeper.say("/damage 3 @Ada")
    game.bob.say(".ra Listen", [70])
    game.database.transact([EmptyInbox(), Statements(("UPDATE batches SET origin = NULL", ()))])
    assert [each.certain for each in game.keeper.ask(WhatDepends(line_of(blow))).later] == [False]


def test_a_message_that_came_with_a_roll_is_not_kept_where_withdrawing_it_cannot_reach(game):
    both = game.ann.say("/r 1d6\n/w keeper I took the key.", [3])
    assert game.history.origin(both.id) is None


def test_messages_and_what_is_too_far_back_are_refused(game, monkeypatch):
    with pytest.raises(Refusal, match="nothing to undo"):
        undo(game, game.ann.say("Hello."))
    blow = game.keeper.say("/damage 3 @Ada")
    game.bob.say("/r 1d6", [1])
    monkeypatch.setattr(hindsight, "MAX_ACTIONS_BACK", 1)
    with pytest.raises(Refusal, match="too far back"):
        undo(game, blow)


def test_undo_is_typed_by_itself(game):
    with pytest.raises(Refusal, match="by itself"):
        game.keeper.say("/damage 3 @Ada\n/undo")
