"""Harm counted in bruises and wounds, as the Hack's optional rules have it."""

from collections.abc import Iterable
from typing import Literal

from lanthorn.language import _, joined, listed, plural
from lanthorn.narration import Line
from lanthorn.play.characters.corrections import correct
from lanthorn.play.clock import WEEK, FollowsTime, TimeSpan, clock
from lanthorn.play.harm.announcements import fate, tell_of, worst_change
from lanthorn.play.harm.damage import AMOUNT, VICTIMS, DealDamage, victims
from lanthorn.play.harm.injury import Wounds, injury_of, wounds_of
from lanthorn.play.harm.vitals import VITALS
from lanthorn.play.parts import FollowsCorrections, FollowsHarm, Harm
from lanthorn.play.secrecy import Secrecy, chosen_secrecy, offstage, secrecy_field, secrecy_for
from lanthorn.play.steps import TableCast, to_handle
from lanthorn.refusal import Refusal
from lanthorn.rules.harm.steps import Injured, TakeWound
from lanthorn.rules.harm.wounds import (
    BRUISE,
    HP_IN_A_WOUND,
    WOUND,
    as_wounds,
    bearable,
    endurance,
    harm_of,
    with_harm_corrected,
)
from lanthorn.rules.sheet import Condition, Sheet
from lanthorn.table import (
    Action,
    Character,
    Choice,
    ChoiceField,
    Command,
    Event,
    Feature,
    NumberField,
    Panel,
    ReferenceTopic,
    Seat,
    Table,
    Transaction,
)
from lanthorn.table.inputs import Amount, Id, Ids


def tally(harm: int) -> str:
    wounds, bruises = divmod(harm, WOUND)
    counts = (
        plural("{count} wound", "{count} wounds", wounds) if wounds else "",
        plural("{count} bruise", "{count} bruises", bruises) if bruises else "",
    )
    return listed(filter(None, counts)) or _("no harm")


def _in_wounds(harm: int) -> str:
    """As in 0, ½, 1 and 1½."""
    wounds, bruises = divmod(harm, WOUND)
    return f"{wounds or ''}½" if bruises else str(wounds)


class Wounded(Event, tag="wounded", omit_defaults=True):
    name: str
    harm: int
    total: int | None = None
    became: Condition | None = None

    def words(self) -> Line:
        if not self.harm:
            return Line(_("{name} is unharmed.", name=self.name))
        text = joined(" ", (self._blow(), fate(self.name, self.became)))
        return Line(text, "alarm" if self.harm == WOUND or self.became else "note")

    def _blow(self) -> str:
        name, total = self.name, tally(self.total) if self.total and self.total != self.harm else ""
        if self.harm == WOUND:
            if total:
                return _("{name} takes a wound, and has {harm}.", name=name, harm=total)
            return _("{name} takes a wound.", name=name)
        if total:
            return _("{name} takes a bruise, and has {harm}.", name=name, harm=total)
        return _("{name} takes a bruise.", name=name)


def wound(tx: Transaction, character: Character, harm: int, secrecy: Secrecy) -> None:
    """Deal one bruise or wound, with all that follows from it."""
    earlier = wounds_of(tx, character)
    for item in to_handle(tx, TakeWound(character.id, harm).follow(TableCast(tx))):
        if isinstance(item, Injured):
            _report(tx, character.sheet, tx.find(Character, character.id), earlier, secrecy)


def _report(tx: Transaction, before: Sheet, character: Character, earlier: Wounds, secrecy: Secrecy) -> None:
    total = wounds_of(tx, character).harm
    harm = total - earlier.harm
    event = Wounded(character.name, harm, total, worst_change(before, character.sheet))
    tell_of(tx, character, secrecy, event, event.but(total=None))
    if not harm:
        return
    tx.put(earlier.with_fresh_harm(total, clock(tx).hours))
    if "dead" not in character.sheet.conditions:
        for feature in tx.rules.each(FollowsHarm):
            feature.harmed(tx, character, event.became == "dying")


class DealWound(Command, tag="wound"):
    characters: Ids = ()
    harm: Literal["bruise", "wound"] = "wound"
    secrecy: Secrecy = "public"

    for_players = True
    aimed_at = (VITALS,)

    def decide(self, tx: Transaction) -> None:
        for character in victims(tx, self.characters):
            secrecy = secrecy_for(character, chosen_secrecy(tx.seat, character, self.secrecy))
            wound(tx, character, WOUND if self.harm == "wound" else BRUISE, secrecy)


class WoundsEased(Event, tag="wounds-eased"):
    name: str
    before: int
    after: int

    def words(self) -> Line:
        before, after = tally(self.before), tally(self.after)
        return Line(_("{name} had {before}, and now has {after}.", name=self.name, before=before, after=after))


def set_harm(tx: Transaction, character: Character, harm: int, secrecy: Secrecy) -> None:
    wounds = wounds_of(tx, character)
    tx.put(wounds.but(harm=max(0, harm)) if wounds.harm else wounds.with_fresh_harm(max(0, harm), clock(tx).hours))
    tell_of(tx, character, secrecy, WoundsEased(character.name, wounds.harm, max(0, harm)))


