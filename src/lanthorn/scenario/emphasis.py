"""Bold and italics beside punctuation in text that has no spaces, where CommonMark leaves the asterisks standing."""

import re
import unicodedata

from markdown_it.rules_inline import StateInline, emphasis, strikethrough

from lanthorn.cjk import HANGUL, UNSPACED

_RUN = re.compile(r"\*{1,3}(?!\*)|_{1,3}(?!_)|~~(?!~)")
_UNSPACED = re.compile(f"[{UNSPACED}{HANGUL}]")
_COMMENT_MARKS = "\ufdd0\ufdd1"
"""`markdown.HIDE` and `SHOW`, which part words as a space would."""


def unspaced_emphasis(state: StateInline, silent: bool) -> bool:
    """An inline rule for `**侦查：**成功`, `他说**“快走”**就跑了` and `**Note:**they lie`."""
    if silent or not (run := _RUN.match(state.src, state.pos, state.posMax)):
        return False
    before = state.src[run.start() - 1] if run.start() else " "
    after = state.src[run.end()] if run.end() < state.posMax else " "
    known = len(state.delimiters)
    if not (strikethrough if run[0] == "~~" else emphasis).tokenize(state, silent):
        return False
    unspaced = bool(_UNSPACED.search(before + after))
    for delimiter in state.delimiters[known:]:
        delimiter.open |= unspaced and _is_punctuation(after)
        delimiter.close |= (unspaced and _is_punctuation(before)) or (before == ":" and run[0] == "**")
        delimiter.open |= before in _COMMENT_MARKS and not after.isspace()
        delimiter.close |= after in _COMMENT_MARKS and not before.isspace()
    return True


def _is_punctuation(letter: str) -> bool:
    return unicodedata.category(letter)[0] in "PS"
