"""The 7th edition sheet."""

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.rules.layout import Layout, total
from lanthorn.rules.pulp.hit_points import without_pulp
from lanthorn.rules.sheet import Sheet
from lanthorn.rules.skills import COMMON, OWN_LANGUAGE


class SeventhLayout(Layout):
    characteristics = ("STR", "CON", "SIZ", "DEX", "APP", "INT", "POW", "EDU")
    fixed_skills = COMMON
    stand_ins = {"Fortitude": "CON", "Dexterity": "DEX", "Psyche": "POW", "Education": "EDU", "Coercion": "Intimidate"}

    def adopt(self, sheet: Sheet) -> Sheet:
        sheet = without_pulp(sheet)
        if sheet.layout != "seventh":
            raise Refusal(
                _("{name} was made for the CoC Hack, and cannot be converted to the 7th edition.", name=sheet.name)
            )
        return sheet

    def starting_san(self, sheet: Sheet) -> int | None:
        return total(sheet, "POW")

    def _derived_skills(self, sheet: Sheet) -> dict[str, int]:
        return {"Dodge": total(sheet, "DEX", over=2) or 0, OWN_LANGUAGE: total(sheet, "EDU") or 0}

    def _derived_hp(self, sheet: Sheet) -> int | None:
        return total(sheet, "CON", "SIZ", over=10)

    def _derived_mp(self, sheet: Sheet) -> int | None:
        return total(sheet, "POW", over=5)

    def _bulk(self, sheet: Sheet) -> int | None:
        return total(sheet, "STR", "SIZ")

    def _derived_move(self, sheet: Sheet) -> int | None:
        if total(sheet, "STR", "DEX", "SIZ") is None:
            return None
        strength, dexterity, size = (sheet.characteristics[name] for name in ("STR", "DEX", "SIZ"))
        move = 7 if max(strength, dexterity) < size else 9 if min(strength, dexterity) > size else 8
        decades_past_thirty = max(0, (sheet.age or 0) // 10 - 3)
        return move - min(5, decades_past_thirty)
