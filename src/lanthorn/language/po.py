"""Reading a gettext catalogue. Babel’s reader is several times slower, and a table or a command would have to wait."""

import re
from collections.abc import Iterator
from typing import NamedTuple

TERM = "term"
"""The context of the names that `term` shows."""
PAGE = "web/"
"""How the places of the page's messages begin."""

_STRING = r'".*"(?:[ \t]*\n[ \t]*".*")*'
_ENTRY = re.compile(
    rf"""^(?P<comments>(?:\#(?!~).*\n)*)
    (?:msgctxt\ +(?P<context>{_STRING})\s+)?
    msgid\ +(?P<one>{_STRING})\s+
    (?:msgid_plural\ +(?P<many>{_STRING})\s+)?
    (?P<forms>(?:msgstr(?:\[\d+])?\ +{_STRING}\s*)+)""",
    re.MULTILINE | re.VERBOSE,
)
_FORM = re.compile(_STRING)
_FUZZY = re.compile(r"^#,.*\bfuzzy\b", re.MULTILINE)
_FOR_PAGE = re.compile(rf"^#:.* {PAGE}", re.MULTILINE)
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t"}


class PoEntry(NamedTuple):
    context: str
    english: tuple[str, ...]
    """One template, or a singular and a plural. The header's is empty."""
    forms: tuple[str, ...]
    fuzzy: bool
    for_page: bool


def read_entries(text: str) -> Iterator[PoEntry]:
    for entry in _ENTRY.finditer(text):
        comments, context, one, many, forms = entry.groups("")
        yield PoEntry(
            _unquoted(context),
            (_unquoted(one), _unquoted(many)) if many else (_unquoted(one),),
            tuple(map(_unquoted, _FORM.findall(forms))),
            bool(comments and _FUZZY.search(comments)),
            bool(comments and _FOR_PAGE.search(comments)),
        )


def read_context(text: str, context: str) -> dict[str, str]:
    """The translations in one context, by their English. It reads no more of the text than it must."""
    marker = f'msgctxt "{context}"'
    start, end = max(0, text.rfind("\n\n", 0, max(0, text.find(marker)))), text.find("\n\n", text.rfind(marker))
    entries = read_entries(text[start : end if end > 0 else None]) if marker in text else ()
    return {it.english[0]: it.forms[0] for it in entries if it.context == context and it.forms[0] and not it.fuzzy}


def _unquoted(strings: str) -> str:
    text = "".join(line.strip()[1:-1] for line in strings.split("\n")) if "\n" in strings else strings[1:-1]
    return _ESCAPE.sub(lambda escape: _ESCAPED.get(escape[1], escape[1]), text) if "\\" in text else text
