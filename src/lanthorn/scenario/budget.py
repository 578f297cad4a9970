"""A limit on how many blocks are laid out, since each costs a hundred times the memory of its text.

What lies past it is kept as it was typed, so that any module still opens.
"""

from dataclasses import dataclass

from markdown_it.rules_block import StateBlock, table

MAX_BLOCKS = 100_000
"""Paragraphs, headings and table cells in one module."""
_TOKENS_EACH = 3


@dataclass
class BlockBudget:
    tokens: int = MAX_BLOCKS * _TOKENS_EACH


def overflow(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A block rule that takes a table too large for what is left, or all the rest once nothing is."""
    left = state.env["budget"].tokens - len(state.tokens)
    if left > 0:
        if not table(state, start, end, True):
            return False
        end = next((line for line in range(start, end) if _ends_table(state, line, start)), end)
        columns = state.getLines(start + 1, start + 2, 0, False).strip("|> ").count("|") + 1
        if (end - start) * columns * _TOKENS_EACH <= left:
            return False
    token = state.push("overflow", "", 0)
    token.content, token.map = state.getLines(start, end, state.blkIndent, False), [start, end]
    state.line = end
    return True


def _ends_table(state: StateBlock, line: int, start: int) -> bool:
    if state.isEmpty(line) or state.sCount[line] < state.blkIndent:
        return True
    if line <= start + 1 or state.src.startswith("|", state.bMarks[line] + state.tShift[line]):
        return False
    return any(rule(state, line, state.lineMax, True) for rule in state.md.block.ruler.getRules("blockquote"))
