"""Rolling again: anyone may try a failed roll once more, and pays for it in stress."""

from collections.abc import Collection, Iterable
from typing import Annotated

from msgspec import Meta

from lanthorn.play.checks import Check, Result, Retry, roll, settle
from lanthorn.play.checks.rolling import prepared
from lanthorn.play.clock import FollowsTime, Span
from lanthorn.play.growth.marks import add_marks, marks_left_by
from lanthorn.play.hack.stress import give_stress
from lanthorn.play.prompts import Answer, Option, Prompt, Question, withdraw
from lanthorn.play.secrecy import chosen_secrecy
from lanthorn.rules.hack.stress import stepped
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.skills import is_combat
from lanthorn.rules.traits import LUCK, SANITY, is_skill
from lanthorn.table import Action, Character, Command, Feature, Flag, Number, Seat, Table, Topic, Trait, Turn, Who
from lanthorn.table.inputs import Id, Name


def _price(attempt: int, *, rising: bool) -> int:
    """The stress die for an attempt. When it rises, the third is a d4 and each one after is a size larger."""
    return stepped(2, attempt - 2 if rising else 0)


def _options(table: Table, failure: Result, label: str) -> Iterable[Option]:
    attempt = failure.check.attempt + 1
    usual, risen = _price(attempt, rising=table.settings.rising_retries), _price(attempt, rising=True)
    yield Option("again", f"{label} for d{usual} stress", f"Attempt {attempt} at this challenge.", rolls=True)
    if risen != usual:
        yield Option("rise", f"Raise the price to d{risen} and roll", rolls=True, rare=True, keepers=True)


def _can_try(character: Character) -> bool:
    return not (character.is_lost or is_down(character.sheet))


def _attempt(turn: Turn, check: Check, *, rising: bool = False) -> None:
    trait = prepared(turn, check)[0].trait
    die = _price(check.attempt, rising=rising or turn.settings.rising_retries)
    character = turn.find(Character, check.character)
    if not _can_try(character):
        turn.forbid(f"{character.name} is in no state to try.")
    give_stress(turn, character, die=die, source=f"trying {trait} again", secrecy=check.secrecy)
    notes = (note for note in check.notes if not note.startswith("attempt "))
    roll(turn, check.but(notes=(*notes, f"attempt {check.attempt}")))


class Challenge(Prompt, tag="challenge"):
    """A failed roll that is open to the rest of the party. Whatever hangs on it waits."""

    failure: Result

    def players(self, table: Table) -> Collection[str]:
        return [seat.id for seat in table.people() if (played := table.investigator_of(seat)) and _can_try(played)]

    def question(self, table: Table) -> Question:
        check = self.failure.check
        who = Who("text", "Who tries")
        mine, *risen = _options(table, self.failure, "Try it")
        named = (mine.but(id="other", label=mine.label.replace("Try it", "Have somebody try it")), *risen)
        options = (
            mine.but(players=True),
            *(each.but(fields=(who,), keepers=True) for each in named),
            Option("stand", "Nobody does"),
        )
        title = f"{table.find(Character, self.character).name} failed at {check.subject}. Will anyone else try?"
        return Question(title, options, check.reason, pressing=False)

    def answer(self, turn: Turn, answer: Answer) -> None:
        if answer.option == "stand":
            self.cancel(turn)
            return
        check, taker = self.failure.check, turn.played_by(turn.seat, answer.text)
        value = check.value if taker.id == check.character else None
        check = check.but(character=taker.id, value=value, attempt=check.attempt + 1)
        _attempt(turn, check, rising=answer.option == "rise")

    def cancel(self, turn: Turn) -> None:
        # The failure left its mark when the challenge was opened.
        settle(turn, self.failure.but(check=self.failure.check.but(marks=False)))


class TryAgain(Command, tag="try-again"):
    """Come back to a challenge after its failure was let stand."""

    trait: Name
    character: Id = ""
    attempt: Annotated[int, Meta(ge=2, le=100)] = 2

    for_players = True

    def decide(self, turn: Turn) -> None:
        character = turn.played_by(turn.seat, self.character)
        secrecy = chosen_secrecy(turn.seat, character, None)
        check = Check(character.id, self.trait, secrecy=secrecy, attempt=self.attempt)
        trait = prepared(turn, check)[0].trait
        if trait in (LUCK, SANITY) or is_combat(trait):
            turn.forbid(f"A {trait} roll cannot be tried again.")
        _attempt(turn, check)


class RollingAgain(Feature, Retry, FollowsTime):
    messages = (TryAgain,)
    settings = (Flag("rising_retries", "Rolling again costs more each time", hint="d2, then d4, d6 and so on."),)

    def options(self, table: Table, failure: Result) -> Iterable[Option]:
        yield from _options(table, failure, "Roll again")
        check = failure.check
        # What hangs on an ability, such as casting a spell, is the roller's own affair.
        personal = check.stakes and not is_skill(table.find(Character, check.character).sheet, check.trait)
        if check.secrecy == "public" and not personal:
            yield Option("open", "Let another try", "Whoever does takes the stress.")

    def again(self, turn: Turn, failure: Result, answer: Answer) -> None:
        check = failure.check
        add_marks(turn, check.character, marks_left_by(turn, failure))
        if answer.option == "open":
            turn.put(Challenge(turn.new_id("challenge"), check.character, failure))
        else:
            _attempt(turn, check.but(attempt=check.attempt + 1), rising=answer.option == "rise")

    def time_passes(self, turn: Turn, span: Span) -> None:
        self.session_ends(turn)

    def session_ends(self, turn: Turn) -> None:
        for challenge in turn.all(Challenge):
            if not challenge.failure.check.stakes:
                withdraw(turn, challenge)

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if character.is_investigator:
            fields = (Trait("trait", "Skill"), Number("attempt", "Which attempt, counting everyone’s", 2, 100))
            hint = "At something that you or another has failed. It costs stress."
            yield Action("Try a failed roll again", TryAgain("", character.id), fields, "Rolls", hint, rolls=True)

    def reference(self, table: Table) -> Iterable[Topic]:
        price = "d2 stress, then d4, d6 and so on" if table.settings.rising_retries else "d2 stress"
        yield Topic(
            "Rolling again",
            f"A challenge gets one roll. Whoever tries it again, you or another, first takes {price}, and cannot spend "
            "Luck. Never in a fight or an opposed roll, on Luck or Sanity, or after a fumble.",
        )
