"""The Hack's sheet. Its text gives no formula for hit points, magic points or conversion: those are house rulings."""

from lanthorn.rules.layout import Layout, total
from lanthorn.rules.sheet import Sheet
from lanthorn.rules.skills import COMMON, OWN_LANGUAGE

PERCEPTION = ("Spot Hidden", "Listen")

_KEPT = {skill: base for skill, base in COMMON.items() if skill not in (*PERCEPTION, "Intimidate")}


class HackLayout(Layout):
    characteristics = ("Fortitude", "Dexterity", "Psyche", "Education")
    stand_ins = {
        **dict.fromkeys(("STR", "CON", "SIZ"), "Fortitude"),
        **dict.fromkeys(("POW", "APP"), "Psyche"),
        **dict.fromkeys(("EDU", "INT"), "Education"),
        "DEX": "Dexterity",
        "Intimidate": "Coercion",
    }
    fixed_skills = _KEPT | {"Coercion": 15, "Teaching": 10}
    absent = PERCEPTION
    scale = 2

    def adopt(self, sheet: Sheet) -> Sheet:
        """Halve the characteristics and start afresh on what is derived from them. Trained skills carry over."""
        if sheet.layout == "hack":
            return sheet
        abilities = {
            "Fortitude": total(sheet, "STR", "CON", "SIZ", over=6),
            "Dexterity": total(sheet, "DEX", over=2),
            "Psyche": total(sheet, "POW", over=2),
            "Education": total(sheet, "EDU", over=2),
        }
        skills = {self.stand_ins.get(name, name): value for name, value in sheet.skills.items()}
        converted = sheet.but(
            layout="hack",
            characteristics={name: value for name, value in abilities.items() if value is not None},
            skills={name: value for name, value in skills.items() if name not in (*PERCEPTION, OWN_LANGUAGE)},
            **dict.fromkeys(("hp", "mp", "san", "max_hp", "max_mp", "damage_bonus", "build", "move")),
        )
        unhurt = converted.without_conditions("major wound", "dying")
        return self.filled(unhurt.without_conditions("unconscious") if sheet.hp == 0 else unhurt)

    def starting_san(self, sheet: Sheet) -> int | None:
        return total(sheet, "Fortitude", "Psyche")

    def _derived_skills(self, sheet: Sheet) -> dict[str, int]:
        return {
            "Dodge": total(sheet, "Dexterity") or 0,
            "Toughness": total(sheet, "Fortitude") or 0,
            OWN_LANGUAGE: min(99, (total(sheet, "Education") or 0) + 25),
        }

    def _derived_hp(self, sheet: Sheet) -> int | None:
        return total(sheet, "Fortitude", over=3)

    def _derived_mp(self, sheet: Sheet) -> int | None:
        return total(sheet, "Psyche", over=3)

    def _bulk(self, sheet: Sheet) -> int | None:
        hit_points = self.max_hp(sheet)
        return None if hit_points is None else hit_points * 10

    def _derived_move(self, sheet: Sheet) -> int:
        return 8
