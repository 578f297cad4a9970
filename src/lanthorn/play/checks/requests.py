"""Asking somebody to roll."""

from contextlib import suppress

from lanthorn.language import Wording, _, joined, term
from lanthorn.narration import Line, extra_dice, with_reason
from lanthorn.play.checks.check import CheckPrompt, CheckSpec, is_beyond
from lanthorn.play.checks.rolling import SecondChance, prepared, roll
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.refusal import Refusal
from lanthorn.rules.grading import capped
from lanthorn.rules.levels import needed
from lanthorn.table import Character, Event, Seat, Table, Transaction

_ROLL, _DECLINE = Option("roll", _("Roll"), rolls=True), Option("decline", _("Decline"))
_WHO_SEES = {"blind": _("only the Keeper sees the result"), "shared": _("between you and the Keeper")}


def ask(tx: Transaction, check: CheckSpec) -> None:
    """Have a character's player roll a check, or roll it at once where there is no need to ask."""
    if check.stakes and check.stakes.is_moot(tx, check):
        check.stakes.abandon(tx)
    else:
        (request if must_ask(tx, check) else roll)(tx, check)


def must_ask(tx: Transaction, check: CheckSpec) -> bool:
    """Not in secret, nor with no player to ask, nor where somebody who may roll it has typed the dice already."""
    character = tx.find(Character, check.character)
    typed = check.thrown is not None or (tx.dice.typed_left and character.is_played_by(tx.seat))
    return not (typed or check.secrecy == "secret" or tx.get(Seat, character.player) is None)


def request(tx: Transaction, check: CheckSpec) -> None:
    trait = prepared(tx, check)[0].trait
    regardless = is_beyond(tx.find(Character, check.character), trait)
    tx.put(RollRequest(tx.new_id("request"), check.character, check.but(trait=trait), regardless))


def request_for(table: Table, check: CheckSpec) -> "RollRequest | None":
    """The oldest request that somebody means by rolling this unasked. What they leave unsaid is as it was asked."""
    for each in table.all(RollRequest):
        if each.character == check.character and not each.is_moot(table) and _means(table, check, each.check):
            return each
    return None


def _means(table: Table, rolled: CheckSpec, asked: CheckSpec) -> bool:
    with suppress(Refusal):
        return (
            prepared(table, rolled)[1] == prepared(table, asked.but(also=asked.also if rolled.also else ()))[1]
            and rolled.difficulty in ("regular", asked.difficulty)
            and rolled.bonus in (0, asked.bonus)
            and rolled.secrecy in ("public", asked.secrecy)
        )
    return False


def waiting_rolls(table: Table) -> list[tuple[Prompt, CheckSpec]]:
    """Each check that has yet to be rolled or let stand, with the prompt that it waits on."""
    requests: list[tuple[Prompt, CheckSpec]] = [(each, each.check) for each in table.all(RollRequest)]
    return requests + [(each, each.result.check) for each in table.all(SecondChance)]


class RollDeclined(Event, tag="roll-declined"):
    name: str
    subject: Wording
    reason: Wording = ""

    def words(self) -> Line:
        text = _("{name} declines to roll {skill}.", name=self.name, skill=term(self.subject))
        return Line(with_reason(text, self.reason))


class RollRequest(CheckPrompt, tag="roll-request"):
    check: CheckSpec
    regardless: bool = False
    """Asked of somebody who had fallen already."""

    @property
    def waiting(self) -> CheckSpec:
        return self.check

    def is_moot(self, table: Table) -> bool:
        character = table.find(Character, self.character)
        has_fallen = is_beyond(character, self.check.trait) and not self.regardless
        return has_fallen or "dead" in character.sheet.conditions or super().is_moot(table)

    def outlasts_session(self, table: Table) -> bool:
        return self.check.stakes is not None

    def question(self, table: Table) -> Question:
        try:
            check, targets = prepared(table, self.check)
        except Refusal as refusal:  # The skill was taken off the sheet while the request waited.
            return Question(_("Roll {skill}", skill=self.check.subject), (), str(refusal))
        need = " / ".join(str(needed(value, check.difficulty)) for _trait, value in targets)
        terms = (
            check.reason,
            _("needs {need} or less", need=need),
            extra_dice(capped(check.bonus)),
            *check.notes,
            _WHO_SEES.get(check.secrecy, ""),
        )
        options = (_ROLL, _DECLINE) if check.stakes and check.stakes.voluntary else (_ROLL,)
        return Question(_("Roll {skill}", skill=check.subject), options, joined(" · ", terms))

    def answer(self, tx: Transaction, answer: Answer) -> None:
        if answer.option == _DECLINE.id:
            tx.tell(RollDeclined(tx.find(Character, self.character).name, self.check.subject, self.check.reason))
            self.cancel(tx)
        else:
            roll(tx, self.check.but(reason=self.check.reason or answer.text))

    def hurry(self, tx: Transaction) -> None:
        tx.remove(self)
        roll(tx, self.check)

    def cancel(self, tx: Transaction) -> None:
        if self.check.stakes:
            self.check.stakes.abandon(tx)
