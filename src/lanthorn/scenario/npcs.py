"""The stat blocks of a section, as sheets."""

import re

from lanthorn.importers.statblock import read_stat_blocks
from lanthorn.rules.sheet import Sheet
from lanthorn.scenario.outline import Draft

_SCORE = re.compile(r"\d\d[^\n\d]{0,20}\s{0,4}[^\n\d]{0,20}\d")
"""Numbers close together, without which the slower search for a stat block is not worth starting."""
_QUOTING = re.compile(r"^[> ]*(?:\[![^\]\n]*\][+-]? *|```.*)?", re.M)
_UNNAMING = re.compile(
    r"(?:game |npc )?(?:stats?|statistics|stat ?block|characteristics|attributes)|数据|属性|能力値", re.I
)


def read_npcs(lines: list[str], draft: Draft) -> list[Sheet]:
    """A stat block with no name above it is named by its heading, or by the one above a heading such as "Stats"."""
    text = "\n".join(lines)
    if not _SCORE.search(text):
        return []
    text = _QUOTING.sub("", text)
    title = next((each.title for each in reversed(draft.lineage) if not _UNNAMING.fullmatch(each.title)), draft.title)
    return [imported.sheet for imported in read_stat_blocks(f"# {title}\n\n{text}")]
