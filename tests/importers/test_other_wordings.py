"""Stat blocks in French, German and Spanish, printed sheets, and the less usual ways to write a weapon."""

import pytest

from lanthorn.importers.statblock import read_stat_blocks
from lanthorn.importers.statblock.lines import is_stat_line
from lanthorn.rules.sheet import Weapon
from tests.scenario.reading import module_of

GERMAN = """Maëlle Kerbrat, 38 Jahre, passeuse
ST KO GR GE IN ER MA BI
60 55 50 70 65 45 60 40
Trefferpunkte: 10
Geistige Stabilität: 54
Schadensbonus: keiner
Kampf
Angriffe: 1
Handgemenge 45% (22/9), Schaden 1W3 + Sb
Messer 45% (22/9), 1W4 Schaden
Ausweichen 35% (17/7)
Fertigkeiten: Horchen 55%, Schwimmen 70%, Verborgenes erkennen 40%
Sprachen: Englisch 20%
"""
SPANISH = """**Maëlle Kerbrat**, 38 años, passeuse
**FUE** 60 **CON** 55 **TAM** 50 **DES** 70 **INT** 65 **APA** 45 **POD** 60 **EDU** 40 **COR** 54 **PV** 10
Bonificación al daño: ninguna. Corpulencia: 0. Movimiento: 9.
Combatir (Pelea) 45% (22/9), daño 1D3+BD
Cuchillo 45% (22/9), daño 1D4
Esquivar 35% (17/7)
Habilidades: Escuchar 55%, Nadar 70%, Descubrir 40%.
Idiomas: Inglés 20%.
"""
BLOCK = "Amos Teague\nSTR 65 CON 60 SIZ 70 DEX 55 HP 13"


@pytest.fixture(params=["French", "German", "Spanish"])
def european(request, sample):
    return {"French": sample("passeuse.txt"), "German": GERMAN, "Spanish": SPANISH}[request.param]


def test_a_block_reads_alike_in_each_language(european, read):
    imported = read(european)
    maelle = imported.sheet
    assert (maelle.name, maelle.age, maelle.hp, maelle.san) == ("Maëlle Kerbrat", 38, 10, 54)
    assert list(maelle.characteristics.values()) == [60, 55, 50, 70, 45, 65, 60, 40]
    assert maelle.skills == {
        "Fighting (Brawl)": 45,
        "Dodge": 35,
        "Listen": 55,
        "Swim": 70,
        "Spot Hidden": 40,
        "Language (English)": 20,
    }
    assert [(weapon.damage, weapon.impales) for weapon in maelle.weapons] == [("1D3+DB", False), ("1D4", True)]
    assert (imported.unread, maelle.backstory) == ((), {})


def test_such_a_block_is_an_npc_in_a_module(european, read):
    module = module_of(f"# Le bac\n\n## Le quai\n\nIl pleut.\n\n{european}")
    assert [npc.sheet for npc in module.npcs().values()] == [read(european).sheet]


def test_a_monster_keeps_its_sanity_loss_and_armour(read):
    block = "Der Schlickgänger\nST 90 KO 70 GR 85 GE 40 MA 55 TP 15\nPanzerung: 2\nStabilitätsverlust: 1/1W8"
    assert (read(block).sheet.armour, read(block).sheet.san_loss) == (2, "1/1D8")


def test_short_labels_mean_nothing_in_english_prose():
    assert read_stat_blocks("He left for 20 years in 1901, and lived on Mill St 12, Salem MA 01970.") == []
    lines = ("FOR 20 YEARS HE WAITED", "IN 1901 THE BELL FELL", "FOR 55 CON 65 TAI 60", "ST 50", "Trefferpunkte: 11")
    assert list(map(is_stat_line, lines)) == [False, False, True, True, True]


def test_labels_of_a_language_that_we_lack_are_listed_and_are_no_name(read):
    imported = read("Rosa Bassi\nFRZ 55 COS 65 TAG 60\nDEX 50 APP 45 INT 70")
    assert (imported.sheet.name, imported.unread) == ("Rosa Bassi", ("“FRZ 55 COS 65 TAG 60” is kept only as a note.",))


def test_a_printed_sheet_gives_its_values_and_not_its_bases(sample, read):
    imported = read(sample("printed-sheet.txt"))
    ida = imported.sheet
    assert (ida.name, ida.birthplace, ida.occupation, ida.age) == ("Ida Quill", "Whitby", "Archivist", 52)
    assert ida.skills == {
        "Accounting": 35,
        "Library Use": 80,
        "Art/Craft (Bookbinding)": 45,
        "Listen": 20,
        "Dodge": 33,
        "Spot Hidden": 62,
        "Firearms (Handgun)": 30,
        "Language (Own)": 90,
    }
    assert (ida.weapons[0].name, ida.backstory, imported.unread) == ("Derringer", {"Native language": "English"}, ())


@pytest.mark.parametrize(("written", "bonus"), [("none", "0"), ("None.", "0"), ("n/a", None)])
def test_a_damage_bonus_of_none_is_nought(read, written, bonus):
    assert read(f"{BLOCK} DB: {written} Build: 1").sheet.damage_bonus == bonus


@pytest.mark.parametrize(
    ("line", "weapon"),
    [
        ("Handgun 50% (25/10), flare gun, damage 1D10", Weapon("Flare gun", "Firearms (Handgun)", "1D10", True, (15,))),
        ("Dodge 30%\nBoat hook, damage 1D6+1D4", Weapon("Boat hook", "Fighting (Brawl)", "1D6+1D4")),
        (
            "Weapons: Old Shotgun Damage: 4D6/2D6/1D6 Range: 5/15/40 Shots: 5",
            Weapon("Old Shotgun", "Firearms (Rifle/Shotgun)", "4D6/2D6/1D6", False, (5, 15, 40), capacity=5),
        ),
    ],
)
def test_a_weapon_may_be_named_after_its_skill_or_with_none(read, line, weapon):
    imported = read(f"{BLOCK}\n{line}")
    assert (imported.sheet.weapons, imported.unread) == ((weapon,), ())


