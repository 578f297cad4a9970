"""The one way in: work out what a file or a paste is, and read its characters."""

import re
from collections.abc import Iterable
from itertools import islice

from lanthorn.encoding import decode_with_guess
from lanthorn.importers import ccfolia, dholes_house, foundry, own, st_card
from lanthorn.importers.imported import UNNAMED, Imported
from lanthorn.importers.node import Node, parse_documents
from lanthorn.importers.statblock import read_stat_blocks
from lanthorn.refusal import Refusal
from lanthorn.value import Value

MAX_BYTES = 10 * 2**20
"""A sheet with a portrait in it runs to megabytes."""
MAX_TEXT = 200_000
MAX_CHARACTERS = 100

_JSON = re.compile(r'\s*+(?:\{\s*+(?:["“\'}]|\Z)|\[\s*+(?:[{\]"]|\[\s*+[\[{]))')
_COMMENTS = re.compile(r"\A(?:\s*+(?://|#).*+)++")
_FENCE = re.compile(r"\A\s*+```\w*+\n|\n```\s*+\Z")
_TOOLS = (
    ("Dhole's House JSON", dholes_house.recognises, dholes_house.read),
    ("CCFOLIA JSON", ccfolia.recognises, ccfolia.read),
    ("Lanthorn JSON", own.recognises, own.read),
    ("a Foundry actor", foundry.recognises, foundry.read),
)


class Reading(Value):
    format: str
    """In words that follow “read as”."""
    characters: tuple[Imported, ...]


def read_characters(data: bytes) -> Reading:
    """Every character in a file of any known format. Refuses, naming the cause, where there is none."""
    if len(data) > MAX_BYTES:
        raise Refusal(f"A file to import may be {MAX_BYTES // 2**20} MB at most.", "too-large")
    name, found = _recognised(data)
    characters = tuple(islice(found, MAX_CHARACTERS + 1))
    if len(characters) > MAX_CHARACTERS:
        raise Refusal(f"Import {MAX_CHARACTERS} characters at a time at most.", "too-large")
    if not any(each.sheet.characteristics or each.sheet.skills or each.sheet.name != UNNAMED for each in characters):
        raise Refusal(f"This looks like {name}, but there is no character in it.", "unreadable")
    return Reading(name, characters)


def _recognised(data: bytes) -> tuple[str, Iterable[Imported]]:
    if data.lstrip().startswith(b"%PDF-"):
        from lanthorn.importers import pdf_sheet  # pypdf is slow to import.

        return "a PDF sheet", pdf_sheet.read(data)
    text, guess = decode_with_guess(data)
    text = _FENCE.sub("", text)
    if not text.strip():
        raise Refusal("There is nothing to import: it is empty.", "unreadable")
    document = _COMMENTS.sub("", text)
    name, characters = _json(document) if _JSON.match(document) else _text(text)
    return f"{name}, in what seems to be {guess}" if guess else name, characters


def _json(text: str) -> tuple[str, Iterable[Imported]]:
    documents = list(islice((each for document in parse_documents(text) for each in document), MAX_CHARACTERS + 1))
    names: dict[str, None] = {}
    characters: list[Imported] = []
    for document in documents:
        name, found = _document(document)
        names[name] = None
        characters += islice(found, MAX_CHARACTERS + 1 - len(characters))
    return " and ".join(names) or "JSON", characters


def _document(document: Node) -> tuple[str, Iterable[Imported]]:
    for name, recognises, read in _TOOLS:
        if recognises(document):
            return name, read(document)
    raise Refusal("This is JSON, but not a character from Dhole's House, Foundry, CCFOLIA or Lanthorn.", "unreadable")


def _text(text: str) -> tuple[str, Iterable[Imported]]:
    if len(text) > MAX_TEXT:
        raise Refusal(f"Text to import may be {MAX_TEXT:,} characters long at most. Bring it in parts.", "too-large")
    if st_card.has_command(text) or st_card.is_card(text):
        return "a .st line", st_card.read(text)
    if ccfolia.is_palette(text):
        return "a chat palette", ccfolia.read_palette(text)
    if blocks := read_stat_blocks(text, most=MAX_CHARACTERS + 1):
        return "a stat block" if len(blocks) == 1 else "stat blocks", blocks
    if st_card.is_pairs(text):
        return "a .st line", st_card.read(text)
    raise Refusal(
        "No character was found in this text. A stat block needs its characteristics, as in “STR 50 CON 60 DEX 45”. "
        "A .st line, a chat palette, and JSON from Dhole's House, Foundry or CCFOLIA can be read too.",
        "unreadable",
    )
