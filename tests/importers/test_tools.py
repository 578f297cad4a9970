import json

import pytest

from lanthorn.importers.lanthorn_json import write_json
from lanthorn.importers.play_state import ImportedGun, ImportedSpell, MindState, PlayState
from lanthorn.refusal import Refusal
from lanthorn.rules.layouts import HACK, SEVENTH
from lanthorn.rules.sheet import Weapon
from tests.importers.writing import form


def test_a_dholes_house_export_arrives_whole(sample, read):
    imported = read(sample("dholes-house.json"))
    renee = imported.sheet
    assert (renee.name, renee.age, renee.occupation, renee.cash) == ("Renée Dufort", 41, "Harbour pilot", "$60.00")
    assert (renee.hp, SEVENTH.max_hp(renee), renee.san, renee.luck) == (7, 11, 52, 35)
    assert renee.skills == {
        "Spot Hidden": 60,
        "Operate Heavy Machinery": 21,
        "Fighting (Brawl)": 35,
        "Firearms (Handgun)": 40,
        "Language (Own)": 65,
        "Language (English)": 50,
        "Pilot (Boat)": 70,
        "Survival": 25,
        "Tide Reading": 44,
    }
    assert renee.weapons == (Weapon("Signal gun", "Firearms (Handgun)", "1D10+1", True, (10,), 2, False, 1, 100),)
    assert renee.gear == ("Brass sextant",)
    assert renee.backstory == {"Native language": "French", "Injuries and scars": "A rope burn\nA bad knee"}
    assert imported.unread == ()


def test_a_value_that_is_no_number_is_named(sample, read):
    imported = read(sample("dholes-house.json").replace('"STR": "55"', '"STR": "5S"').replace("1d10+1", "burns"))
    assert "STR" not in imported.sheet.characteristics
    assert imported.unread == (
        "“STR” is given as “5S”, which is not a whole number.",
        "The weapon “Signal gun” does “burns”: not a formula.",
    )


def test_a_foundry_actor_is_read_by_its_ids_and_not_its_stale_values(sample, read):
    tobias = read(sample("foundry.json")).sheet
    assert (tobias.hp, SEVENTH.max_hp(tobias), SEVENTH.damage_bonus(tobias)) == (5, 12, "+1D4")
    assert tobias.skills == {
        "Spot Hidden": 49,
        "Language (Own)": 75,
        "Firearms (Rifle/Shotgun)": 55,
        "Fighting (Brawl)": 25,
    }
    assert [(weapon.damage, weapon.ranges) for weapon in tobias.weapons] == [
        ("4D6/2D6/1D6", (10, 20, 50)),
        ("1D6+DB/2", ()),
        ("4D6/1D6", (5, 10)),
        ("1D4+DB", ()),
        ("DB", ()),
    ]
    assert [weapon.name for weapon in tobias.weapons if weapon.impales] == ["Pocket knife"]
    assert (tobias.conditions, tobias.gear) == (("major wound",), ("Vestry key", "Dynamite × 6: Sweating."))
    assert tobias.backstory == {
        "Backstory": "Rings the bell & sweeps.",
        "Notes": "Owes the vicar.",
        "Assets": "A cottage",
        "Native language": "English",
        "Tomes and spells": "Quiet the Bell",
    }


def test_a_foundry_actor_brings_what_play_has_done_and_no_word_of_the_keepers(sample, read):
    imported = read(sample("foundry.json"))
    assert imported.margins == PlayState(
        ticks=("Spot Hidden",),
        guns={"Fowling piece": ImportedGun(spent=2)},
        spells=(ImportedSpell("Quiet the Bell", "4", "1D3", text="No bell sounds."),),
        mind=MindState(creatures={"Ghoul": 4}),
    )
    assert imported.unread == ("The Keeper's notes stayed behind.", "items › Pocket knife › properties › stun: “True”")


def test_a_roll20_export_is_read_by_its_attributes(sample, read):
    imported = read("\ufeff" + sample("roll20.json"))
    idris = imported.sheet
    assert (idris.name, idris.age, idris.hp, idris.san, idris.luck) == ("Idris Pugh", 58, 9, 48, 35)
    assert (idris.characteristics["STR"], idris.conditions, idris.cash) == (65, ("temporary insanity",), "$12")
    assert idris.skills == {
        "Library Use": 30,
        "Fighting (Brawl)": 45,
        "Firearms (Rifle/Shotgun)": 50,
        "Language (Own)": 60,
        "Language (Welsh)": 41,
        "Tide Reading": 44,
    }
    assert idris.weapons == (Weapon("Punt gun", "Firearms (Rifle/Shotgun)", "2D6+2", True, (30,), 1, False, 2, 95),)
    assert idris.backstory == {"Gender": "m", "Traits": "Hums hymns", "Backstory": "Has never swum."}
    assert imported.unread == ("The Keeper's notes stayed behind.", "boat_name: “Curlew”")


