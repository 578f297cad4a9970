"""The Pulp sheet: the 7th edition's, with more hit points, no major wounds, and talents."""

from lanthorn.rules.layout import Perk, Remedy
from lanthorn.rules.levels import Level, meets
from lanthorn.rules.pulp.hit_points import as_pulp, derived_hp
from lanthorn.rules.pulp.ready_made import HEROICS
from lanthorn.rules.pulp.talents import granting, helping
from lanthorn.rules.pulp.traits import TALENTS_AT, PulpLevel
from lanthorn.rules.seventh.layout import SeventhLayout
from lanthorn.rules.sheet import ORDINARY, Condition, Sheet


class PulpLayout(SeventhLayout):
    """The level bears on who is made or converted. Any of the three reads any Pulp sheet."""

    def __init__(self, level: PulpLevel) -> None:
        self.level = level

    def adopt(self, sheet: Sheet) -> Sheet:
        traits = sheet.pulp.but(rank="hero", doubled=self.level != "low")
        if sheet.layout == "pulp":
            return sheet if traits == sheet.pulp else as_pulp(sheet, traits)
        return as_pulp(super().adopt(sheet), traits).without_conditions("major wound")

    def for_npc(self, sheet: Sheet) -> Sheet:
        if sheet.layout == "seventh":
            sheet = sheet.but(layout="pulp", pulp=sheet.pulp.but(doubled=False))
        return sheet.but(luck=ORDINARY) if sheet.pulp.rank == "villain" and sheet.luck is None else sheet

    def ready_made(self, sheet: Sheet) -> Sheet:
        archetype, talents, points = HEROICS[sheet.name]
        raised = {skill: sheet.skills.get(skill, self.base(sheet, skill) or 0) + more for skill, more in points.items()}
        traits = sheet.pulp.but(archetype=archetype, talents=talents[: TALENTS_AT[self.level]])
        return self.adopt(sheet.but(skills=sheet.skills | raised, pulp=traits))

    def has_major_wounds(self, sheet: Sheet) -> bool:
        return sheet.pulp.rank == "monster"

    def injuries(self, sheet: Sheet, damage: int, most: int) -> tuple[Condition, ...]:
        if self.has_major_wounds(sheet):
            return super().injuries(sheet, damage, most)
        if damage >= most:
            return ("dead",)
        if not sheet.hp:
            return ("unconscious", "dying") if 2 * damage >= most else ("unconscious",)
        return ("unconscious",) if sheet.pulp.rank == "mook" and 2 * sheet.hp <= most else ()

    def healing(self, remedy: Remedy, level: Level) -> str:
        return "4" if meets(level, "extreme") else "1D4"

    def daily_healing(self, sheet: Sheet) -> int:
        return 3 if "Quick Healer" in sheet.pulp.talents else 2  # plain: a term

    def bonus_dice(self, sheet: Sheet, trait: str) -> list[str]:
        return helping(sheet.pulp, trait, is_skill=trait in sheet.skills or self.base(sheet, trait) is not None)

    def talent_for(self, sheet: Sheet, perk: Perk, skill: str = "") -> str:
        return granting(sheet.pulp, perk, skill)

    def _derived_hp(self, sheet: Sheet) -> int | None:
        return derived_hp(sheet)
