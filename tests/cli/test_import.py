import json

import pytest
from typer.testing import CliRunner

from lanthorn.cli import app
from lanthorn.refusal import Refusal

ADA = "Ada Marsh, age 29\nSTR 50 CON 60 SIZ 70 DEX 65 POW 60 EDU 80 HP 13\nSkills: Listen 45%, Law 30%.\nOwes 5 dollars"


def lanthorn(*words, given=None):
    return CliRunner().invoke(app, ["import", *map(str, words)], input=given, catch_exceptions=False).stdout


def test_a_file_is_shown_with_what_could_not_be_read(tmp_path):
    (file := tmp_path / "ada.txt").write_text(ADA, encoding="utf-16")
    shown = lanthorn(file)
    assert shown.startswith("Read as a stat block.\n\nAda Marsh, age 29\n  STR 50")
    assert "Not read: “Owes 5 dollars”" in shown


def test_json_has_the_public_shape_and_reads_back():
    printed = lanthorn("-", "--json", given=ADA)
    (ada,) = json.loads(printed)
    assert (ada["name"], ada["hp"], ada["san"], ada["luck"]) == ("Ada Marsh", 13, 60, None)
    assert (ada["skills"]["Listen"], ada["skills"]["Dodge"]) == (45, 32)
    assert json.loads(lanthorn("-", "--json", given=printed)) == [ada | {"unread": []}]


def test_an_investigator_is_converted_for_the_hack():
    (ada,) = json.loads(lanthorn("-", "--json", "--rules", "hack", given=ADA))
    assert ada["characteristics"] == {"Fortitude": 30, "Dexterity": 32, "Psyche": 30, "Education": 40}
    assert "Listen" in ada["notes"][1]


def test_a_missing_file_is_refused(tmp_path):
    with pytest.raises(Refusal, match="cannot be read"):
        lanthorn(tmp_path / "nobody.json")
