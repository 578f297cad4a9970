"""Markdown as Obsidian writes it, to a tree of tokens. Raw HTML stays text."""

import re
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from lanthorn.scenario.budget import BlockBudget, overflow
from lanthorn.scenario.emphasis import unspaced_emphasis

HIDE, SHOW = "\ufdd0", "\ufdd1"
"""Noncharacters that stand for the start and the end of a comment or a Keeper-only stretch, which may cross blocks."""

CALLOUT = re.compile(r"\[!([^\]\n]{1,40})\]([+-]?)[ \t]*([^\n]*)\n?(.*)", re.S)
"""The first paragraph of a quote that is a callout: its type, whether it folds, its title and the rest."""

_MAX_MARKUP = 20_000
"""A paragraph with more marks than this is shown as it was typed."""
_SPACED_PATH = re.compile(
    r"(!?)\[([^\[\]\n]{0,300})\]\(([^\[\]\n<>]{1,300}?\.(?:png|jpe?g|webp|gif|md)(?:#[^()\n]{1,200})?)"
    r'(?: "[^"\n]{0,300}")?\)',
    re.I,
)
_WIKILINK = re.compile(rf"(!?)\[\[([^\[\]\n{HIDE}{SHOW}]{{1,300}}(?:\n[^\[\]\n{HIDE}{SHOW}]{{1,300}})?)\]\]")
_MARKED = re.compile(rf"==(?=\S)([^=\n*\[{HIDE}{SHOW}]{{1,300}})==")
_MARKUP = re.compile(r"[*_`\[<&\\~=]|  \n")
_SOFT_BREAK = Token("softbreak", "", 0)
_BLOCK_ID = re.compile(r"(?:(?<!\S)\^([A-Za-z0-9-]+)|\{#([\w-]+)\})\Z")


class BlockToken(NamedTuple):
    """A block token with the blocks inside it."""

    token: Token
    children: "list[BlockToken]"

    @property
    def kind(self) -> str:
        return self.token.type.removesuffix("_open")

    @property
    def line(self) -> int:
        return self.token.map[0] + 1 if self.token.map else 1

    @property
    def text(self) -> str:
        """The Markdown of a paragraph, heading or table cell."""
        return self.children[0].token.content

    @property
    def callout(self) -> re.Match[str] | None:
        first = self.children[0] if self.kind == "blockquote" and self.children else None
        return CALLOUT.match(first.text) if first and first.kind in ("paragraph", "heading") else None

    def saying(self, text: str) -> "BlockToken":
        """This paragraph with other words."""
        return BlockToken(self.token, [BlockToken(Token("inline", "", 0, content=text), [])])


def parse_blocks(text: str, budget: BlockBudget | None = None) -> list[BlockToken]:
    """The blocks of a note. What is inside a paragraph is left for `parse_inline`."""
    tokens: list[Token] = []
    budget = budget or BlockBudget()
    _parser().block.parse(text, _parser(), {"budget": budget}, tokens)
    budget.tokens -= len(tokens)
    open_blocks: list[list[BlockToken]] = [[]]
    for token in tokens:
        if token.nesting < 0:
            open_blocks.pop()
            continue
        open_blocks[-1].append(branch := BlockToken(token, []))
        if token.nesting > 0:
            open_blocks.append(branch.children)
    return open_blocks[0]


def parse_inline(text: str) -> list[Token]:
    if _MARKUP.search(text) and (len(text) < _MAX_MARKUP or _MARKUP.subn("", text)[1] < _MAX_MARKUP):
        parser = _parser(links="](" in text)  # The rules for links are slow on brackets that lead to none.
        return parser.inline.parse(text, parser, {}, [])
    # Most paragraphs are plain, and a long module loads sooner for not parsing them.
    lines = (Token("text", "", 0, content=line.strip()) for line in text.split("\n"))
    return [token for line in lines for token in (_SOFT_BREAK, line)][1:]


def split_id(text: str) -> tuple[str, str | None]:
    """Text without the `^id` or `{#id}` at its end, and that id."""
    found = _BLOCK_ID.search(text, max(0, len(text) - 100))
    return (text[: found.start()].rstrip(), (found[1] or found[2]).lower()) if found else (text, None)


def plain(text: str) -> str:
    """A heading's words, without their Markdown."""
    return " ".join("".join(_words(token) for token in parse_inline(text)).split())


def _words(token: Token) -> str:
    return " " if token.type.endswith("break") else token.content.replace(HIDE, "").replace(SHOW, "")


def _wikilink(state: StateInline, silent: bool) -> bool:
    if not (found := _WIKILINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        target, _, shown = (part.strip() for part in " ".join(found[2].split()).replace("\\|", "|").partition("|"))
        token = state.push("embed" if found[1] else "wikilink", "", 0)
        token.info, token.markup = target, found[0]
        token.content = shown or target.rpartition("#")[2].rpartition("/")[2].lstrip("^")
    state.pos = found.end()
    return True


def _spaced_path(state: StateInline, silent: bool) -> bool:
    """`![plan](floor plan.png)`, which CommonMark wants written with `%20`."""
    if not (found := _SPACED_PATH.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("image" if found[1] else "wikilink", "", 0)
        token.info, token.content, token.markup = unquote(found[3]), found[2], found[0]
    state.pos = found.end()
    return True


def _marked(state: StateInline, silent: bool) -> bool:
    if not (found := _MARKED.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("marked", "", 0).content = found[1]
    state.pos = found.end()
    return True


@cache
def _parser(links: bool = True) -> MarkdownIt:
    # Indented paragraphs are prose far more often than code, and a line such as `[Clue]: keys` is no link definition.
    parser = MarkdownIt("js-default", {"html": False, "maxNesting": 40}).disable(["code", "reference"])
    parser.inline.ruler.before("link", "wikilink", _wikilink)
    parser.inline.ruler.before("link", "marked", _marked)
    parser.inline.ruler.before("strikethrough", "unspaced_emphasis", unspaced_emphasis)
    parser.inline.ruler.after("image", "spaced_path", _spaced_path)
    parser.block.ruler.before("table", "overflow", overflow)
    return parser if links else parser.disable(["link", "image", "spaced_path"])
