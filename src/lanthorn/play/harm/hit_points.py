"""Harm counted in hit points."""

from collections.abc import Iterable

from lanthorn.narration import Line, Style
from lanthorn.play.checks import Check, Result, Stakes, ask
from lanthorn.play.harm.damage import Damage
from lanthorn.play.harm.news import fate, secrecy_for, tell_of, worst_change
from lanthorn.play.parts import Harm
from lanthorn.play.secrecy import Secrecy, secrecy_field
from lanthorn.rules.harm.hit_points import is_down, is_major, struck
from lanthorn.rules.sheet import Condition
from lanthorn.table import Action, Character, Event, Feature, Flag, Seat, Table, Turn, Who, Words
from lanthorn.value import Value


class Hurt(Event, tag="hurt", omit_defaults=True):
    name: str
    damage: int | None = None
    """None, like the hit points, for those who may not know it."""
    hp: tuple[int, int] | None = None
    major: bool = False
    became: Condition | None = None

    def words(self) -> Line:
        if self.damage == 0:
            return Line(f"{self.name} is unharmed.")
        harm = "is hurt" if self.damage is None else f"takes {self.damage} damage"
        wound = ", a major wound" if self.major else ""
        points = ": HP {} → {}".format(*self.hp) if self.hp else ""
        style: Style = "alarm" if self.major or self.became else "note"
        return Line(f"{self.name} {harm}{wound}{points}.{fate(self.name, self.became)}", style)


class Fainted(Event, tag="fainted"):
    name: str

    def words(self) -> Line:
        return Line(f"{self.name} falls unconscious.", "alarm")


class StayingAwake(Value, Stakes, tag="staying-awake"):
    def settle(self, turn: Turn, result: Result) -> None:
        character = turn.get(Character, result.check.character)
        if character and not result.passed and not is_down(character.sheet):
            turn.write(character, character.sheet.with_conditions("unconscious"))
            tell_of(turn, character, result.check.secrecy, Fainted(character.name), Fainted(character.name))


class HitPoints(Feature, Harm):
    messages = (Damage,)

    def hurt(self, turn: Turn, character: Character, damage: int, secrecy: Secrecy = "public") -> None:
        before, after = character.sheet, struck(character.sheet, damage)
        turn.write(character, after)
        major = is_major(before, damage) and "dead" not in after.conditions
        hp = None if before.hp is None or after.hp is None else (before.hp, after.hp)
        event = Hurt(character.name, damage, hp, major, worst_change(before, after))
        outward = event.but(hp=None)
        if damage and not character.is_investigator:
            outward = outward.but(damage=None, major=False)
        tell_of(turn, character, secrecy, event, outward)
        if major and not is_down(after) and {"CON", "Fortitude"} & after.characteristics.keys():
            secrecy = secrecy_for(character, secrecy)
            ask(
                turn,
                Check(
                    character.id, "CON", secrecy=secrecy, reason="to stay conscious", stakes=StayingAwake(), retry=False
                ),
            )

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        if seat.is_keeper:
            fields = (
                _AMOUNT,
                Who("characters", "To", "anyone", many=True),
                _ARMOUR,
                secrecy_field("public", "shared", "blind"),
            )
            yield Action("Deal damage", Damage(""), fields, "Body", often=True, rolls=True)

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        yield Action("Take damage", Damage("", (character.id,)), (_AMOUNT, _ARMOUR), "Body", often=True, rolls=True)


_AMOUNT = Words("formula", "Damage", example="1D6")
_ARMOUR = Flag("armour", "Armour counts")
