"""Adding, editing and removing the weapons on a sheet."""

import re
import unicodedata
from typing import Annotated

from msgspec import Meta

from lanthorn.importers.attacks import damage_formula
from lanthorn.importers.limits import is_damage
from lanthorn.language import _, joined, plural, term
from lanthorn.narration import Line
from lanthorn.play.fight.attacks import MAX_SHOTS
from lanthorn.play.fight.guns import gun_of, loaded, set_gun
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.fight.fighter import Gun
from lanthorn.rules.fight.weapons import UNARMED, WEAPONS, by_range
from lanthorn.rules.sheet import MAX_WEAPONS, Weapon
from lanthorn.rules.traits import find_trait
from lanthorn.table import (
    Action,
    Character,
    Choice,
    ChoiceField,
    Command,
    Event,
    FlagField,
    Moment,
    NumberField,
    Seat,
    Table,
    TextField,
    TraitField,
    Transaction,
)
from lanthorn.table.inputs import Amount, Id, Name, ShortText, tidy

_LIST = ChoiceField(
    "name",
    _("Weapon"),
    tuple(Choice(each.name, term(each.name), joined(", ", (each.damage, term(each.skill)))) for each in WEAPONS),
)
_FIELDS = (
    TextField("name", _("Name")),
    TraitField("skill", _("Skill")),
    TextField("damage", _("Damage"), hint=_("DB is the damage bonus. A shotgun: 4D6/2D6/1D6."), example="1D6+DB"),
    FlagField("impales", _("Impales"), hint=_("Blades and bullets do.")),
    TextField(
        "ranges", _("Base range in yards"), hint=_("Empty for a melee weapon. A shotgun: 10/20/50."), optional=True
    ),
    NumberField("capacity", _("Rounds that it holds"), 1, optional=True, rare=True),
    NumberField("loaded", _("Rounds in it now"), optional=True, rare=True),
    NumberField("shots", _("Most shots in a round"), 1, MAX_SHOTS, rare=True),
    NumberField("malfunction", _("Malfunctions on"), 1, 100, optional=True, rare=True),
    FlagField("automatic", _("Automatic fire"), rare=True),
)


class WeaponChanged(Event, tag="weapon-changed"):
    name: str
    before: str | None
    after: str | None

    def words(self) -> Line:
        weapon = term(self.after or self.before or "")
        if self.before and self.after:
            return Line(_("A weapon of {name}’s is changed: {weapon}.", name=self.name, weapon=weapon))
        if self.after:
            return Line(_("{name} gains a weapon: {weapon}.", name=self.name, weapon=weapon))
        return Line(_("{name} loses a weapon: {weapon}.", name=self.name, weapon=weapon))


def _exchange(tx: Transaction, character: Character, old: Weapon | None, new: Weapon | None) -> None:
    weapons = list(character.sheet.weapons)
    if new and any(each.name.casefold() == new.name.casefold() for each in weapons if each != old):
        raise Refusal(
            _("{name} has a weapon called {text} already.", name=character.name, text=excerpt(new.name)), "conflict"
        )
    if old is None and len(weapons) >= MAX_WEAPONS:
        raise Refusal(
            plural("A sheet holds {count} weapon at most.", "A sheet holds {count} weapons at most.", MAX_WEAPONS),
            "too-large",
        )
    place = weapons.index(old) if old else len(weapons)
    weapons[place : place + 1] = [new] if new else []
    if old:
        set_gun(tx, character, old.name, Gun())
    tx.write(character, character.sheet.but(weapons=tuple(weapons)))
    tx.tell(WeaponChanged(character.name, old.name if old else None, new.name if new else None), character.readers)


def _owned(character: Character, name: str) -> Weapon:
    weapon = next((each for each in character.sheet.weapons if each.name == name), None)
    if weapon is None:
        raise Refusal(_("{text} is no longer on {name}’s sheet.", text=excerpt(name), name=character.name), "not-found")
    return weapon


class TakeWeapon(Command, tag="take-weapon"):
    """One from the list. A second of the same kind is numbered."""

    name: Name
    character: Id = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        weapon = next((each for each in WEAPONS if each.name == self.name), None)
        if weapon is None:
            raise Refusal(
                _("There is no {text} in the list. Add it as a weapon of your own.", text=excerpt(self.name)),
                "not-found",
            )
        taken = {each.name for each in character.sheet.weapons}
        names = (weapon.name, *(f"{weapon.name} {number}" for number in range(2, len(taken) + 2)))
        _exchange(tx, character, None, weapon.but(name=next(each for each in names if each not in taken)))


def _arms(table: Table, character: Character, seat: Seat) -> object:
    weapons = character.sheet.weapons if character.is_played_by(seat) else ()
    return [(weapon, loaded(table, character, weapon)) for weapon in weapons] or None


_ARMS = Moment(
    "arms",
    Character,
    _arms,
    _("A weapon was changed or fired while this was open. Open it again to see how, or send it again to replace that."),
)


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
    replaces: ShortText = ""
    character: Id = ""

    for_players = True
    aimed_at = (_ARMS,)

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        old, new = _owned(character, self.replaces) if self.replaces else None, self._weapon(character)
        gun = gun_of(tx, character, self.replaces)
        _exchange(tx, character, old, new)
        spent = 0 if self.capacity is None or self.loaded is None else max(0, self.capacity - self.loaded)
        set_gun(tx, character, new.name, gun.but(spent=spent))

    def _weapon(self, character: Character) -> Weapon:
        if not (name := tidy(self.name)):
            raise Refusal(_("Give the weapon a name."), "bad-input")
        if not is_damage(damage := damage_formula(self.damage)):
            raise Refusal(
                _("{text} is not damage. Try 1D6+DB, or 4D6/2D6/1D6 for a shotgun.", text=excerpt(self.damage)),
                "bad-formula",
            )
        ranges = tuple(map(int, re.findall("[0-9]+", unicodedata.normalize("NFKC", self.ranges))))
        bands = len(by_range(damage))
        if (self.ranges.strip() or bands > 1) and (
            len(ranges) != bands or not all(0 < each <= 1_000_000 for each in ranges)
        ):
            three, one = _("Give three ranges, as in 10/20/50, in yards."), _("Give one range, in yards.")
            raise Refusal(three if bands > 1 else one, "bad-input")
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
    name: ShortText
    character: Id = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        _exchange(tx, character, _owned(character, self.name), None)


def ways_to_add(character: Character) -> list[Action]:
    return [
        Action(_("Add a weapon"), TakeWeapon(WEAPONS[0].name, character.id), (_LIST,), "Fight"),
        Action(_("Add a weapon of your own"), WriteWeapon("", character=character.id), _FIELDS, "Fight"),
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
        Action(_("Edit"), edit, _FIELDS, "Fight"),
        Action(_("Remove"), DropWeapon(weapon.name, character.id), group="Fight", confirm=True),
    ]
