"""Recognising a 6th edition character, and bringing it to the 7th."""

from statistics import median

from lanthorn.language import _
from lanthorn.rules.sheet import Sheet

CONVERTED = _(
    "This is a 6th edition character, converted: characteristics are multiplied by five (EDU over 18 becomes 91 to "
    "99), and where old skills merge the highest is kept."
)

MERGING = ("Fighting (Brawl)", "Firearms (Rifle/Shotgun)", "Stealth", "Art/Craft")
"""The 6th edition has several skills for each of these, and the highest wins."""

_MERGED = {  # plain: the names that old sheets have
    **dict.fromkeys(("Hide", "Sneak"), "Stealth"),
    **dict.fromkeys(("Kick", "Grapple", "Head Butt"), "Fighting (Brawl)"),
}
_HIGHEST_HUMAN = 30


def is_sixth(sheet: Sheet, hinted: bool | None) -> bool:
    """Judge by the numbers. `hinted` is what the source's wording suggests, and decides only where they do not."""
    values = [value for value in sheet.characteristics.values() if value]
    if not values:
        return bool(hinted)
    # Hit points are half of CON + SIZ in the 6th edition and a tenth in the 7th, however large the creature.
    body = sheet.characteristics.get("CON", 0) + sheet.characteristics.get("SIZ", 0)
    hit_points = sheet.max_hp or sheet.hp
    fives = all(value % 5 == 0 for value in values)
    if fives and max(values) > _HIGHEST_HUMAN:
        return False
    if hit_points and sheet.characteristics.keys() >= {"CON", "SIZ"}:
        if body > 3 and abs(2 * hit_points - body) <= 2:
            return True
        if hit_points == body // 10 and (fives or max(values) > _HIGHEST_HUMAN):
            return False
    if median(values) > _HIGHEST_HUMAN:
        return False
    if hinted is not None:
        return hinted
    if max(values) <= _HIGHEST_HUMAN:
        return len(values) >= 3
    return sum(value % 5 != 0 for value in values) * 2 > len(values) and median(values) <= 21


def converted(sheet: Sheet) -> Sheet:
    skills: dict[str, int] = {}
    for old, value in sheet.skills.items():
        name = _MERGED.get(old, old)
        skills[name] = max(value, skills.get(name, 0))
    characteristics = {name: _scaled(name, value) for name, value in sheet.characteristics.items()}
    return sheet.but(
        characteristics=characteristics,
        skills=skills,
        weapons=tuple(weapon.but(skill=_MERGED.get(weapon.skill, weapon.skill)) for weapon in sheet.weapons),
        # The 6th edition's Luck is POW × 5, so its sheets often leave it out.
        luck=characteristics.get("POW") if sheet.luck is None and not sheet.san_loss else sheet.luck,
    )


def _scaled(name: str, value: int) -> int:
    return min(99, value + 72) if name == "EDU" and value > 18 else value * 5
