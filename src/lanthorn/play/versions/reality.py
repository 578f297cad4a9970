"""Seeing through a second version: by a reality check, or at the Keeper's word."""

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.play.acting import Deed
from lanthorn.play.checks import CheckResult, CheckSpec, Stakes, ask, roll
from lanthorn.play.checks.check import CheckPrompt
from lanthorn.play.harm.vitals import VITALS
from lanthorn.play.parts import SanitySystem
from lanthorn.play.prompts import Answer
from lanthorn.play.sanity.rolls import require_sanity
from lanthorn.play.sanity.state import sanity_audience
from lanthorn.play.scenes import Scene
from lanthorn.play.secrecy import Secrecy, chosen_secrecy
from lanthorn.play.versions.originals import has_reached, original_of
from lanthorn.play.versions.version import SecondVersion, beliefs_of, seen_through
from lanthorn.refusal import Refusal
from lanthorn.rules.traits import SANITY
from lanthorn.table import Character, Command, Event, Transaction
from lanthorn.table.inputs import Id
from lanthorn.value import Value


class SawThrough(Event, tag="saw-through"):
    name: str
    handout: str | None = None

    def words(self) -> Line:
        return Line(_("{name} looks again. It was never so.", name=self.name), "alarm", about=self.handout)

    def words_when_undone(self) -> Line:
        return Line(_("{name} looks again.", name=self.name))


class TruthTold(Event, tag="truth-told"):
    text: str

    def words(self) -> Line:
        return Line(self.text, "narration")


class CheckedReality(Event, tag="checked-reality"):
    name: str
    passed: bool

    def words(self) -> Line:
        if self.passed:
            return Line(_("{name} sees things as they are.", name=self.name))
        return Line(_("{name} cannot tell what is real.", name=self.name))


def lift(tx: Transaction, version: SecondVersion, character: Character) -> None:
    """The story keeps what they were told, and the truth is added to it."""
    known = seen_through(tx, version.id)
    tx.put(known.but(characters=(*known.characters, character.id)))
    if not has_reached(tx, version, character):
        return
    original = original_of(tx, version.id)
    tx.tell(SawThrough(character.name, version.id if version.kind == "handout" else None), character.readers)
    if truth := original.text if isinstance(original, Scene) else version.truth:
        tx.tell(TruthTold(truth), character.readers)


class RealityStakes(Value, Stakes, tag="reality"):
    version: str = ""
    """Empty for all that the roller believes."""

    holds_up = ("time",)

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        character, secrecy = tx.find(Character, result.check.character), result.check.secrecy
        tx.tell(CheckedReality(character.name, result.passed), sanity_audience(character, secrecy))
        if not result.passed:
            tx.rules.part(SanitySystem).pay(tx, character, "1", _("a failed reality check"), secrecy=secrecy)
            return
        for version in beliefs_of(tx, character):
            if self.version in ("", version.id) and has_reached(tx, version, character):
                lift(tx, version, character)


def _check(tx: Transaction, character: Character, secrecy: Secrecy, version: str = "") -> CheckSpec:
    require_sanity(tx, character)
    return CheckSpec(character.id, SANITY, secrecy=secrecy, reason=_("reality check"), stakes=RealityStakes(version))


def _waiting(tx: Transaction, character: Character) -> CheckPrompt | None:
    asked = (each for each in tx.all(CheckPrompt) if each.character == character.id)
    return next((each for each in asked if isinstance(each.waiting.stakes, RealityStakes)), None)


class RealityCheck(Deed, tag="reality-check"):
    """Anybody may, whatever they believe: an offer that came and went would give the game away."""

    character: Id = ""
    secrecy: Secrecy | None = None

    for_players = True
    aimed_at = (VITALS,)

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        if asked := _waiting(tx, character):
            Answer(asked.id, "roll").decide(tx)
        else:
            roll(tx, _check(tx, character, chosen_secrecy(tx.seat, character, self.secrecy)))


class AskRealityCheck(Command, tag="ask-reality-check"):
    character: Id
    version: Id = ""

    def decide(self, tx: Transaction) -> None:
        character = tx.find(Character, self.character)
        if _waiting(tx, character):
            raise Refusal(_("{name} has a reality check to roll already.", name=character.name), "conflict")
        tx.fallback_label = _("Asking {name} for a reality check", name=character.name)
        ask(tx, _check(tx, character, "shared", self.version))


class LiftVersion(Command, tag="lift-version"):
    character: Id
    version: Id

    def decide(self, tx: Transaction) -> None:
        character, version = tx.find(Character, self.character), tx.find(SecondVersion, self.version)
        if version not in beliefs_of(tx, character):
            raise Refusal(_("{name} does not believe that.", name=character.name), "conflict")
        lift(tx, version, character)