class InjuriesConverted(Event, tag="injuries-converted"):
    name: str
    hp: int
    harm: int
    to: Literal["hit-points", "wounds"]

    def words(self) -> Line:
        name, hp, harm = self.name, self.hp, tally(self.harm)
        if self.to == "wounds":
            return Line(_("{name} was down to {hp} HP, which comes to {harm}.", name=name, hp=hp, harm=harm))
        return Line(_("{name} had {harm}, which leaves {hp} HP.", name=name, hp=hp, harm=harm))


class CorrectWounds(Command, tag="correct-wounds"):
    """It can end dying, and never begins it."""

    character: Id
    wounds: Amount = 0
    bruises: Amount = 0

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character, harm = tx.played_by(tx.seat, self.character), self.wounds * WOUND + self.bruises
        sheet, old = character.sheet, wounds_of(tx, character).harm
        if harm > (most := bearable(sheet, harm)):
            fault = _("As things stand, {name} can have {harm} at most.", name=character.name, harm=tally(most))
            raise Refusal(joined(" ", (fault, _("A correction fells nobody: for more, use Take harm."))), "bad-input")
        set_harm(tx, character, harm, "public")
        correct(tx, character, with_harm_corrected(sheet, old, sheet, harm))


class BruisesAndWounds(Feature, Harm, FollowsTime, FollowsCorrections):
    accepts = (DealDamage, DealWound, CorrectWounds)
    hides = ("HP", "Damage Bonus", "Armour")
    counts = ("wound", "wounds", "bruise", "bruises")

    def hurt(self, tx: Transaction, character: Character, damage: int, secrecy: Secrecy = "public") -> None:
        wound(tx, character, harm_of(damage), secrecy)

    def take_over(self, tx: Transaction, character: Character) -> None:
        sheet, harm = as_wounds(character.sheet)
        injury = injury_of(tx, character)
        tx.write(character, sheet)
        tx.remove(injury)
        if harm:
            hour = clock(tx).hours if injury.hour is None else injury.hour
            tx.put(Wounds(character.id, harm, hour, tended=bool(injury.treated), stable=injury.stable))
            tx.tell(InjuriesConverted(character.name, character.sheet.hp or 0, harm, "wounds"), character.readers)

    def corrected(self, tx: Transaction, before: Sheet, character: Character) -> None:
        wounds = wounds_of(tx, character)
        character = tx.write(character, with_harm_corrected(before, wounds.harm, character.sheet, wounds.harm))
        if wounds.stable and "dying" not in character.sheet.conditions:
            tx.put(wounds.but(stable=False))
        if wounds.harm > (most := bearable(character.sheet, wounds.harm)):
            set_harm(tx, character, most, "public")

    def time_passes(self, tx: Transaction, span: TimeSpan) -> None:
        for wounds in tx.all(Wounds):
            character, weeks = tx.find(Character, wounds.id), span.periods(WEEK, wounds.healing_since)
            if wounds.harm and weeks and not character.is_lost and "dying" not in character.sheet.conditions:
                set_harm(tx, character, wounds.harm - weeks * BRUISE, offstage(character))

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        if seat.is_keeper:
            fields = (_HARM, VICTIMS, secrecy_field("public", "shared", "blind"))
            yield Action(_("Deal harm"), DealWound(), fields, "Body", often=True)
            hint = _(
                "For damage that is given in hit points: {points} or more is a wound, and less a bruise.",
                points=HP_IN_A_WOUND,
            )
            yield Action(_("Deal damage"), DealDamage(""), (AMOUNT, VICTIMS), "Body", hint, rolls=True)

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        yield Action(_("Take harm"), DealWound((character.id,)), (_HARM,), "Body", often=True)

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        harm, limit = wounds_of(table, character).harm, endurance(character.sheet)
        correct = Action(
            _("Correct the count"),
            CorrectWounds(character.id, *divmod(harm, WOUND)),
            (NumberField("wounds", _("Wounds")), NumberField("bruises", _("Bruises"))),
            "Body",
        )
        end, summary = _("Set Fortitude to know how many can be borne."), tally(harm)
        if limit:
            end = plural("Dying at {count} wound.", "Dying at {count} wounds.", limit)
            summary = plural("{taken} of {count} wound", "{taken} of {count} wounds", limit, taken=_in_wounds(harm))
        lines = (joined(" ", (_("{phrase}.", phrase=tally(harm)) if harm else _("No harm."), end)),)
        yield Panel(_("Wounds"), lines, actions=(correct,) if harm else (), summary=summary, id="wounds")

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Bruises and wounds"),
            _(
                "A lethal attack does a wound and any other a bruise. Two bruises are a wound. With as many wounds as "
                "the tens of your Fortitude you are dying, and one more kills. A bruise, or half a wound, heals each "
                "week."
            ),
        )


_HARM = ChoiceField(
    "harm", _("Harm"), (Choice("bruise", _("A bruise"), _("Not lethal")), Choice("wound", _("A wound"), _("Lethal")))
)
