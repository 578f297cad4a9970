import json
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lanthorn.importers.limits import bounded
from lanthorn.importers.reading import MAX_BYTES, MAX_TEXT, read_characters
from lanthorn.language import ENGLISH
from lanthorn.refusal import Refusal
from lanthorn.rules.summary import summarise
from lanthorn.rules.traits import trait_value

TEXTS = {file.name: file.read_text(encoding="utf-8") for file in sorted((Path(__file__).parent / "files").iterdir())}
LEGACY = {"card.txt": "gbk", "reef-walker.txt": "gbk", "lamp-ghost.txt": "cp932", "ccfolia.json": "cp932"}
LEGACY |= {"printed-sheet.txt": "utf-8"}  # No older encoding has its tick boxes.


@pytest.mark.parametrize("name", TEXTS)
def test_a_file_gives_the_same_characters_however_it_was_saved(name):
    text = TEXTS[name]
    saved = [text.replace("\n", "\r\n").encode(each) for each in ("utf-8-sig", "utf-16", LEGACY.get(name, "cp1252"))]
    saved += [f"\n\n  {text}".replace("\n", "  \n").encode(), f"```\n{text}```".encode()]
    assert [read_characters(each).characters for each in saved] == [read_characters(text.encode()).characters] * 5


def test_a_guessed_encoding_is_named():
    assert read_characters(TEXTS["card.txt"].encode("gbk")).format == "a .st line, in what seems to be GBK"


@pytest.mark.parametrize("name", [name for name in TEXTS if name.endswith(".txt")])
@pytest.mark.parametrize("retyped", [str.upper, str.lower, lambda text: text.replace(" ", " \xa0")])
def test_odd_case_and_stray_spaces_change_no_number(name, retyped):
    def numbers(text):
        sheets = (each.sheet for each in read_characters(text.encode()).characters)
        return [msgspec.json.encode(sheet.but(backstory={})).decode().casefold() for sheet in sheets]

    assert numbers(retyped(TEXTS[name])) == numbers(TEXTS[name])


def test_several_json_documents_may_be_pasted_together():
    reading = read_characters(f"[{TEXTS['foundry.json']}]\n{TEXTS['ccfolia.json']}".encode())
    assert (reading.format, len(reading.characters)) == ("a Foundry actor and CCFOLIA JSON", 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("It was a dark and stormy night.", "No character was found"),
        (TEXTS["foundry.json"][:200], "stops too soon"),
        ('{"a": 1,\n}', "damaged at line"),
        ('{"weather": "fog"}', "JSON, but not a character"),
        ('{"Investigator": {"Skills": null}}', "no character in it"),
        ('{"type": "vehicle", "system": {}}', "“vehicle”"),
        ('{"lanthorn": 2}', "Update Lanthorn"),
        ('{"lanthorn": 1, "character": {"name": "A", "hp": []}}', r"\$\.hp"),
        ("[" * 100_000, "nested too deeply"),
        ("a" * (MAX_TEXT + 1), "200,000 characters"),
        (" " * (MAX_BYTES + 1), "10 MB"),
        ("STR 50 CON 50 DEX 50\n" * 101, "100 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_anything_else_is_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_characters(text.encode())


def gives_playable_characters_or_a_refusal(text):
    try:
        characters = read_characters(text.encode(errors="replace")).characters
    except Refusal:
        return
    ENGLISH.encode(characters)
    msgspec.json.encode([each.sheet for each in characters])  # A sheet holds no message.
    for sheet in (each.sheet for each in characters):
        assert bounded(sheet) == (sheet, [])
        assert summarise(sheet).name
        assert all(trait_value(sheet, weapon.skill) is not None for weapon in sheet.weapons)


WORDS = sorted({word for name, text in TEXTS.items() if name.endswith(".txt") for word in text.split(" ")})
JUNK = st.text(max_size=6) | st.sampled_from([*WORDS, *"\n|()/-*:,%", "9" * 30, "0D0", "CC<=", "1D6/2D6", "Form"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | JUNK | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(JUNK, inner, max_size=2),
    max_leaves=3,
)


@settings(max_examples=150)
@given(st.lists(JUNK, max_size=30))
def test_any_text_gives_characters_or_a_refusal(words):
    gives_playable_characters_or_a_refusal(" ".join(words))


@settings(max_examples=200)
@given(st.sampled_from(list(TEXTS.values())), st.lists(st.tuples(st.integers(0, 400), st.integers(0, 9), JUNK)))
def test_any_damage_to_a_file_gives_characters_or_a_refusal(text, edits):
    for at, length, junk in edits:
        text = text[:at] + junk + text[at + length :]
    gives_playable_characters_or_a_refusal(text)


@settings(max_examples=200)
@given(st.sampled_from([text for name, text in TEXTS.items() if name.endswith(".json")]), VALUES, st.data())
def test_any_value_anywhere_in_json_gives_characters_or_a_refusal(text, value, data):
    def places(node):
        for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
            yield node, key
            yield from places(node[key])

    document = json.loads(text)
    node, key = data.draw(st.sampled_from(list(places(document))))
    node[key] = value
    gives_playable_characters_or_a_refusal(json.dumps(document))
