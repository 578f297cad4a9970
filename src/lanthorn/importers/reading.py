"""The one way in: work out what a file or a paste is, and read its characters."""

import re
from collections.abc import Iterable
from itertools import islice

from lanthorn.encoding import decode_with_guess
from lanthorn.importers import ccfolia, dholes_house, foundry, lanthorn_json, roll20
from lanthorn.importers.imported import UNNAMED, ImportedCharacter
from lanthorn.importers.json_node import JsonNode, parse_documents
from lanthorn.importers.st import cards as st_card
from lanthorn.importers.statblock import read_stat_blocks
from lanthorn.language import _, listed, plural
from lanthorn.refusal import Refusal
from lanthorn.value import Value

MAX_BYTES = 10 * 2**20
"""A sheet with a portrait in it runs to megabytes."""
MAX_TEXT = 200_000
MAX_CHARACTERS = 100

_JSON = re.compile(r'\s*+(?:\{\s*+(?:["“\'}]|\Z)|\[\s*+(?:[{\]"]|\[\s*+[\[{]))')
_COMMENTS = re.compile(r"\A(?>(?:\s*+(?://|#).*+)+)")
_FENCE = re.compile(r"\A\s*+```\w*+\n|\n```\s*+\Z")
_ST_LINE = _("a .st line", context="read as")
_TOOLS = (
    (_("Dhole's House JSON", context="read as"), dholes_house.recognises, dholes_house.read),
    (_("CCFOLIA JSON", context="read as"), ccfolia.recognises, ccfolia.read),
    (_("Lanthorn JSON", context="read as"), lanthorn_json.recognises, lanthorn_json.read),
    (_("Roll20 JSON", context="read as"), roll20.recognises, roll20.read),
    (_("a Foundry actor", context="read as"), foundry.recognises, foundry.read),
)


class ImportResult(Value):
    format: str
    """In words that follow “read as”."""
    characters: tuple[ImportedCharacter, ...]


def read_characters(data: bytes) -> ImportResult:
    """Every character in a file of any known format. Refuses, naming the cause, where there is none."""
    if len(data) > MAX_BYTES:
        raise Refusal(_("A file to import may be {limit} MB at most.", limit=MAX_BYTES // 2**20), "too-large")
    name, found = _recognised(data)
    characters = tuple(islice(found, MAX_CHARACTERS + 1))
    if len(characters) > MAX_CHARACTERS:
        reason = plural(
            "Import {count} character at a time at most.",
            "Import {count} characters at a time at most.",
            MAX_CHARACTERS,
        )
        raise Refusal(reason, "too-large")
    if not any(each.sheet.characteristics or each.sheet.skills or each.sheet.name != UNNAMED for each in characters):
        raise Refusal(_("This looks like {format}, but there is no character in it.", format=name), "unreadable")
    return ImportResult(name, characters)


def _recognised(data: bytes) -> tuple[str, Iterable[ImportedCharacter]]:
    if data.lstrip().startswith(b"%PDF-"):
        from lanthorn.importers import pdf_sheet  # pypdf is slow to import.

        return _("a PDF sheet", context="read as"), pdf_sheet.read(data)
    if data.startswith(b"PK\x03\x04"):
        from lanthorn.importers.excel import cards

        return _("an Excel card", context="read as"), [cards.read(data)]
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        reason = _("This is an old Office file, or one locked with a password. Save a card as a plain .xlsx file.")
        raise Refusal(reason, "unreadable")
    text, guess = decode_with_guess(data)
    text = _FENCE.sub("", text)
    if not text.strip():
        raise Refusal(_("There is nothing to import: it is empty."), "unreadable")
    document = _COMMENTS.sub("", text)
    name, characters = _json(document) if _JSON.match(document) else _text(text)
    if guess:
        name = _("{format}, in what seems to be {encoding}", context="read as", format=name, encoding=guess)
    return name, characters


def _json(text: str) -> tuple[str, Iterable[ImportedCharacter]]:
    documents = islice(parse_documents(text), MAX_CHARACTERS + 1)
    names: dict[str, None] = {}
    characters: list[ImportedCharacter] = []
    for document in documents:
        name, found = _document(document)
        names[name] = None
        characters += map(document.ledger.settle, list(islice(found, MAX_CHARACTERS + 1 - len(characters))))
    return listed(names) or "JSON", characters


def _document(document: JsonNode) -> tuple[str, Iterable[ImportedCharacter]]:
    for name, recognises, read in _TOOLS:
        if recognises(document):
            return name, read(document)
    raise Refusal(
        _("This is JSON, but not a character from Dhole's House, Foundry, Roll20, CCFOLIA or Lanthorn."), "unreadable"
    )


def _text(text: str) -> tuple[str, Iterable[ImportedCharacter]]:
    if len(text) > MAX_TEXT:
        reason = plural(
            "Text to import may be {count:,} character long at most. Bring it in parts.",
            "Text to import may be {count:,} characters long at most. Bring it in parts.",
            MAX_TEXT,
        )
        raise Refusal(reason, "too-large")
    if st_card.has_command(text) or st_card.is_card(text):
        return _ST_LINE, st_card.read(text)
    if ccfolia.is_palette(text):
        return _("a chat palette", context="read as"), ccfolia.read_palette(text)
    if blocks := read_stat_blocks(text, most=MAX_CHARACTERS + 1):
        return _("a stat block", context="read as") if len(blocks) == 1 else _("stat blocks", context="read as"), blocks
    if st_card.is_pairs(text):
        return _ST_LINE, st_card.read(text)
    raise Refusal(
        _(
            "No character was found in this text. A stat block needs its characteristics, as in "
            "“STR 50 CON 60 DEX 45”. A .st line, a chat palette, and JSON from Dhole's House, Foundry, Roll20 or "
            "CCFOLIA can be read too."
        ),
        "unreadable",
    )