@pytest.mark.parametrize(
    ("name", "skill", "skills"),
    [
        ("Dodge", {"base": "1/2 @DEX", "adjustments": {"personal": 10}}, {"Dodge": 32}),
        ("Dodge", {"base": "1/2*@DEX", "adjustments": None}, {"Dodge": 22}),
        ("Dodge", {"base": "@DEX/2", "value": "40"}, {"Dodge": 40}),
        ("Language (Own)", {"base": "@EDU"}, {}),
        ("Brawl", {"base": "25", "specialization": "Fighting"}, {"Fighting (Brawl)": 25}),
        ("Combat rapproché (Esquive)", {"base": 27, "specialization": "Combat rapproché"}, {"Dodge": 27}),
        ("（専門分野を選ぶ）", {"base": 1, "specialization": "科学"}, {}),
    ],
)
def test_an_older_foundry_actor_has_its_totals_worked_out(read, name, skill, skills):
    items = [{"name": name, "type": "skill", "data": {"value": None} | skill}]
    actor = {"name": "Old", "type": "character", "data": {"characteristics": {"dex": {"value": 45}}}, "items": items}
    assert read(json.dumps(actor)).sheet.skills == skills


def test_a_foundry_creature_keeps_its_sanity_loss_and_armour(read):
    system = {
        "characteristics": {"pow": {"value": None, "formula": "(2D6+6)*5"}},
        "attribs": {"armor": {"value": "3 scales"}, "mov": {"value": "5 / 16 (flying)"}},
        "special": {"sanLoss": {"checkPassed": 1, "checkFailled": "1d8"}, "attacksPerRound": 2},
    }
    gull = read(json.dumps({"name": "Gull", "type": "creature", "system": system})).sheet
    assert (gull.characteristics, gull.san, gull.san_loss) == ({"POW": 65}, None, "1/1D8")
    assert (gull.armour, gull.move, gull.attacks) == (3, 5, 2)


def test_a_ccfolia_character_takes_its_skills_from_the_palette(sample, read):
    imported = read(sample("ccfolia.json"))
    akari = imported.sheet
    assert (akari.occupation, akari.hp, akari.san, akari.luck, akari.characteristics["STR"]) == ("記者", 8, 58, 55, 45)
    assert akari.skills == {
        "Spot Hidden": 72,
        "Fighting (Brawl)": 40,
        "Language (Own)": 75,
        "Art/Craft (レポート)": 35,
        "潮読み": 33,
    }
    assert [(weapon.name, weapon.damage) for weapon in akari.weapons] == [("ナイフ", "1D4+DB")]
    assert imported.unread == ("“choice[右,左]” was not understood.",)


def test_a_bare_sixth_edition_palette_is_converted(read):
    imported = read(
        "CCB<=9*5 【STR×5】\nCCB<=60 DEX×5\nCCB<=95 知識\nCCB<=30 ライフル\nCCB<=45 ショットガン\nCCB<=60 隠れる"
    )
    assert imported.sheet.characteristics == {"STR": 45, "DEX": 60, "EDU": 91}
    assert imported.sheet.skills == {"Firearms (Rifle/Shotgun)": 45, "Stealth": 60}
    assert "6th edition" in imported.notes[0]


def test_a_filled_pdf_sheet_is_read(read):
    imported = read(
        form(
            dict(
                Investigators_Name="Ada Marsh",
                Age="29",
                STR="50",
                STR_half="25",
                Build=" ",
                StartingHP="12",
                CurrentHP="4",
                StartingSanity="60",
                Character_Name1="Tobias",
                Skill_SpotHidden="60",
                Skill_Fighting="35",
                Skill_FireArmsHandguns="45",
                Skill_Credit="20",
                Skill_Firearms="30",
                SkillDef_Firearms="Bow",
                Skill_ArtCraft1="5",
                Skill_OwnLanguage="70",
                Skill_Custom1="44",
                SkillDef_Custom1="Tide Reading",
                Skill_ElecRepair="15",
                Weapon_Name1=".38 revolver",
                Weapon_Regular1="45",
                Weapon_Damage1="1D10",
                **{"MajorWound_Chk": "/Yes", "Dying_Chk": "/Off", "Gear/Possessions": "Lamp\rRope", "Pulp": "Lucky"},
            )
        )
    )
    ada = imported.sheet
    assert (ada.name, ada.age, ada.hp, ada.max_hp, ada.san) == ("Ada Marsh", 29, 4, 12, 60)
    assert ada.skills == {
        "Spot Hidden": 60,
        "Fighting (Brawl)": 35,
        "Firearms (Handgun)": 45,
        "Credit Rating": 20,
        "Firearms (Bow)": 30,
        "Language (Own)": 70,
        "Tide Reading": 44,
        "Electrical Repair": 15,
    }
    assert (ada.weapons[0].skill, ada.conditions, ada.gear) == (
        "Firearms (Handgun)",
        ("major wound",),
        ("Lamp", "Rope"),
    )
    assert imported.unread == ("Pulp: “Lucky”",)


