"""The tables on a card: skills, weapons, possessions, and what the investigator has been through."""

# plain file: these words are read, and the headings are terms.

import re
from dataclasses import dataclass

from lanthorn.importers.attacks import from_row
from lanthorn.importers.draft import SheetDraft
from lanthorn.importers.excel.captions import TICKS
from lanthorn.importers.excel.grid import Grid
from lanthorn.importers.excel.workbook import Cell
from lanthorn.importers.numbers import is_nothing, whole_number
from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.rules.fight.weapons import UNARMED
from lanthorn.rules.names import standard_name

_TOTAL = "成功率.*|普通.*|总值|合计"
_SLOT = re.compile(r"(.*?)\s*[①-⑳:：]")
_FAMILIES = {"驾驶": "Pilot", "駕駛": "Pilot", "自定义技能": ""}
_MOST_LISTS, _MOST_SKILLS = 4, 100
_LEVELS = 5
"""The columns after a total that can hold its half and fifth."""
_WEAPON_ROW = {
    "damage": "伤害",
    "chance": _TOTAL,
    "reach": "(?:基础)?射程",
    "rate": "(?:攻击)?次数",
    "ammo": "装弹量|弹药",
    "malfunction": "故障值?",
}
_COST = re.compile(r"(?P<cost>[0-9][0-9d+]*+) ?点?(?P<kind>mp|san|pow)[,，、 ]*", re.IGNORECASE)


@dataclass
class SkillColumns:
    """One of the lists that stand side by side."""

    first: int
    name: int
    points: int
    total: int
    last: int


def read_skills(draft: SheetDraft, grid: Grid) -> tuple[Cell, Cell] | None:
    """Gives the table's first and last cell, if there is one."""
    named, totalled = ({row for row, _column in grid.find(head)} for head in ("技能名称?", _TOTAL))
    row = min(named & totalled, default=None)
    if row is None:
        return None
    lists = _skill_columns(grid, row)
    foot = next((cell[0] for cell in grid.find("武器(?:表|名称)?") if cell[0] > row), row + _MOST_SKILLS)
    foot = min(foot, row + _MOST_SKILLS)
    for columns in lists:
        grid.pass_over_area((row, columns.first), (row, columns.last))
        for line in range(row + 1, foot):
            _skill(draft, grid, line, columns)
    return (row, lists[0].first), (foot - 1, lists[-1].last)


def _skill_columns(grid: Grid, row: int) -> list[SkillColumns]:
    heads = [cell for cell in grid.captions if cell[0] == row]
    names, lists = grid.find("技能名称?", row=row), list[SkillColumns]()
    for total in grid.find(_TOTAL, row=row)[:_MOST_LISTS]:
        first = lists[-1].last + 1 if lists else 0
        if name := next((cell for cell in names if first <= cell[1] < total[1]), None):
            points = next(cell for cell in heads if cell > name)
            following = next((cell[1] for cell in heads if cell > total and not _is_level(grid, cell)), None)
            last = grid.end(total)[1] if total in grid.sheet.boxes else total[1] + _LEVELS
            lists.append(SkillColumns(first, name[1], points[1], total[1], min(last, (following or last + 1) - 1)))
    return lists or [SkillColumns(0, names[0][1], names[0][1] + 1, names[0][1] + 1, names[0][1] + 1)]


def _is_level(grid: Grid, head: Cell) -> bool:
    return grid.captions[head] in ("困难", "极难")


def _skill(draft: SheetDraft, grid: Grid, row: int, columns: SkillColumns) -> None:
    cells, total = grid.cells, (row, columns.total)
    if total in grid.sheet.formulas and not any(cell in cells for cell in grid.sheet.formulas):
        raise Refusal(
            _("This card's sums have not been worked out. Open it in Excel, and save it again."), "unreadable"
        )
    if total not in cells:
        return
    name, *rest = (cells.take((row, column)) for column in range(columns.name, columns.points))
    name, speciality, value = name.removesuffix("Ω").strip(), " ".join(filter(None, rest)), cells.take(total)
    parent = slot[1] if (slot := _SLOT.fullmatch(name)) else name
    if slot or speciality or parent in _FAMILIES or not name:
        skill = draft.state_slot(_FAMILIES.get(parent, parent), speciality, value)
    else:
        draft.state(name, value)
        skill = standard_name(name) or name
    if any(cells.peek((row, column)) in TICKS for column in range(columns.first, columns.name)):
        draft.play.ticks.append(skill)
    grid.pass_over_area((row, columns.first), (row, columns.last))  # How the points were bought, a half and a fifth.


def read_weapons(draft: SheetDraft, grid: Grid) -> None:
    columns = _WEAPON_ROW | {"kind": "类型", "skill": "(?:使用)?技能", "impales": "贯穿|穿刺"}
    for row in grid.table("武器(?:名称)?", columns):
        name = row["kind"] if is_nothing(row["key"]) else row["key"]
        if is_nothing(row["key"]) and row["damage"].upper() in (UNARMED.damage, ""):
            continue  # Every sheet has its fists.
        attack = from_row(name, **{column: row[column] for column in _WEAPON_ROW})
        impales = row["impales"] in TICKS if row["impales"] else None
        draft.attacks.append(attack.but(skill=row["skill"], impales=impales))
        draft.tell("Weapons", f"{name}: {row['kind']}" if row["kind"] not in ("", name) else "")


def read_possessions(draft: SheetDraft, grid: Grid) -> None:
    for row in grid.table("物品名称", {"shown": "状态", "where": "部位", "packed": "背包格.?"}):
        carried = ", ".join(filter(None, (row["where"], row["shown"])))
        draft.gear += [f"{row['key']} ({carried})" if carried else row["key"], row["packed"]]


def read_history(draft: SheetDraft, grid: Grid) -> None:
    for row in grid.table("经历模组", {"change": "人物变化描述"}):
        draft.tell("Experiences", _joined(row["key"], row["change"]))
    for row in grid.table("遇到了", {"result": "获得的结果", "remark": "备注", "lost": "累计"}):
        lost = whole_number(row["lost"]) if row["key"] else None
        draft.tell("Strange encounters", _joined(row["key"], row["result"], row["remark"], "" if lost else row["lost"]))
        draft.play.lose_sanity_to(row["key"], lost or 0)
    for row in grid.table("法术名称", {"number": "编号", "cost": "使用代价", "effect": "作用"}):
        costs = {cost["kind"].lower().replace("pow", "power"): cost["cost"] for cost in _COST.finditer(row["cost"])}
        draft.tell("Tomes and spells", row["key"])
        draft.play.know_spell(row["key"], costs, _joined(_COST.sub("", row["cost"]), row["effect"]))
    fellow = {"name": "姓名", "player": "玩家", "remark": "注释", "change": "造成改变"}
    for row in grid.table("相遇模组", fellow):
        draft.tell("Companions", _joined(*(row[column] for column in fellow), row["key"]))


def _joined(*cells: str) -> str:
    return " · ".join(filter(None, cells))
