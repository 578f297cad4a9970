"""What holds for every sheet after every command, however it was corrected."""

from lanthorn.play.harm.injury import wounds_of
from lanthorn.play.sanity.treatment import TreatmentCourses
from lanthorn.rules.harm.hit_points import most_hp
from lanthorn.rules.harm.wounds import WOUND, endurance
from lanthorn.table import Character


def is_short(sheet):
    return sheet.hp is not None and sheet.hp < most_hp(sheet)


def check_sheets(before, table):
    for character in table.all(Character):
        sheet, layout, conditions = character.sheet, character.layout, set(character.sheet.conditions)
        pools = ((sheet.hp, layout.max_hp(sheet)), (sheet.mp, layout.max_mp(sheet)), (sheet.san, layout.max_san(sheet)))
        for value, most in pools:
            assert value is None or most is None or 0 <= value <= most, f"Past a limit: {sheet}"
        assert not {"dead", "dying"} <= conditions, f"Dead and dying: {sheet}"
        assert sum(each.endswith("insanity") for each in conditions) <= 1, f"Two insanities: {sheet}"
        assert not set(layout.absent) & set(sheet.skills), f"A skill that these rules lack: {sheet}"
        courses = table.get(TreatmentCourses, character.id)
        if courses and courses.care and not character.is_lost:
            assert "indefinite insanity" in conditions, f"Sane and in care: {sheet}"
        wounds, limit = wounds_of(table, character).harm // WOUND, endurance(sheet)
        if table.settings.harm == "wounds" and limit and wounds >= limit:
            assert "dead" in conditions or (wounds == limit and "dying" in conditions), f"{wounds} wounds: {sheet}"
        if table.settings.harm == "hit-points" == before.settings.harm and (was := before.get(Character, character.id)):
            made_whole = is_short(was.sheet) and not is_short(sheet) and sheet.hp > max(1, was.sheet.hp)
            assert not (made_whole and conditions & {"dying", "major wound"}), f"Whole and yet hurt: {sheet}"
