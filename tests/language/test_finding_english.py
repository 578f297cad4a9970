"""The tools that gather messages and find English outside them."""

import pytest

from scripts.languages import found, in_page
from scripts.languages.check import faults
from scripts.languages.extract import template
from scripts.languages.found import ROOT
from scripts.languages.in_python import PythonSource
from scripts.languages.unmarked import UnmarkedEnglish


def python_faults(code):
    return [each.what for each in PythonSource(ROOT / "sample.py", code).faults()]


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ('Line(f"{name} faints.")', "English outside"),
        ('Action("Flee", command)', "English outside"),
        ('LABELS = ["Self-help"]', "English outside"),
        ('LABELS = ["A clue"]', "English outside"),
        ('Action("Dodge", command)', "English outside"),
        ('FlagField("aim", hint="optional")', "English outside"),
        ('ask("Select one, or delete it?")', "English outside"),
        ('_(f"{name}.")', "literals"),
        ('_("{name} flees.", who=name)', "placeholders"),
        ('_("{who.name} flees.", who=who)', "plain name"),
        ('plural("{count} die", "{many} dice", 2)', "placeholders"),
        ('text = _("Ada flees.")\ntext += more', "operator"),
        ('NAMES = {1: _("Hard")}\nNAMES[1].lower()', "`lower`"),
        ('", ".join(term(each) for each in skills)', "`join`"),
        ('from lanthorn.refusal import excerpt\nf"{excerpt(text)}"', "f-string"),
        ('def label():\n    kind, _ = pair\n    return _("Flee")', "something else"),
    ],
)
def test_a_fault_in_python_is_found(code, fault):
    [what] = python_faults(code)
    assert fault in what


@pytest.mark.parametrize(
    "code",
    [
        'plural("One die", "{count} dice", 2, context="in a pile")',
        'raise ValueError("For a programmer.")',
        'roll("Spot Hidden")',
        'rows(f"{entries} AND seq < ? ORDER BY seq")',
        'HEADING = "Hit points"  # plain: as books print it',
        'notes = [_("Hard")]\nnotes += more',
    ],
)
def test_sound_python_passes(code):
    assert python_faults(code) == []


def test_the_page_is_checked_and_extracted_with_python(tmp_path, monkeypatch):
    for module in (found, in_page):
        monkeypatch.setattr(module, "ROOT", tmp_path.resolve())
    (tmp_path / "rule.py").write_text('_("Cast", context="a spell")')
    lines = [
        '<p class="two classes">{plural("{count} clue", "{count} clues", 2)}</p>;',
        "<p>and</p>;",
        '<img alt="map" />;',
        't("Open {name}", { title });',
        't("Open") + name;',
        'show("Self-help");',
        'find("Hit points"); // plain: a key',
    ]
    (tmp_path / "Page.tsx").write_text("\n".join(lines))
    assert sorted(each.line for each in faults([tmp_path])) == [2, 3, 4, 5, 6]
    extracted = {(each.context, each.id) for each in template([tmp_path])}
    assert extracted >= {("a spell", "Cast"), (None, ("{count} clue", "{count} clues")), ("term", "Spot Hidden")}


def test_english_is_what_is_neither_marked_nor_somebodys_own():
    unmarked = UnmarkedEnglish()
    unmarked.allow("Ada Marsh")
    unmarked.read("Ada Marsh⟦ loses ⟧2d6+1⟦ Sanity⟧ · attacking Ada Marsh", "log")
    assert list(unmarked.found) == ["attacking Ada Marsh"]
