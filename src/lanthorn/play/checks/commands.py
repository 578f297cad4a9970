"""Rolling a check, and asking others for one."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from lanthorn.language import Wording, _, listed, term
from lanthorn.narration import Line
from lanthorn.play.acting import is_ready
from lanthorn.play.checks.check import CheckSpec, CheckTarget
from lanthorn.play.checks.requests import ask, request_for
from lanthorn.play.checks.rollers import require_conscious, require_fit_to_roll, witnesses
from lanthorn.play.checks.rolling import prepared, roll
from lanthorn.play.prompts import Answer
from lanthorn.play.secrecy import Secrecy, chosen_secrecy, roll_audience
from lanthorn.refusal import Refusal
from lanthorn.rules.levels import Difficulty
from lanthorn.rules.names import is_idea_or_know
from lanthorn.rules.traits import LUCK
from lanthorn.table import (
    EVERYONE,
    KEEPER_ONLY,
    Character,
    Command,
    Event,
    Transaction,
)
from lanthorn.table.inputs import Amount, Id, Ids, Name, Signed


class _CheckOptions(Command, kw_only=True):
    difficulty: Difficulty = "regular"
    bonus: Signed = 0
    reason: Wording = ""
    second: Name = ""
    """A second skill, which makes it a combined roll."""
    need: Literal["all", "any"] = "all"

    def check(self, character: Character | None, trait: str, secrecy: Secrecy) -> CheckSpec:
        also = (CheckTarget(self.second),) if self.second.strip() else ()
        who = character.id if character else None
        check = CheckSpec(who, trait, self.difficulty, self.bonus, secrecy, self.reason, also=also, need=self.need)
        return check.but(idea=True) if is_idea_or_know(trait) else check


class RollCheck(_CheckOptions, tag="roll"):
    """Roll for a character that the seat plays, or against a bare number. It answers a request for the same roll."""

    trait: Name
    character: Id = ""
    secrecy: Secrecy | None = None
    value: Amount | None = None
    modifier: Signed = 0
    also: Annotated[tuple[CheckTarget, ...], Meta(max_length=9)] = ()

    for_players = True

    def decide(self, tx: Transaction) -> None:
        bare = self.value is not None and not self.character and tx.investigator_of(tx.seat) is None
        character = None if bare else tx.played_by(tx.seat, self.character)
        check = self.check(character, self.trait, chosen_secrecy(tx.seat, character, self.secrecy))
        check = check.but(value=self.value, modifier=self.modifier, also=check.also + self.also)
        if request := request_for(tx, check):
            Answer(request.id, "roll", self.reason).decide(tx)
            return
        if character and not is_ready(tx, character):
            require_fit_to_roll(tx, character, check)
        roll(tx, check)


class RollAsked(Event, tag="asked"):
    names: tuple[str, ...]
    """Empty for the whole party."""
    subject: Wording
    reason: Wording = ""

    def words(self) -> Line:
        names, skill, reason = listed(self.names), term(self.subject), self.reason
        if names and reason:
            return Line(
                _("The Keeper asks {names} to roll {skill} · {reason}", names=names, skill=skill, reason=reason)
            )
        if names:
            return Line(_("The Keeper asks {names} to roll {skill}.", names=names, skill=skill))
        if reason:
            return Line(_("The Keeper asks everyone to roll {skill} · {reason}", skill=skill, reason=reason))
        return Line(_("The Keeper asks everyone to roll {skill}.", skill=skill))


def announce(tx: Transaction, asked: Iterable[Character], subject: str, reason: str, *, public: bool) -> None:
    """Tell of a request to the investigators among those asked."""
    if names := tuple(each.name for each in asked if each.is_investigator):
        everyone = len(names) > 1 and set(names) == {each.name for each in tx.party()}
        tx.tell(RollAsked(() if everyone else names, subject, reason), EVERYONE if public else KEEPER_ONLY)


class AskRoll(_CheckOptions, tag="ask-roll"):
    trait: Name
    characters: Ids = ()
    """All of the party who are conscious, if empty."""
    secrecy: Secrecy = "public"
    way: Id = ""

    def decide(self, tx: Transaction) -> None:
        asked = witnesses(tx, self.characters)
        wanted = None if self.secrecy == "public" else self.secrecy
        checks = [self.check(each, self.trait, chosen_secrecy(tx.seat, each, wanted)) for each in asked]
        subjects = [prepared(tx, check)[0].subject for check in checks]
        for character, check in zip(asked, checks, strict=True):
            require_conscious(tx, character, check)
        announce(tx, asked, subjects[0], self.reason, public=wanted is None)
        for check in checks:
            ask(tx, check.but(way=self.way))


class GroupLuck(Command, tag="group-luck"):
    characters: Ids = ()
    difficulty: Difficulty = "regular"
    bonus: Signed = 0

    def decide(self, tx: Transaction) -> None:
        present = [each for each in witnesses(tx, self.characters) if each.sheet.luck is not None]
        if not present:
            raise Refusal(_("None of them has a Luck score."))
        unluckiest = min(present, key=lambda each: each.sheet.luck or 0)
        secrecy, reason = chosen_secrecy(tx.seat, unluckiest, None), _("for the whole group")
        tx.tell(RollAsked((unluckiest.name,), LUCK, reason), roll_audience(secrecy, None))
        ask(tx, CheckSpec(unluckiest.id, LUCK, self.difficulty, self.bonus, secrecy, reason))
