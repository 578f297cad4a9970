"""A card's boxes: who the investigator is, their numbers, their money and their backstory."""

# plain file: these words are read, and the headings are terms.

import base64
from statistics import median_low

from lanthorn.importers.details import kind_of_detail
from lanthorn.importers.draft import SheetDraft
from lanthorn.importers.excel import tables
from lanthorn.importers.excel.captions import BACKSTORY, KINDS_OF_ASSET, MONEY, TICKS, is_caption, statistic_named
from lanthorn.importers.excel.grid import Grid
from lanthorn.importers.excel.workbook import Cell, card_sheet
from lanthorn.importers.imported import ImportedCharacter
from lanthorn.importers.numbers import is_nothing, whole_number
from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.rules.names import CHARACTERISTICS

_FAR = 10_000


def read(data: bytes) -> ImportedCharacter:
    grid, draft = Grid(card_sheet(data)), SheetDraft()
    (top, _left), (_bottom, edge) = tables.read_skills(draft, grid) or ((_FAR, 0), (_FAR, _FAR))
    _pass_over_the_margins(draft, grid, edge)
    _details(draft, grid, top)
    tables.read_weapons(draft, grid)
    tables.read_possessions(draft, grid)
    tables.read_history(draft, grid)
    _backstory(draft, grid)
    _money(draft, grid)
    _numbers(draft, grid)
    if not any(draft.values.get(name) for name in CHARACTERISTICS):
        raise Refusal(_("This workbook is a blank card, or no card: it gives no characteristics."), "unreadable")
    pictures = grid.sheet.pictures
    if len(pictures) > 1:
        draft.unread.append(_("The topmost picture is the portrait. The others stayed behind."))
    printed = (cell for cell, text in grid.captions.items() if is_caption(text) or is_nothing(text) or text == "0")
    grid.cells.pass_over((*printed, *grid.find("格斗"), *grid.sheet.formulas))
    return grid.cells.settle(draft.finish().but(portrait=base64.b64encode(pictures[0]).decode() if pictures else ""))


def _pass_over_the_margins(draft: SheetDraft, grid: Grid, edge: int) -> None:
    """Beside the card stand aids for making a character, and at its foot the rules and its makers' names."""
    if any(column > edge for _row, column in grid.cells.left()):
        draft.unread.append(_("The panels beside the card, and the workbook's other sheets, were not read."))
    grid.pass_over_area((0, edge + 1), (_FAR, _FAR))
    if credits := grid.first("原卡由.*"):
        grid.pass_over_area((credits[0], 0), (_FAR, _FAR))
    if rules := grid.first("快速参考规则"):
        grid.pass_over_area(rules, (_FAR, grid.end(rules)[1]))


def _details(draft: SheetDraft, grid: Grid, skills_row: int) -> None:
    above = [cell for cell in grid.cells.left() if cell[0] < skills_row]
    for cell in above:
        caption = grid.captions[cell]
        if kind := kind_of_detail(caption):
            draft.detail(kind, "" if is_caption(grid.captions.get(grid.beside(cell), "")) else grid.take_beside(cell))
        elif caption == "状态":
            draft.detail("Health", grid.take_below(cell))
        elif caption == "护甲类型":
            draft.tell("Armour", grid.take_beside(cell))
        elif caption in ("职业序号", "任意特长数", "移动方式", "护甲减值"):  # Switches for the card's own sums.
            grid.take_beside(cell)
    if date := grid.first("现时间"):  # The date in the story, which is the table's and not the investigator's.
        following = (cell for cell in above if cell[0] == date[0] and cell > date and is_caption(grid.captions[cell]))
        grid.pass_over_area(date, (date[0], next(following, (0, _FAR))[1] - 1))


def _numbers(draft: SheetDraft, grid: Grid) -> None:
    named = {cell: name for cell in grid.cells.left() if (name := statistic_named(grid.captions[cell]))}
    gaps = {cell: grid.beside(cell)[1] - grid.after(cell)[1] for cell in named}
    usual = median_low([gaps[cell] for cell, name in named.items() if name in CHARACTERISTICS] or [0])
    if any(gaps.values()):
        draft.notes.append(_("Some numbers stand apart from their captions, and the nearest was taken. Check them."))
    for cell, name in named.items():
        box = grid.beside(cell)
        # Beyond a characteristic's empty box is its half.
        if is_caption(grid.captions.get(box, "")) or (name in CHARACTERISTICS and gaps[cell] > usual):
            continue
        value = grid.take_beside(cell)
        draft.state(name, value)
        if name in ("HP", "MP") and whole_number(grid.cells.peek(most := grid.beside(box))) is not None:
            draft.state(f"{name} max", grid.cells.take(most))


def _money(draft: SheetDraft, grid: Grid) -> None:
    if (cash := grid.first(MONEY["cash"])) is None:
        return

    def under(pattern: str) -> str:
        return "".join(grid.take_below(cell) for cell in grid.find(pattern, row=cash[0])[:1])

    described = [grid.below(grid.below(cell)) for cell in grid.find(MONEY["assets"], row=cash[0])]
    unit, standard = under("单位"), under("生活水平")
    sums = {field: f"{amount} {unit}".strip() for field, pattern in MONEY.items() if (amount := under(pattern))}
    draft.describe(**sums | {"spending": ", ".join(filter(None, (standard, sums.get("spending"))))})
    grid.cells.pass_over(grid.find("信用评级", row=cash[0]))
    for box in described:
        draft.tell("Assets", _own_words(grid, box))
    for cell in (cell for cell in grid.find(KINDS_OF_ASSET) if cell > cash):
        kind, what = grid.cells.take(cell), grid.take_below(cell)
        worth = _own_words(grid, grid.below(grid.below(cell)))
        draft.tell("Assets", f"{kind}: {what} {worth}" if what or worth not in ("", "0") else "")


def _backstory(draft: SheetDraft, grid: Grid) -> None:
    captions = {cell: heading for heading, pattern in BACKSTORY.items() for cell in grid.find(pattern)[:1]}
    for cell, heading in sorted(captions.items()):
        key = grid.after(grid.after(cell))
        if grid.cells.peek(key) in TICKS:
            draft.tell("Key connection", grid.cells.take(key) and grid.captions[cell])
        draft.tell(heading, grid.take_beside(cell))
    if captions:
        draft.tell("Backstory", _own_words(grid, grid.below(max(captions))))
    if (package := grid.first("有故事的调查员经历包")) and not is_nothing(chosen := grid.take_beside(package)):
        draft.tell("Experiences", chosen)


def _own_words(grid: Grid, box: Cell) -> str:
    return "" if is_caption(grid.captions.get(box, "")) else grid.cells.take(box)