@pytest.mark.parametrize("saved", [{}, {"listed": False}, {"password": ""}], ids=["as made", "copied", "locked"])
def test_a_pdf_sheet_is_read_however_it_was_filled_and_saved(sample, read, saved):
    imported = read(form(json.loads(sample("pdf-sheet.json")), **saved))
    assert imported.sheet.skills == {
        "Spot Hidden": 60,
        "Firearms (Handgun)": 45,
        "Language (Own)": 70,
        "Science (Tides)": 30,
        "Hypnosis": 20,
        "Art/Craft (Knots)": 5,
        "Dodge": 55,
        "Fighting (Brawl)": 35,
    }
    assert imported.margins == PlayState(ticks=("Swim",), guns={"Signal gun": ImportedGun(spent=2)})
    assert imported.sheet.backstory["Native language"] == "Welsh"
    assert imported.unread == ("Luck began at “55”.", "Pulp: “Lucky”")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (form({}), "no form fields"),
        (form({"STR": ""}), "blank"),
        (form({})[:90], "damaged"),
        (form({"STR": "50"}, password="secret"), "locked with a password"),
    ],
    ids=["flat", "blank", "cut", "locked"],
)
def test_any_other_pdf_is_refused_with_the_cause(read, data, cause):
    with pytest.raises(Refusal, match=cause):
        read(data)


@pytest.mark.parametrize("file", ["dholes-house.json", "foundry.json", "lamp-ghost.txt"])
def test_our_own_json_reads_back_whole(sample, read, file):
    sheet = read(sample(file)).sheet
    for each in (sheet, HACK.adopt(sheet)):
        back = read(write_json(each, PlayState()))
        assert (back.sheet, back.unread, back.notes) == (each, (), ())


def test_our_own_json_is_held_to_the_same_bounds(read):
    weapons = [{"name": "Oar", "skill": "Rowing", "damage": "1D6"}, {"name": "Ray", "skill": "Ray", "damage": "1/0"}]
    character = {"name": "A\x1b[31m", "hp": -3, "characteristics": {"FOO": 1}, "weapons": weapons, "colour": "red"}
    imported = read(json.dumps({"lanthorn": 1, "character": character}))
    assert (imported.sheet.name, imported.sheet.hp, imported.sheet.skills) == ("A", None, {"Rowing": 0})
    assert len(imported.unread) == 4


@pytest.mark.parametrize(
    ("row", "damage", "ranges", "reported"),
    [
        ({"name": "Grenade", "skillname": "Throw", "damage": "4D10/3"}, "4D10", (), True),
        ({"name": "Torch", "skillname": "Brawl", "damage": "1D6+burn"}, "1D6", (), True),
        ({"name": "Bullwhip", "skillname": "Whip", "damage": "1D3+half DB", "range": "10 feet"}, "1D3+DB/2", (), False),
        ({"name": "Sawn-off", "skillname": "Shotgun", "damage": "4D6/1D6", "range": "5/10"}, "4D6/1D6", (5, 10), False),
    ],
)
def test_a_weapon_keeps_its_dice_whatever_else_its_row_says(read, row, damage, ranges, reported):
    imported = read(json.dumps({"Investigator": {"Weapons": {"weapon": row | {"regular": "40"}}}}))
    (weapon,) = imported.sheet.weapons
    assert (weapon.damage, weapon.ranges, bool(imported.unread)) == (damage, ranges, reported)


def test_a_palette_roll_that_names_no_weapon_makes_none(read):
    imported = read("CC<=50 目星\n1D4 + {DB} ナイフ\n1D3 応急手当の回復\n1d6 【ダメージ判定】")
    assert [(weapon.name, weapon.damage) for weapon in imported.sheet.weapons] == [("ナイフ", "1D4+DB")]
    assert len(imported.unread) == 2


def test_words_with_no_number_do_not_swallow_the_next_name_of_a_card(read):
    sheet = read(".st 姓名:陈小满 职业:医生 力量50 侦查 图书馆60").sheet
    assert (sheet.name, sheet.occupation, sheet.characteristics) == ("陈小满", "医生", {"STR": 50})
    assert sheet.skills == {"Library Use": 60}
