"""Insanity at the table: how it shows on a sheet, what it does to rolls, and how time ends it."""

from collections.abc import Iterable

from lanthorn.language import _, joined, plural, term
from lanthorn.play.checks import Check, FollowsRolls
from lanthorn.play.clock import FollowsTime, Span, clock
from lanthorn.play.mind.bouts import RollBout, described, end_bout, wear_off
from lanthorn.play.mind.fixations import FacePhobia, RollFixation
from lanthorn.play.mind.flinches import Flinch
from lanthorn.play.mind.insanity import recover
from lanthorn.play.mind.wits import Wits, hearers, wits_of
from lanthorn.refusal import Refusal
from lanthorn.rules.mind.insanity import insanity_of
from lanthorn.rules.modifiers import phobia_dice
from lanthorn.rules.sheet import PHOBIAS_AND_MANIAS
from lanthorn.table import Action, Character, Choice, Command, Feature, Flag, Panel, Pick, Seat, Table, Topic, Turn
from lanthorn.table.inputs import Id

_TITLES = {
    None: _("Madness"),
    "temporary insanity": _("Temporary insanity"),
    "indefinite insanity": _("Indefinite insanity"),
}


class EndInsanity(Command, tag="end-insanity"):
    """At the Keeper's word, as at the close of a chapter."""

    character: Id

    def decide(self, turn: Turn) -> None:
        character = turn.find(Character, self.character)
        insanity = insanity_of(character.sheet)
        if insanity is None:
            raise Refusal(_("{name} is not insane.", name=character.name), "conflict")
        if insanity == "permanent insanity":
            turn.forbid(_("There is no way back from permanent insanity."))
        recover(turn, character, insanity)


class Madness(Feature, FollowsTime, FollowsRolls):
    messages = (RollBout, RollFixation, FacePhobia, EndInsanity)

    def before_roll(self, table: Table, check: Check) -> Check:
        wits = table.get(Wits, check.character)
        if wits is None or not wits.facing_phobia:
            return check
        dice = phobia_dice(table.find(Character, wits.id).sheet, check.trait, forced=check.stakes is not None)
        return check.but(bonus=check.bonus + dice, notes=(*check.notes, _("phobia"))) if dice else check

    def time_passes(self, turn: Turn, span: Span) -> None:
        for flinch in turn.all(Flinch):
            turn.remove(flinch)
        for wits in turn.all(Wits):
            character = turn.find(Character, wits.id)
            if character.is_lost:
                end_bout(turn, character, quietly=True)
                continue
            turn.put(wits.but(facing_phobia=False))
            wear_off(turn, character, hours=span.hours)
            if wits.sane_at is not None and wits.sane_at <= span.end and not wits_of(turn, character).bout:
                recover(turn, character, "temporary insanity")

    def round_ends(self, turn: Turn) -> None:
        for wits in turn.all(Wits):
            wear_off(turn, turn.find(Character, wits.id), rounds=1)

    def fight_ends(self, turn: Turn) -> None:
        for wits in turn.all(Wits):
            if wits.bout and wits.bout.form and not wits.bout.summarised:
                end_bout(turn, turn.find(Character, wits.id))

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        wits, insanity = wits_of(table, character), insanity_of(character.sheet)
        bout = wits.bout if wits.bout and hearers(character, wits.bout.secrecy).includes(seat) else None
        if insanity == "permanent insanity" or not (insanity or bout or wits.facing_phobia):
            return
        lines = [joined(" ", (_("In a bout."), described(bout)))] if bout else []
        if insanity == "temporary insanity" and wits.sane_at is not None:
            lines.append(
                plural(
                    "It lasts {count} hour more, or until a safe night’s sleep.",
                    "It lasts {count} hours more, or until a safe night’s sleep.",
                    max(1, wits.sane_at - clock(table).hours),
                )
            )
        elif insanity == "indefinite insanity":
            lines.append(_("It lasts until months of care cure it, or the Keeper says so."))
        if insanity:
            lines.append(_("Any further loss of Sanity brings another bout."))
        actions = [Action(_("End the insanity"), EndInsanity(character.id), group="Mind")] if insanity else []
        if wits.facing_phobia:
            lines.append(_("Facing a phobia: a penalty die on everything but fighting and fleeing."))
            actions.insert(0, Action(_("Flee or leave the phobia"), FacePhobia(character.id, False), group="Mind"))
        elif character.sheet.backstory.get(PHOBIAS_AND_MANIAS):
            actions.insert(
                0, Action(_("Face a phobia"), FacePhobia(character.id), group="Mind", hint=_("A penalty die."))
            )
        summary = _("In a bout") if bout else _("Facing a phobia") if wits.facing_phobia else None
        yield Panel(_TITLES[insanity], tuple(lines), actions=tuple(actions), summary=summary)

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if seat.is_keeper and character.sheet.san is not None:
            summarised = Flag(
                "summarised", _("Summarise it"), hint=_("Hours pass, where otherwise rounds are played out.")
            )
            yield Action(_("Bout of madness"), RollBout(character=character.id), (summarised,), "Mind", rolls=True)
            kind = Pick(
                "kind",
                _("Which", context="phobia or mania"),
                (Choice("phobia", _("A phobia")), Choice("mania", _("A mania"))),
            )
            yield Action(_("Give a phobia or mania"), RollFixation(character=character.id), (kind,), "Mind", rolls=True)

    def reference(self, table: Table) -> Iterable[Topic]:
        yield Topic(
            _("Bouts of madness"),
            _(
                "Insanity begins with a bout, in which the Keeper plays you: 1D10 rounds played out, or 1D10 hours "
                "summarised. Afterwards you are yourself again, but while the insanity lasts any loss brings another "
                "bout, and facing your phobia gives a penalty die on everything but fighting and fleeing."
            ),
        )
        yield Topic(
            term("Cthulhu Mythos"),
            _(
                "Going insane because of the Mythos teaches you 5 points of it, and 1 each later time. "
                "Your Sanity can never be more than 99 less your Cthulhu Mythos."
            ),
        )
