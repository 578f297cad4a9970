"""Rolling again: anyone may try a failed roll once more, and pays for it in stress."""

from collections.abc import Collection, Iterable
from typing import Annotated

from msgspec import Meta

from lanthorn.language import _, joined, term
from lanthorn.play.acting import Deed, can_act, require_ready
from lanthorn.play.checks import CheckResult, CheckSpec, RetryRule, roll, settle
from lanthorn.play.checks.check import CheckPrompt
from lanthorn.play.checks.rolling import prepared
from lanthorn.play.clock import FollowsTime
from lanthorn.play.fight.state import fight_is_on
from lanthorn.play.growth.marks import add_marks, marks_left_by
from lanthorn.play.hack.stress import give_stress
from lanthorn.play.prompts import Answer, Option, Question, withdraw
from lanthorn.play.secrecy import chosen_secrecy
from lanthorn.rules.hack.stress import stepped
from lanthorn.rules.skills import is_combat
from lanthorn.rules.traits import LUCK, SANITY, is_skill
from lanthorn.table import (
    Action,
    Character,
    CharacterField,
    Feature,
    FlagField,
    NumberField,
    ReferenceTopic,
    Seat,
    Table,
    TraitField,
    Transaction,
)
from lanthorn.table.inputs import Id, Name


def _price(attempt: int, *, rising: bool) -> int:
    """The stress die for an attempt. When it rises, the third is a d4 and each one after is a size larger."""
    return stepped(2, attempt - 2 if rising else 0)


def _next_try(table: Table, failure: CheckResult) -> tuple[int, Option, list[Option]]:
    """Its price, the option of making it, and any by which the Keeper may ask for more."""
    attempt = failure.check.attempt + 1
    die, risen = _price(attempt, rising=table.settings.rising_retries), _price(attempt, rising=True)
    again = Option(
        "again",
        _("Roll again for d{die} stress", die=die),
        _("Attempt {attempt} at this challenge.", attempt=attempt),
        rolls=True,
    )
    rise = Option("rise", _("Raise the price to d{die} and roll", die=risen), rolls=True, rare=True, keepers=True)
    return die, again, [rise] if risen != die else []


def _numbered(attempt: int) -> str:
    return _("attempt {number}", number=attempt)


def _attempt(tx: Transaction, check: CheckSpec, *, rising: bool = False) -> None:
    trait = prepared(tx, check)[0].trait
    die = _price(check.attempt, rising=rising or tx.settings.rising_retries)
    character = tx.find(Character, check.character)
    require_ready(tx, character)
    give_stress(tx, character, die=die, source=_("trying {skill} again", skill=term(trait)), secrecy=check.secrecy)
    notes = (note for note in check.notes if note != _numbered(check.attempt - 1))
    roll(tx, check.but(notes=(*notes, _numbered(check.attempt))))


class ChallengePrompt(CheckPrompt, tag="challenge"):
    """A failed roll that is open to the rest of the party. Whatever hangs on it waits."""

    failure: CheckResult

    fleeting = True

    @property
    def waiting(self) -> CheckSpec:
        return self.failure.check

    def is_moot(self, table: Table) -> bool:
        return fight_is_on(table) or super().is_moot(table)

    def players(self, table: Table) -> Collection[str]:
        played = ((seat, table.investigator_of(seat)) for seat in table.people())
        return [seat.id for seat, character in played if character and can_act(table, character, seat)]

    def question(self, table: Table) -> Question:
        check = self.failure.check
        who = CharacterField("text", _("Who tries"))
        die, again, risen = _next_try(table, self.failure)
        named = (again.but(id="other", label=_("Have somebody try it for d{die} stress", die=die)), *risen)
        options = (
            again.but(label=_("Try it for d{die} stress", die=die), players=True),
            *(each.but(fields=(who,), keepers=True) for each in named),
            Option("stand", _("Nobody does")),
        )
        name = table.find(Character, self.character).name
        title = _("{name} failed at {skill}. Will anyone else try?", name=name, skill=check.subject)
        return Question(title, options, check.reason, pressing=False)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        if answer.option == "stand":
            self.cancel(tx)
            return
        check, taker = self.failure.check, tx.played_by(tx.seat, answer.text)
        value = check.value if taker.id == check.character else None
        check = check.but(character=taker.id, value=value, attempt=check.attempt + 1)
        _attempt(tx, check, rising=answer.option == "rise")

    def cancel(self, tx: Transaction) -> None:
        # The failure left its mark when the challenge was opened.
        settle(tx, self.failure.but(check=self.failure.check.but(marks=False)))


class TryAgain(Deed, tag="try-again"):
    """Come back to a challenge after its failure was let stand."""

    trait: Name
    character: Id = ""
    attempt: Annotated[int, Meta(ge=2, le=100)] = 2

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        secrecy = chosen_secrecy(tx.seat, character, None)
        check = CheckSpec(character.id, self.trait, secrecy=secrecy, attempt=self.attempt)
        trait = prepared(tx, check)[0].trait
        if trait in (LUCK, SANITY) or is_combat(trait):
            tx.forbid(_("A {skill} roll cannot be tried again.", skill=term(trait)))
        if fight_is_on(tx):
            tx.forbid(_("There is no second try in a fight. Roll afresh on your next turn."))
        _attempt(tx, check)


class RollingAgain(Feature, RetryRule, FollowsTime):
    accepts = (TryAgain,)
    settings = (
        FlagField("rising_retries", _("Rolling again costs more each time"), hint=_("d2, then d4, d6 and so on.")),
    )

    def is_offered(self, table: Table) -> bool:
        return not fight_is_on(table)

    def options(self, table: Table, failure: CheckResult) -> Iterable[Option]:
        _die, again, risen = _next_try(table, failure)
        yield from (again, *risen)
        check = failure.check
        # What hangs on an ability, such as casting a spell, is the roller's own affair.
        personal = check.stakes and not is_skill(table.find(Character, check.character).sheet, check.trait)
        if check.secrecy == "public" and not personal:
            yield Option("open", _("Let another try"), _("Whoever does takes the stress."))

    def again(self, tx: Transaction, failure: CheckResult, answer: Answer) -> None:
        check = failure.check
        add_marks(tx, check.character, marks_left_by(tx, failure))
        if answer.option == "open":
            tx.put(ChallengePrompt(tx.new_id("challenge"), check.character, failure))
        else:
            _attempt(tx, check.but(attempt=check.attempt + 1), rising=answer.option == "rise")

    def session_ends(self, tx: Transaction) -> None:
        for challenge in tx.all(ChallengePrompt):
            if not challenge.failure.check.stakes:
                withdraw(tx, challenge)

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if character.is_investigator:
            fields = (
                TraitField("trait", _("Skill")),
                NumberField("attempt", _("Which attempt, counting everyone’s"), 2, 100),
            )
            hint = _("At something that you or another has failed. It costs stress.")
            yield Action(_("Try a failed roll again"), TryAgain("", character.id), fields, "Rolls", hint, rolls=True)

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        if table.settings.rising_retries:
            price = _(
                "A challenge gets one roll. Whoever tries it again, you or another, first takes d2 stress, then d4, d6 "
                "and so on, and cannot spend Luck."
            )
        else:
            price = _(
                "A challenge gets one roll. Whoever tries it again, you or another, first takes d2 stress, and cannot "
                "spend Luck."
            )
        limits = _("Never in a fight or an opposed roll, on Luck or Sanity, or after a fumble.")
        yield ReferenceTopic(_("Rolling again"), joined(" ", (price, limits)))
