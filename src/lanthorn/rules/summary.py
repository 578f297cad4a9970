"""A character as bots and scripts see it. This shape is public: keys may be added, and never changed."""

from lanthorn.rules.layouts import layout_of
from lanthorn.rules.sheet import Condition, Sheet
from lanthorn.value import Value


class WeaponSummary(Value):
    name: str
    damage: str
    skill: str


class Summary(Value):
    """Numbers are current values, and null where they are unknown."""

    name: str
    characteristics: dict[str, int]
    hp: int | None
    mp: int | None
    san: int | None
    luck: int | None
    skills: dict[str, int]
    weapons: tuple[WeaponSummary, ...]
    conditions: tuple[Condition, ...]
    san_loss: str | None
    occupation: str | None
    age: int | None
    max_hp: int | None
    max_mp: int | None
    damage_bonus: str
    build: int
    move: int | None
    armour: int
    archetype: str | None
    talents: tuple[str, ...]


def summarise(sheet: Sheet) -> Summary:
    """The public shape of a sheet. Its skills include those still at their base."""
    layout = layout_of(sheet)
    return Summary(
        name=sheet.name,
        characteristics=sheet.characteristics,
        hp=sheet.hp,
        mp=sheet.mp,
        san=sheet.san,
        luck=sheet.luck,
        skills=dict(sorted(layout.skills(sheet).items())),
        weapons=tuple(WeaponSummary(weapon.name, weapon.damage, weapon.skill) for weapon in sheet.weapons),
        conditions=sheet.conditions,
        san_loss=sheet.san_loss,
        occupation=sheet.occupation or None,
        age=sheet.age,
        max_hp=layout.max_hp(sheet),
        max_mp=layout.max_mp(sheet),
        damage_bonus=layout.damage_bonus(sheet),
        build=layout.build(sheet),
        move=layout.move(sheet),
        armour=sheet.armour,
        archetype=sheet.pulp.archetype or None,
        talents=(*sheet.pulp.talents, *sheet.pulp.insane_talents),
    )
