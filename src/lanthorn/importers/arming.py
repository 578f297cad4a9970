"""Putting a source's attacks on a sheet, with a remark on whatever does not fit."""

from collections.abc import Iterable, Iterator

from lanthorn.importers.attacks import ImportedAttack, armed, damage_and_effect
from lanthorn.importers.limits import MAX_NUMBER, is_no_formula, one_line
from lanthorn.importers.play_state import ImportedGun
from lanthorn.language import _
from lanthorn.refusal import excerpt
from lanthorn.rules.fight.weapons import magazine
from lanthorn.rules.sheet import MAX_NAME, MAX_SKILLS, MAX_WEAPONS, Sheet


def with_attacks(sheet: Sheet, attacks: Iterable[ImportedAttack]) -> tuple[Sheet, dict[str, ImportedGun], list[str]]:
    """The sheet, the guns that are not full, and what was not read."""
    guns, unread = {}, []
    for attack in attacks:
        if len(sheet.weapons) >= MAX_WEAPONS or len(sheet.skills) >= MAX_SKILLS:
            unread.append(_("There is no room on the sheet for the weapon {weapon}.", weapon=excerpt(attack.name)))
        elif not attack.damage.strip():
            unread.append(_("The attack {weapon} has no damage, and so is no weapon.", weapon=excerpt(attack.name)))
        elif not damage_and_effect(attack)[0]:
            unread.append(is_no_formula(attack.name, attack.damage))
        else:
            sheet = armed(sheet, attack.but(name=one_line(attack.name) or "Weapon", skill=one_line(attack.skill)))
            unread += _remarks(sheet, attack)
            weapon = sheet.weapons[-1]
            if attack.loaded is not None and 0 <= attack.loaded < (full := magazine(weapon) or 0) <= MAX_NUMBER:
                guns[weapon.name[:MAX_NAME]] = ImportedGun(spent=full - attack.loaded)
    return sheet, guns, unread


def _remarks(sheet: Sheet, attack: ImportedAttack) -> Iterator[str]:
    """On the sheet's newest weapon."""
    weapon, name = sheet.weapons[-1], excerpt(attack.name)
    if damage_and_effect(attack)[1]:
        yield _(
            "The weapon {weapon} does {damage}, of which only {formula} is rolled.",
            weapon=name,
            damage=excerpt(attack.damage),
            formula=weapon.damage,
        )
    if not sheet.skills[weapon.skill]:
        yield _("The weapon {weapon} has no chance to hit. Set its skill on the sheet.", weapon=name)
    for cell in attack.unread:
        yield _("{text}, beside the weapon {weapon}, was not understood.", text=excerpt(cell), weapon=name)