def test_a_chance_in_brackets_is_no_base_unless_a_value_follows(read):
    skills = read(f"{BLOCK}\nClimb (40%) 2 Tries\nListen (20%) 45 23 9").sheet.skills
    assert skills == {"Climb": 40, "Listen": 45}


def test_damage_in_a_sentence_is_no_weapon(read):
    assert read(f"{BLOCK}\nA fall from the mast does damage 2D6 to him.").sheet.weapons == ()


@pytest.mark.parametrize("written", [" 60 30 12", " 60/30/12", " 60% (30/12)", ": 60", " 60%.", " 60; Swim 20%"])
def test_a_value_after_its_base_may_be_punctuated_in_any_way(read, written):
    imported = read(f"{BLOCK}\nListen (20%){written}")
    assert (imported.sheet.skills["Listen"], imported.unread) == (60, ())


def test_a_block_that_gives_bases_keeps_its_title(read):
    amos = read("Amos Teague, age 40, ferryman\nSTR 65 CON 60 SIZ 70\nListen (20%) 60 30 12").sheet
    assert (amos.name, amos.age, amos.occupation) == ("Amos Teague", 40, "ferryman")


@pytest.mark.parametrize(
    "block",
    [
        "FOR 60 TAI 50 POU 40\nCorps à corps 30 % (15/6), 1D3 + Imp points de dégâts\nFusil 40 % (20/8), dégâts 2D6",
        "ST 60 GR 50 MA 40\nHandgemenge 30 % (15/6), 1W3 + Sb Schaden\nGewehr 40 % (20/8), Schaden 2W6",
        "FUE 60 TAM 50 POD 40\nPelea 30% (15/6), 1D3 + BD de daño\nRifle 40% (20/8), daño 2D6",
    ],
)
def test_the_word_for_damage_may_follow_the_bonus(read, block):
    imported = read(f"Amos Teague\n{block}")
    assert [weapon.damage for weapon in imported.sheet.weapons] == ["1D3+DB", "2D6"]
    assert (imported.unread, imported.sheet.backstory) == ((), {})


@pytest.mark.parametrize("mark", ["own", "Native", "Muttersprache", "langue maternelle"])
def test_a_language_that_is_marked_as_native_is_the_own_language(read, mark):
    amos = read(f"{BLOCK}\nLanguages: Breton ({mark}) 80%, Latin 20%").sheet
    assert amos.skills == {"Language (Own)": 80, "Language (Latin)": 20}
    assert amos.backstory == {"Native language": "Breton"}


def test_a_skill_that_only_says_own_language_twice_names_no_language(read):
    assert read(f"{BLOCK}\n母国語 (母国語) 80%").sheet.backstory == {}


def test_a_calibre_does_not_cut_a_weapons_name(read):
    (gun,) = read(f"{BLOCK}\nFusil de chasse cal. 12 40 % (20/8), damage 4D6/2D6/1D6").sheet.weapons
    assert (gun.name, gun.skill) == ("Fusil de chasse cal. 12", "Firearms (Rifle/Shotgun)")


def test_the_text_of_our_own_printed_sheet_is_one_character(read):
    imported = read(
        "Amos Teague\nFerryman · aged 40\nLives in Hull · Born in Goole\n"
        "STR\n65 32 / 13\nCON\n60 30 / 12\nSIZ\n70 35 / 14\nHP\n9 of 13\nSanity\n44 of 99\n"
        "Move 7 Attacks a round 2\nSKILLS\nListen 60 30 / 12"
    )
    amos = imported.sheet
    assert (amos.name, amos.occupation, amos.age) == ("Amos Teague", "Ferryman", 40)
    assert (amos.residence, amos.birthplace, amos.hp, amos.san, amos.attacks) == ("Hull", "Goole", 9, 44, 2)
    assert (amos.characteristics, amos.skills) == ({"STR": 65, "CON": 60, "SIZ": 70}, {"Listen": 60})
    assert imported.unread == ()


@pytest.mark.parametrize(
    "sheet",
    [
        "Nom Jean Roux Profession Marin\nÂge 32 Résidence Brest\nFOR 55 TAI 60 POU 50\nÉcouter (20%) 60 30 12",
        "Name Jean Roux Beruf Marin\nAlter 32 Wohnort Brest\nST 55 GR 60 MA 50\nHorchen (20%) 60 30 12",
        "Nombre Jean Roux Ocupación Marin\nEdad 32 Residencia Brest\nFUE 55 TAM 60 POD 50\nEscuchar (20%) 60 30 12",
    ],
)
def test_a_printed_sheets_captions_are_read_in_other_languages(read, sheet):
    jean = read(sheet).sheet
    assert (jean.name, jean.occupation, jean.age, jean.residence) == ("Jean Roux", "Marin", 32, "Brest")
    assert jean.skills == {"Listen": 60}


def test_a_printed_sheet_keeps_its_ticks_and_values_that_are_one_below_another(read):
    imported = read(f"{BLOCK}\n☑ Listen (20%)\n60\n30\n12\n☐ Swim (20%) 40 20 8 ☒ Jump (20%) 30 15 6")
    assert imported.sheet.skills == {"Listen": 60, "Swim": 40, "Jump": 30}
    assert (imported.margins.ticks, imported.unread, imported.sheet.backstory) == (("Listen", "Jump"), (), {})
