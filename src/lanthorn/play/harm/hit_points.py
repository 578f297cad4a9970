"""Harm counted in hit points."""

from collections.abc import Iterable

from lanthorn.language import _, joined
from lanthorn.narration import Line, Style
from lanthorn.play.checks import CheckResult, CheckSpec, Stakes
from lanthorn.play.clock import clock
from lanthorn.play.harm.announcements import fate, succumb, tell_of, worst_change
from lanthorn.play.harm.damage import AMOUNT, VICTIMS, DealDamage
from lanthorn.play.harm.injury import Injury, ask_constitution, injury_of, wounds_of
from lanthorn.play.harm.wounds import InjuriesConverted
from lanthorn.play.parts import FollowsCorrections, FollowsHarm, Harm
from lanthorn.play.secrecy import Secrecy, secrecy_field
from lanthorn.play.steps import TableCast, to_handle
from lanthorn.rules.corrections import with_hp_corrected
from lanthorn.rules.harm.hit_points import is_down, is_hurt
from lanthorn.rules.harm.steps import Injured, StayConscious, TakeDamage
from lanthorn.rules.harm.wounds import as_hit_points
from lanthorn.rules.sheet import Condition, Sheet
from lanthorn.table import Action, Character, Event, Feature, FlagField, ReferenceTopic, Seat, Table, Transaction
from lanthorn.value import Value

_ARMOUR = FlagField("armour", _("Armour counts"))


class HitPointsLost(Event, tag="hurt", omit_defaults=True):
    name: str
    damage: int | None = None
    """None, like the hit points, for those who may not know it."""
    hp: tuple[int, int] | None = None
    major: bool = False
    became: Condition | None = None

    def words(self) -> Line:
        if self.damage == 0:
            return Line(_("{name} is unharmed.", name=self.name))
        style: Style = "alarm" if self.major or self.became else "note"
        if self.damage is None:
            return Line(fate(self.name, self.became) or _("{name} is hurt.", name=self.name), style)
        return Line(joined(" ", (self._blow(self.damage), fate(self.name, self.became))), style)

    def _blow(self, damage: int) -> str:
        name = self.name
        if self.hp is None:
            if self.major:
                return _("{name} takes {damage} damage, a major wound.", name=name, damage=damage)
            return _("{name} takes {damage} damage.", name=name, damage=damage)
        change = _("HP {before} → {after}", before=self.hp[0], after=self.hp[1])
        if self.major:
            return _("{name} takes {damage} damage, a major wound: {change}.", name=name, damage=damage, change=change)
        return _("{name} takes {damage} damage: {change}.", name=name, damage=damage, change=change)


class StayConsciousStakes(Value, Stakes, tag="staying-awake"):
    holds_up = ("action", "treatment")

    def is_moot(self, table: Table, check: CheckSpec) -> bool:
        """Whoever would have fainted has come round again by the time that an hour has passed."""
        character = table.find(Character, check.character)
        is_fresh = injury_of(table, character).hour == clock(table).hours
        sheet = character.sheet
        still_hurt = "major wound" in sheet.conditions if character.layout.has_major_wounds(sheet) else is_hurt(sheet)
        return is_down(sheet) or not (is_fresh and still_hurt)

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        character = tx.find(Character, result.check.character)
        for actor in StayConscious(character.id).follow(TableCast(tx), result.outcome):
            succumb(tx, character, actor.sheet, result.check.secrecy)


def _report(tx: Transaction, before: Sheet, character: Character, damage: int, major: bool, secrecy: Secrecy) -> None:
    after, alive = character.sheet, "dead" not in character.sheet.conditions
    hp = None if before.hp is None or after.hp is None else (before.hp, after.hp)
    wounded = major and alive and character.layout.has_major_wounds(after)
    event = HitPointsLost(character.name, damage, hp, wounded, worst_change(before, after))
    outward = event.but(hp=None)
    if damage and not character.is_investigator:
        outward = outward.but(damage=None, major=False)
    tell_of(tx, character, secrecy, event, outward)
    if damage and alive:
        tx.put(Injury(character.id, clock(tx).hours, fresh=injury_of(tx, character).fresh))
        for feature in tx.rules.each(FollowsHarm):
            feature.harmed(tx, character, major)


class HitPoints(Feature, Harm, FollowsCorrections):
    accepts = (DealDamage,)

    def hurt(self, tx: Transaction, character: Character, damage: int, secrecy: Secrecy = "public") -> None:
        for item in to_handle(tx, TakeDamage(character.id, damage).follow(TableCast(tx))):
            victim = tx.find(Character, character.id)
            match item:
                case Injured():
                    _report(tx, character.sheet, victim, damage, item.badly, secrecy)
                case StayConscious():
                    ask_constitution(tx, victim, _("to stay conscious"), StayConsciousStakes(), secrecy)

    def take_over(self, tx: Transaction, character: Character) -> None:
        wounds = wounds_of(tx, character)
        tx.remove(wounds)
        if wounds.harm:
            sheet = tx.write(character, as_hit_points(character.sheet, wounds.harm, stable=wounds.stable)).sheet
            tx.put(Injury(character.id, wounds.hour, ("First Aid",) if wounds.tended else (), stable=wounds.stable))
            tx.tell(InjuriesConverted(character.name, sheet.hp or 0, wounds.harm, "hit-points"), character.readers)

    def corrected(self, tx: Transaction, before: Sheet, character: Character) -> None:
        sheet = tx.write(character, with_hp_corrected(before, character.sheet)).sheet
        injury = injury_of(tx, character)
        if injury.stable and not (sheet.hp and "dying" in sheet.conditions):
            tx.put(injury.but(stable=False))

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        if seat.is_keeper:
            fields = (AMOUNT, VICTIMS, _ARMOUR, secrecy_field("public", "shared", "blind"))
            yield Action(_("Deal damage"), DealDamage(""), fields, "Body", often=True, rolls=True)

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        yield Action(
            _("Take damage"), DealDamage("", (character.id,)), (AMOUNT, _ARMOUR), "Body", often=True, rolls=True
        )

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Damage"),
            _(
                "One blow of half your maximum hit points is a major wound: you fall, and roll CON to stay conscious. "
                "One of more than your maximum kills. At 0 you are unconscious, and with a major wound dying."
            ),
        )
