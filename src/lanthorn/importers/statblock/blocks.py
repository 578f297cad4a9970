"""Dividing a text into stat blocks: a run of characteristics is the heart of each, and a title starts it."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field

from lanthorn.importers.statblock.scanner import adjacent, scan
from lanthorn.importers.statblock.short_blocks import bare_cores
from lanthorn.importers.statblock.titles import StatBlockHead, StatBlockTitle, head_before, title_before
from lanthorn.importers.statblock.tokens import StatField, StatRating, StatToken
from lanthorn.rules.names import CHARACTERISTICS

_LONGEST_INTERRUPTION = 1_500


@dataclass
class StatBlock:
    core: list[StatField]
    """The fields that stand together round the characteristics."""
    columns: int
    head: StatBlockHead
    title: StatBlockTitle | None
    start: int
    end: int = 0
    tokens: list[StatToken] = field(default_factory=list)


def find_blocks(text: str) -> list[StatBlock]:
    tokens = scan(text)
    runs = _runs(text, [token for token in tokens if isinstance(token, StatField)])
    cores = _cores(runs)
    cores = sorted([*cores, *bare_cores(text, tokens, runs, cores)], key=lambda core: core[0].start)
    # A lone `INT 90` or `armor 2` is a mention in prose.
    stated = {id(each) for core in cores for each in core} | {
        id(each) for run in runs for each in run if each.label not in CHARACTERISTICS and (each.marked or len(run) > 1)
    }
    tokens = [token for token in tokens if not isinstance(token, StatField) or id(token) in stated]
    starts = [token.start for token in tokens]

    blocks: list[StatBlock] = []
    for core in cores:
        floor = blocks[-1].core[-1].end if blocks else 0
        between = tokens[bisect_left(starts, floor) : bisect_left(starts, core[0].start)]
        blocks.append(_block(text, core, floor, between))
    for block, end in zip(blocks, [*(block.start for block in blocks[1:]), len(text)], strict=False):
        block.end = end
        block.tokens = _one_set(tokens[bisect_left(starts, block.start) : bisect_left(starts, end)])
    return blocks


def _one_set(tokens: list[StatToken]) -> list[StatToken]:
    """Without the figures for Pulp, unless they are the only ones. What is left out becomes a note."""
    ordinary = [token for token in tokens if not token.for_pulp]
    return ordinary if any(isinstance(token, StatRating) for token in ordinary) else tokens


def _runs(text: str, fields: list[StatField]) -> list[list[StatField]]:
    """Fields with nothing between them, and no label twice."""
    runs: list[list[StatField]] = []
    for each in fields:
        run = runs[-1] if runs else []
        # The words after a mention, as in `armor 3 and INT 90`, are prose and not a remark that joins two fields.
        end = run[-1].end if len(run) > 1 or (run and run[0].marked) else run[0].cells[-1].end if run else 0
        if run and adjacent(text, end, each.start) and all(each.label != other.label for other in run):
            run.append(each)
        else:
            runs.append([each])
    return runs


def _cores(runs: list[list[StatField]]) -> list[list[StatField]]:
    """Runs of characteristics, joined again where a page's header or a sidebar has come between them."""
    groups: list[list[list[StatField]]] = []
    for run in runs:
        if not _characteristics(run) or not (len(run) > 1 or run[0].marked):
            continue
        held = [each for earlier in groups[-1] for each in earlier] if groups else []
        near = held and run[0].start - held[-1].end <= _LONGEST_INTERRUPTION
        if near and not _characteristics(held) & _characteristics(run):
            groups[-1].append(run)
        else:
            groups.append([run])
    return [[each for run in group for each in run] for group in groups if any(map(_is_solid, group))]


def _characteristics(fields: list[StatField]) -> set[str]:
    return {each.label for each in fields if each.label in CHARACTERISTICS}


def _is_solid(run: list[StatField]) -> bool:
    valued = [each for each in run if each.roll or any(cell.value for cell in each.cells)]
    return len(run) >= 3 and len(_characteristics(valued)) >= 2


def _block(text: str, core: list[StatField], floor: int, between: list[StatToken]) -> StatBlock:
    """`between` is what was found since `floor`, where the previous block's characteristics ended."""
    columns = _count_columns(core)
    clear = between[-1].end if between else floor
    head = head_before(text, clear, core[0].start, columns)
    title = title_before(text, clear, head.start)
    if title is None and not head.form:
        # Combat and skills may be printed between a title and its table.
        edges = [floor, *(edge for token in between for edge in (token.start, token.end))]
        for start, end in reversed(list(zip(edges[::2], edges[1::2], strict=False))):
            found = title_before(text, start, end)
            if found and (found.prominent or start == 0):
                title = found
                break
    unclaimed = floor == 0 and any(isinstance(token, StatRating) for token in between)
    start = title.start if title else between[0].start if unclaimed else head.start
    return StatBlock(core, columns, head, title, start)


def _count_columns(core: list[StatField]) -> int:
    """How many characters a table holds. Cells that are no character's are taken out on the way."""
    rows = [each.cells for each in core if each.label in CHARACTERISTICS and any(cell.value for cell in each.cells)]
    if rows and all(len(row) > 1 and not row[0].value for row in rows):  # `STR - 50`
        for each in core:
            if len(each.cells) > 1 and not each.cells[0].value:
                del each.cells[0]
    if rows and all(_is_value_half_and_fifth([cell.value for cell in row]) for row in rows):
        for row in rows:
            row[0].end = row[2].end
            del row[1:]
    widths = Counter(map(len, rows))
    return min(widths, key=lambda width: (-widths[width], width), default=1)


def _is_value_half_and_fifth(values: list[str]) -> bool:
    return len(values) == 3 and values[0].isdigit() and values[1:] == [str(int(values[0]) // n) for n in (2, 5)]
