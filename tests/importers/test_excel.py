import base64
import json
import re

import pytest

from lanthorn.importers.play_state import ImportedSpell, MindState, PlayState
from lanthorn.refusal import Refusal
from lanthorn.rules.sheet import Weapon
from tests.importers.writing import workbook


@pytest.fixture
def cells(sample):
    return json.loads(sample("excel-card.json"))


def test_a_card_arrives_whole(cells, read):
    imported = read(workbook(cells, b"a face"))
    chen = imported.sheet
    assert (chen.name, chen.era, chen.age, chen.residence, chen.birthplace) == ("陈小满", "modern", 27, "", "宁波")
    assert chen.characteristics == {"STR": 45, "CON": 50, "SIZ": 55, "DEX": 70, "POW": 65, "EDU": 80}
    assert (chen.hp, chen.san, chen.luck, chen.armour, chen.conditions) == (6, 61, 40, 1, ("major wound",))
    assert chen.skills == {
        "Spot Hidden": 65,
        "Firearms (Handgun)": 45,
        "Language (Own)": 80,
        "Computer Use": 30,
        "Pilot (Boat)": 70,
        "观潮": 44,
    }
    assert chen.weapons == (Weapon("老伙计", "Firearms (Handgun)", "1D10+1", True, (10,), 2, False, 2, 98),)
    assert (chen.gear, chen.cash, chen.assets) == (("怀表 (衣兜, 隐藏)", "海图"), "60 美元", "1.5万 美元")
    assert (chen.backstory["Significant people"], chen.backstory["Backstory"]) == ("守灯塔的外公", "她在引水船上长大。")
    assert imported.margins == PlayState(
        ticks=("Spot Hidden",),
        spells=(ImportedSpell("唤潮", "4", "1d4", text="一小时 · 潮水提前到来"),),
        mind=MindState(creatures={"礁行者": 5}),
    )
    assert base64.b64decode(imported.portrait) == b"a face"
    assert imported.unread[1:] == ("N12 今日损失: “4”",)


def test_cells_are_found_by_their_captions_wherever_they_are(cells, read):
    lower = {re.sub(r"\d+", lambda row: str(int(row[0]) + 7), place): value for place, value in cells.items()}
    unmerged = {place.partition(":")[0]: value for place, value in cells.items() if value}
    sheet = read(workbook(cells)).sheet
    assert read(workbook(lower)).sheet == sheet
    loose = read(workbook(unmerged)).sheet
    assert loose.but(backstory={}) == sheet.but(backstory={})


def test_an_empty_or_faulty_box_gives_no_value(cells, read):
    unmerged = {place.partition(":")[0]: value for place, value in cells.items() if value}
    imported = read(workbook(unmerged | {"U3": "", "AA3": "#REF!"}))
    assert not {"STR", "DEX"} & imported.sheet.characteristics.keys()
    assert "“DEX” is given as “#REF!”, which is not a whole number." in imported.unread


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda cells: workbook({place: "" if value.isdigit() else value for place, value in cells.items()}), "blank"),
        (
            lambda cells: workbook({place: value[:1] if value[:1] == "=" else value for place, value in cells.items()}),
            "save it again",
        ),
        (lambda cells: workbook(cells | {"XFD1048576": "1"}), "far larger"),
        (lambda cells: workbook(cells)[:900], "damaged"),
        (lambda cells: workbook(cells).replace(b"xl/workbook.xml", b"word/docume.xml"), "not an .xlsx"),
        (lambda cells: b"\xd0\xcf\x11\xe0" + bytes(600), "old Office file"),
    ],
)
def test_any_other_workbook_is_refused_with_the_cause(cells, read, change, cause):
    with pytest.raises(Refusal, match=cause):
        read(change(cells))
