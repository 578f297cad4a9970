"""What random play holds taps and undo to."""

from itertools import islice

from lanthorn.game.presets import rule_set
from lanthorn.play.fight.state import fight_is_on
from lanthorn.refusal import Refusal
from lanthorn.table import Table

_TAKES_A_STEP = ("attack", "attack-together", "take-turn", "pass-time", "end-session")


def undoable(table):
    return {(type(each), each.id): each for each in table.records() if each.undoable}


def aimed(person, command):
    """As the page sends it."""
    return command.but(seen={key: view["marks"] for key, view in person.view.get("moments", {}).items()})


def check_not_repeated(command, before, decide):
    """A command that moved the turn, the round or the clock is refused if it comes again, aimed as it was."""
    if before.split:  # The Keeper is shown the marks of one group only, and random play reaches into all.
        return
    kind = command.__struct_config__.tag
    if kind in _TAKES_A_STEP or (kind == "next-round" and fight_is_on(before)):
        try:
            decide(command.but(overrule=False))
        except Refusal:
            return
        raise AssertionError("A second tap acted again.")


def latest_lines(game, actions):
    """The ids of those that the latest actions told."""
    told = (entry for each in islice(game.history.actions(), actions) for entry in each.entries)
    return [entry.id for entry in told if entry.event.undoable]


def states_before_each_action(game):
    """By the journal, in which each action that stands must start from the records as the one before left them."""
    table, states = Table(rule_set), []
    for action in reversed(list(game.history.actions())):
        assert all(table.get(*each.key) == each.before for each in action.changes), "The journal has a gap."
        assert not any(each.undone for each in action.entries)
        states.append(undoable(table))
        table = table.fold(action.changes)
    assert undoable(table) == undoable(game.state), "The table is not what the actions that stand have made."
    return states
