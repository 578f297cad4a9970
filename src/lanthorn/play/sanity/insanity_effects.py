"""Insanity at the table: how it shows on a sheet, what it does to rolls, and how time ends it."""

from collections.abc import Iterable

from lanthorn.language import _, joined, plural, term
from lanthorn.play.checks import CheckSpec, FollowsRolls
from lanthorn.play.clock import FollowsTime, TimeSpan, clock
from lanthorn.play.parts import FollowsCorrections
from lanthorn.play.sanity.bouts import RollBout, described, end_bout, wear_off
from lanthorn.play.sanity.insanity import leave_insanity, recover
from lanthorn.play.sanity.phobias_and_manias import FacePhobia, RollPhobiaOrMania
from lanthorn.play.sanity.state import InsanityState, insanity_state_of, sanity_audience
from lanthorn.refusal import Refusal
from lanthorn.rules.modifiers import phobia_dice
from lanthorn.rules.sanity.insanity import insanity_of
from lanthorn.rules.sheet import PHOBIAS_AND_MANIAS, Sheet
from lanthorn.table import (
    Action,
    Character,
    Choice,
    ChoiceField,
    Command,
    Feature,
    FlagField,
    Panel,
    ReferenceTopic,
    Seat,
    Table,
    Transaction,
)
from lanthorn.table.inputs import Id

_TITLES = {
    None: _("Madness"),
    "temporary insanity": _("Temporary insanity"),
    "indefinite insanity": _("Indefinite insanity"),
}


class EndInsanity(Command, tag="end-insanity"):
    """At the Keeper's word, as at the close of a chapter."""

    character: Id

    def decide(self, tx: Transaction) -> None:
        character = tx.find(Character, self.character)
        insanity = insanity_of(character.sheet)
        if insanity is None:
            raise Refusal(_("{name} is not insane.", name=character.name), "conflict")
        if insanity == "permanent insanity":
            tx.forbid(_("There is no way back from permanent insanity."))
        recover(tx, character, insanity)


class InsanityEffects(Feature, FollowsTime, FollowsRolls, FollowsCorrections):
    accepts = (RollBout, RollPhobiaOrMania, FacePhobia, EndInsanity)

    def before_roll(self, table: Table, check: CheckSpec) -> CheckSpec:
        state = table.get(InsanityState, check.character)
        if state is None or not state.facing_phobia:
            return check
        dice = phobia_dice(table.find(Character, state.id).sheet, check.trait, forced=check.stakes is not None)
        return check.but(bonus=check.bonus + dice, notes=(*check.notes, _("phobia"))) if dice else check

    def corrected(self, tx: Transaction, before: Sheet, character: Character) -> None:
        if insanity_of(before) not in (None, insanity_of(character.sheet)):
            leave_insanity(tx, character)

    def time_passes(self, tx: Transaction, span: TimeSpan) -> None:
        for state in tx.all(InsanityState):
            character = tx.find(Character, state.id)
            if character.is_lost:
                end_bout(tx, character, quietly=True)
                continue
            tx.put(state.but(facing_phobia=False))
            wear_off(tx, character, hours=span.hours)
            if state.sane_at is not None and state.sane_at <= span.end and not insanity_state_of(tx, character).bout:
                recover(tx, character, "temporary insanity")

    def round_ends(self, tx: Transaction) -> None:
        for state in tx.all(InsanityState):
            wear_off(tx, tx.find(Character, state.id), rounds=1)

    def fight_ends(self, tx: Transaction) -> None:
        for state in tx.all(InsanityState):
            if state.bout and state.bout.form and not state.bout.summarised:
                end_bout(tx, tx.find(Character, state.id))

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        state, insanity = insanity_state_of(table, character), insanity_of(character.sheet)
        bout = state.bout if state.bout and sanity_audience(character, state.bout.secrecy).includes(seat) else None
        if insanity == "permanent insanity" or not (insanity or bout or state.facing_phobia):
            return
        lines = [joined(" ", (_("In a bout."), described(bout)))] if bout else []
        if insanity == "temporary insanity" and state.sane_at is not None:
            lines.append(
                plural(
                    "It lasts {count} hour more, or until a safe night’s sleep.",
                    "It lasts {count} hours more, or until a safe night’s sleep.",
                    max(1, state.sane_at - clock(table).hours),
                )
            )
        elif insanity == "indefinite insanity":
            lines.append(_("It lasts until months of care cure it, or the Keeper says so."))
        if insanity:
            lines.append(_("Any further loss of Sanity brings another bout."))
        actions = [Action(_("End the insanity"), EndInsanity(character.id), group="Mind")] if insanity else []
        if state.facing_phobia:
            lines.append(_("Facing a phobia: a penalty die on everything but fighting and fleeing."))
            actions.insert(0, Action(_("Flee or leave the phobia"), FacePhobia(character.id, False), group="Mind"))
        elif character.sheet.backstory.get(PHOBIAS_AND_MANIAS):
            actions.insert(
                0, Action(_("Face a phobia"), FacePhobia(character.id), group="Mind", hint=_("A penalty die."))
            )
        summary = _("In a bout") if bout else _("Facing a phobia") if state.facing_phobia else None
        yield Panel(_TITLES[insanity], tuple(lines), actions=tuple(actions), summary=summary)

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if seat.is_keeper and character.sheet.san is not None:
            summarised = FlagField(
                "summarised", _("Summarise it"), hint=_("Hours pass, where otherwise rounds are played out.")
            )
            yield Action(_("Bout of madness"), RollBout(character=character.id), (summarised,), "Mind", rolls=True)
            kind = ChoiceField(
                "kind",
                _("Which", context="phobia or mania"),
                (Choice("phobia", _("A phobia")), Choice("mania", _("A mania"))),
            )
            yield Action(
                _("Give a phobia or mania"), RollPhobiaOrMania(character=character.id), (kind,), "Mind", rolls=True
            )

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Bouts of madness"),
            _(
                "Insanity begins with a bout, in which the Keeper plays you: 1D10 rounds played out, or 1D10 hours "
                "summarised. Afterwards you are yourself again, but while the insanity lasts any loss brings another "
                "bout, and facing your phobia gives a penalty die on everything but fighting and fleeing."
            ),
        )
        yield ReferenceTopic(
            term("Cthulhu Mythos"),
            _(
                "Going insane because of the Mythos teaches you 5 points of it, and 1 each later time. "
                "Your Sanity can never be more than 99 less your Cthulhu Mythos."
            ),
        )
