"""Seeing through a second version: by a reality check, or at the Keeper's word."""

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.play.acting import Deed
from lanthorn.play.checks import CheckResult, CheckSpec, Stakes, ask, roll
from lanthorn.play.checks.check import CheckPrompt
from lanthorn.play.harm.vitals import VITALS
from lanthorn.play.prompts import Answer
from lanthorn.play.sanity.rolls import SanityRules, require_sanity
from lanthorn.play.scenes import Scene
from lanthorn.play.versions.originals import has_reached, original_of
from lanthorn.play.versions.version import SecondVersion, beliefs_of, seen_through
from lanthorn.refusal import Refusal
from lanthorn.rules.sanity.steps import SanityCause
from lanthorn.rules.traits import SANITY
from lanthorn.table import Character, Command, Event, Transaction
from lanthorn.table.inputs import Id
from lanthorn.value import Value

_PRICE = SanityCause("0/1")
_REASON = _("a reality check")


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


class FoundNothingFalse(Event, tag="found-nothing-false"):
    name: str

    def words(self) -> Line:
        return Line(_("{name} looks again, and all is as it seemed.", name=self.name))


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


class RealityStakes(Value, Stakes, tag="reality-check"):
    version: str = ""
    """Empty for all that the roller believes."""

    holds_up = ("time",)

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        tx.rules.part(SanityRules).stakes(_PRICE, asked=False).settle(tx, result)
        if not result.passed:
            return
        character = tx.find(Character, result.check.character)
        doubted = (each for each in beliefs_of(tx, character) if self.version in ("", each.id))
        false = [each for each in doubted if has_reached(tx, each, character)]
        for version in false:
            lift(tx, version, character)
        if not false:
            tx.tell(FoundNothingFalse(character.name), character.readers)


def _check(tx: Transaction, character: Character, version: str = "") -> CheckSpec:
    require_sanity(tx, character)
    return CheckSpec(character.id, SANITY, secrecy="shared", reason=_REASON, stakes=RealityStakes(version))


def _waiting(tx: Transaction, character: Character) -> CheckPrompt | None:
    asked = (each for each in tx.all(CheckPrompt) if each.character == character.id)
    return next((each for each in asked if isinstance(each.waiting.stakes, RealityStakes)), None)


class CheckReality(Deed, tag="check-reality"):
    """Anybody may, whatever they believe: an offer that came and went would give the game away."""

    character: Id = ""

    for_players = True
    aimed_at = (VITALS,)

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        if asked := _waiting(tx, character):
            Answer(asked.id, "roll").decide(tx)
        else:
            roll(tx, _check(tx, character))


class AskRealityCheck(Command, tag="ask-reality-check"):
    character: Id
    version: Id = ""

    def decide(self, tx: Transaction) -> None:
        character = tx.find(Character, self.character)
        if _waiting(tx, character):
            raise Refusal(_("{name} has a reality check to roll already.", name=character.name), "conflict")
        tx.fallback_label = _("Asking {name} for a reality check", name=character.name)
        ask(tx, _check(tx, character, self.version))


class LiftVersion(Command, tag="lift-version"):
    character: Id
    version: Id

    def decide(self, tx: Transaction) -> None:
        character, version = tx.find(Character, self.character), tx.find(SecondVersion, self.version)
        if version not in beliefs_of(tx, character):
            raise Refusal(_("{name} does not believe that.", name=character.name), "conflict")
        lift(tx, version, character)
