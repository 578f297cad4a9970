"""Adding, editing and removing the weapons on a sheet."""

import re
import unicodedata
from typing import Annotated

from msgspec import Meta

from lanthorn.importers.attacks import damage_formula
from lanthorn.importers.bounds import is_damage
from lanthorn.narration import Line
from lanthorn.play.fight.attacks import MAX_SHOTS
from lanthorn.play.fight.guns import gun_of, loaded, set_gun
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.fight.fighter import Gun
from lanthorn.rules.fight.weapons import UNARMED, WEAPONS, by_range
from lanthorn.rules.sheet import MAX_WEAPONS, Weapon
from lanthorn.rules.traits import find_trait
from lanthorn.table import Action, Character, Choice, Command, Event, Flag, Number, Pick, Table, Trait, Turn, Words
from lanthorn.table.inputs import Amount, Id, Name, Phrase, tidy

_LIST = Pick("name", "Weapon", tuple(Choice(each.name, each.name, f"{each.damage}, {each.skill}") for each in WEAPONS))
_FIELDS = (
    Words("name", "Name"),
    Trait("skill", "Skill"),
    Words("damage", "Damage", hint="DB is the damage bonus. A shotgun: 4D6/2D6/1D6.", example="1D6+DB"),
    Flag("impales", "Impales", hint="Blades and bullets do."),
    Words("ranges", "Base range in yards", hint="Empty for a melee weapon. A shotgun: 10/20/50.", optional=True),
    Number("capacity", "Rounds that it holds", 1, optional=True, rare=True),
    Number("loaded", "Rounds in it now", optional=True, rare=True),
    Number("shots", "Most shots in a round", 1, MAX_SHOTS, rare=True),
    Number("malfunction", "Malfunctions on", 1, 100, optional=True, rare=True),
    Flag("automatic", "Automatic fire", rare=True),
)


class WeaponChanged(Event, tag="weapon-changed"):
    name: str
    before: str | None
    after: str | None

    def words(self) -> Line:
        if self.before and self.after:
            return Line(f"A weapon of {self.name}’s is changed: {self.after}.")
        return Line(f"{self.name} {'gains' if self.after else 'loses'} a weapon: {self.after or self.before}.")


def _exchange(turn: Turn, character: Character, old: Weapon | None, new: Weapon | None) -> None:
    weapons = list(character.sheet.weapons)
    if new and any(each.name.casefold() == new.name.casefold() for each in weapons if each != old):
        raise Refusal(f"{character.name} has a weapon called {excerpt(new.name)} already.", "conflict")
    if old is None and len(weapons) >= MAX_WEAPONS:
        raise Refusal(f"A sheet holds {MAX_WEAPONS} weapons at most.", "too-large")
    place = weapons.index(old) if old else len(weapons)
    weapons[place : place + 1] = [new] if new else []
    if old:
        set_gun(turn, character, old.name, Gun())
    turn.write(character, character.sheet.but(weapons=tuple(weapons)))
    turn.tell(WeaponChanged(character.name, old.name if old else None, new.name if new else None), character.readers)


def _owned(character: Character, name: str) -> Weapon:
    weapon = next((each for each in character.sheet.weapons if each.name == name), None)
    if weapon is None:
        raise Refusal(f"{excerpt(name)} is no longer on {character.name}’s sheet.", "not-found")
    return weapon


class TakeWeapon(Command, tag="take-weapon"):
    """One from the list. A second of the same kind is numbered."""

    name: Name
    character: Id = ""

    for_players = True

    def decide(self, turn: Turn) -> None:
        character = turn.played_by(turn.seat, self.character)
        weapon = next((each for each in WEAPONS if each.name == self.name), None)
        if weapon is None:
            raise Refusal(f"There is no {excerpt(self.name)} in the list. Add it as a weapon of your own.", "not-found")
        taken = {each.name for each in character.sheet.weapons}
        names = (weapon.name, *(f"{weapon.name} {number}" for number in range(2, len(taken) + 2)))
        _exchange(turn, character, None, weapon.but(name=next(each for each in names if each not in taken)))


class WriteWeapon(Command, tag="write-weapon"):
    name: Name
    skill: Name = UNARMED.skill
    damage: Name = ""
    impales: bool = False
    ranges: Name = ""
    capacity: Annotated[int, Meta(ge=1, le=1_000_000)] | None = None
    loaded: Amount | None = None
    shots: Annotated[int, Meta(ge=1, le=MAX_SHOTS)] = 1
    malfunction: Annotated[int, Meta(ge=1, le=100)] | None = None
    automatic: bool = False
    replaces: Phrase = ""
    character: Id = ""

    for_players = True

    def decide(self, turn: Turn) -> None:
        character = turn.played_by(turn.seat, self.character)
        old, new = _owned(character, self.replaces) if self.replaces else None, self._weapon(character)
        gun = gun_of(turn, character, self.replaces)
        _exchange(turn, character, old, new)
        spent = 0 if self.capacity is None or self.loaded is None else max(0, self.capacity - self.loaded)
        set_gun(turn, character, new.name, gun.but(spent=spent))

    def _weapon(self, character: Character) -> Weapon:
        if not (name := tidy(self.name)):
            raise Refusal("Give the weapon a name.", "bad-input")
        if not is_damage(damage := damage_formula(self.damage)):
            raise Refusal(
                f"{excerpt(self.damage)} is not damage. Try 1D6+DB, or 4D6/2D6/1D6 for a shotgun.", "bad-formula"
            )
        ranges = tuple(map(int, re.findall("[0-9]+", unicodedata.normalize("NFKC", self.ranges))))
        bands = len(by_range(damage))
        if (self.ranges.strip() or bands > 1) and (
            len(ranges) != bands or not all(0 < each <= 1_000_000 for each in ranges)
        ):
            raise Refusal(
                f"Give {'three ranges, as in 10/20/50' if bands > 1 else 'one range'}, in yards.", "bad-input"
            )
        skill = find_trait(character.sheet, self.skill)[0]
        return Weapon(
            name,
            skill,
            damage,
            self.impales,
            tuple(sorted(ranges)),
            self.shots,
            self.automatic,
            self.capacity,
            self.malfunction,
        )


class DropWeapon(Command, tag="drop-weapon"):
    name: Phrase
    character: Id = ""

    for_players = True

    def decide(self, turn: Turn) -> None:
        character = turn.played_by(turn.seat, self.character)
        _exchange(turn, character, _owned(character, self.name), None)


def ways_to_add(character: Character) -> list[Action]:
    return [
        Action("Add a weapon", TakeWeapon(WEAPONS[0].name, character.id), (_LIST,), "Fight"),
        Action("Add a weapon of your own", WriteWeapon("", character=character.id), _FIELDS, "Fight"),
    ]


def ways_to_change(table: Table, character: Character, weapon: Weapon) -> list[Action]:
    if weapon not in character.sheet.weapons:
        return []
    edit = WriteWeapon(
        weapon.name,
        weapon.skill,
        weapon.damage,
        weapon.impales,
        "/".join(map(str, weapon.ranges)),
        weapon.capacity or None,
        loaded(table, character, weapon),
        weapon.shots,
        weapon.malfunction,
        weapon.automatic,
        weapon.name,
        character.id,
    )
    return [
        Action("Edit", edit, _FIELDS, "Fight"),
        Action("Remove", DropWeapon(weapon.name, character.id), group="Fight", confirm=True),
    ]
