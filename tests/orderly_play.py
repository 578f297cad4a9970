"""What must hold after any command, in whatever order people act and whichever prompts they ignore."""

from collections import Counter

from lanthorn.game.serialisation import tag
from lanthorn.play.acting import can_act
from lanthorn.play.checks.check import CheckPrompt, CheckRolled, takes_effort
from lanthorn.play.endings import StoryEnded
from lanthorn.play.harm.injury import injury_of
from lanthorn.play.prompts import Answer, Prompt
from lanthorn.rules.fight.fighter import Fighter
from lanthorn.table import Character

_ONE_AT_A_TIME = ("staying-alive", "holding-breath", "bandaging", "doctoring", "stabilising")
_ASKED_OF_THE_DEAD = ("last-words", "challenge", "debt-roll", "survival-offer")


def check_order(before, after, seat, command, batch):
    prompts, events = after.all(Prompt), [entry.event for entry in batch.entries]
    moot = [tag(type(each)) for each in prompts if _is_moot(after, each)]
    assert not moot, f"A prompt has outlived its cause: {moot}"
    if any(isinstance(each, StoryEnded) for each in events):
        assert all(each.outlasts_story for each in prompts), "A prompt has outlived the story."
    assert all(count == 1 for (kind, _), count in _owed(after).items() if kind in _ONE_AT_A_TIME), "Rolls pile up."
    for was in before.all(Character):
        if now := after.get(Character, was.id):
            _check_the_dead(after, was, now, command)
            if not (command.overrule and seat.is_keeper):
                _check_nothing_is_skipped(before, after, was)
            if was.player == seat.id and not seat.is_keeper and not can_act(before, was, seat):
                _check_nothing_is_done(before, after, was, events)


def _is_moot(table, prompt):
    """Where its character is, if the party is split."""
    there = table.fold(())
    there.group = table.group_of(prompt.concerns)
    return prompt.is_moot(there)


def _owed(table):
    """How many rolls of each kind wait, by whom they concern."""
    checks = [each.waiting for each in table.all(CheckPrompt) if each.waiting.stakes]
    return Counter((tag(type(each.stakes)), getattr(each.stakes, "patient", each.character)) for each in checks)


def _check_the_dead(table, was, now, command):
    if "dead" in now.sheet.conditions:
        asked = {tag(type(each)) for each in table.all(Prompt) if each.character == now.id}
        assert asked <= {*_ASKED_OF_THE_DEAD}, f"A corpse is asked {asked}."
        if "dead" in was.sheet.conditions and isinstance(command, Answer):
            assert (was.sheet.san, was.sheet.luck) == (now.sheet.san, now.sheet.luck), "A corpse has paid."


def _check_nothing_is_skipped(before, after, character):
    owed = _owed(before)
    if owed["staying-alive", character.id]:
        assert not injury_of(after, character).stable, "A roll for life was let off."
    if owed["staying-awake", character.id] and _owed(after)["staying-awake", character.id]:
        assert not _took_a_turn(before, after, character), "Somebody fights on who may have fainted."


def _check_nothing_is_done(before, after, character, events):
    assert not _took_a_turn(before, after, character), "Somebody who cannot act has had a turn."
    was_asked = any(each.character == character.id for each in before.all(CheckPrompt))
    has_namesake = sum(each.name == character.name for each in after.all(Character)) > 1
    if not (was_asked or has_namesake):
        rolls = [each for each in events if isinstance(each, CheckRolled) and each.name == character.name]
        # One roll can force another, as Sanity does INT.
        assert not (rolls and takes_effort(rolls[0].readings[0].trait)), "Somebody who cannot act has rolled."


def _took_a_turn(before, after, character):
    was, now = before.get(Fighter, character.id), after.get(Fighter, character.id)
    return bool(was and now and now.acted > was.acted and now.owed >= was.owed)
