import pytest

from lanthorn.importers.statblock import read_stat_blocks

NUMBERS = "STR 50 CON 60 SIZ 55 DEX 70 INT 65 APP 50 POW 55 EDU 60 SAN 55 HP 11"


def sheets(text):
    return [each.sheet for each in read_stat_blocks(text)]


def block(tail):
    (imported,) = read_stat_blocks(f"Mary Shaw, age 30\n{NUMBERS}\n{tail}")
    return imported


def attacks(sheet):
    return [(weapon.name, sheet.skills[weapon.skill], weapon.damage) for weapon in sheet.weapons]


@pytest.mark.parametrize("lines", ["\n", " "])
def test_a_block_is_read_whole_with_or_without_its_line_ends(sample, lines):
    text = sample("keeper-of-the-light.txt").replace("She has kept the light for years.\n", "")
    (imported,) = read_stat_blocks(text.replace("\n", lines))
    ida = imported.sheet
    assert (ida.name, ida.age, ida.occupation) == ("Prof. Ida Quill", 52, "archivist")
    assert list(ida.characteristics.values()) == [40, 50, 45, 55, 50, 85, 70, 90]
    assert (ida.hp, ida.mp, ida.san, ida.luck, ida.move) == (9, 14, 62, 40, 7)
    assert ida.skills == {
        "Fighting (Brawl)": 30,
        "Firearms (Handgun)": 45,
        "Dodge": 27,
        "Library Use": 80,
        "Spot Hidden": 55,
        "Tide Reading": 44,
        "Persuade": 35,
        "Language (Latin)": 45,
        "Language (Frisian)": 20,
    }
    assert attacks(ida) == [("Brawl", 30, "1D3+DB"), (".45 automatic", 45, "1D10+2")]
    assert imported.unread == ()


def test_a_table_gives_a_character_for_each_column(sample):
    wardens = sheets(sample("bell-wardens.txt"))
    assert [(each.name, each.characteristics["DEX"], each.hp, each.san) for each in wardens] == [
        ("BELL WARDENS 1", 45, 13, None),
        ("BELL WARDENS 2", 75, 9, None),
        ("BELL WARDENS 3", 40, 15, None),
    ]
    assert all(attacks(each) == [("Brawl", 45, "1D3+DB"), ("Boathook", 45, "1D6+DB")] for each in wardens)


def test_skills_may_come_before_a_table_with_named_columns():
    tom, bess = sheets("DECKHANDS\nSkills\nClimb 40%.\nTom Bess\nSTR 65 50\nCON 60 45\nDEX 45 75")
    assert (tom.name, tom.occupation, bess.name) == ("Tom", "DECKHANDS", "Bess")
    assert tom.skills == bess.skills == {"Climb": 40}


def test_a_table_may_have_a_row_for_each_character():
    joe, slim = sheets("| Name | STR | CON | HP |\n|--|--|--|--|\n| Big Joe | 80 | 70 | 15 |\n| Slim | 40 | 50 | 9 |")
    assert (joe.name, joe.characteristics, slim.name, slim.hp) == ("Big Joe", {"STR": 80, "CON": 70}, "Slim", 9)


def test_a_row_that_lacks_a_cell_is_reported_and_given_to_nobody():
    for thug in read_stat_blocks("Thugs\n#1 #2\nSTR 60 70\nCON 50 55\nSIZ 60\nDEX 50 45"):
        assert "SIZ" not in thug.sheet.characteristics
        assert thug.unread == ("“SIZ 60” does not have a value for each column.",)


@pytest.mark.parametrize(
    "numbers",
    [
        "char. average rolls\nSTR 45 (1D6+6) ×5\nCON 65 2D6+6 x5\nPOW 35 (2D6 × 5)",
        "STR (1D6+6)×5 45 CON (2D6+6)×5 65 POW 2D6×5 35 APP n/a n/a",
        "STR 45 (22/9) CON 65 (32/13) POW 35 (17/7)",
        "STR 45 22 9\nCON 65 32 13\nPOW 35 17 7",
        "STR - 45\nCON - 65\nPOW - 35",
        "- **STR:** 45 | **CON:** 65* | **POW:** 35 | **APP:** —",
        "| Stat | Value |\n|---|---|\n| STR | 45 |\n| CON | 65 |\n| POW | 35 |",
        "STR\tCON\tPOW\n45\t65\t35",
        "Strength: 45, Constitution: 65, Power: 35",
        "ＳＴＲ　４５　ＣＯＮ　６５　ＰＯＷ　３５",
    ],
)
def test_characteristics_are_the_same_however_they_are_set_out(numbers):
    (eel,) = sheets(f"Mud Eel\n{numbers}")
    assert (eel.name, eel.characteristics) == ("Mud Eel", {"STR": 45, "CON": 65, "POW": 35})


def test_a_roll_with_no_figure_takes_its_average_and_says_so():
    (eel,) = read_stat_blocks("Mud Eel\nSTR 2D6×5 CON 60 DEX 50")
    assert eel.sheet.characteristics["STR"] == 35
    assert "average" in eel.notes[0]


@pytest.mark.parametrize(
    ("tail", "skills"),
    [
        ("Skills: Drive Auto10% Fast Talk 50%, Th row 55%", {"Drive Auto": 10, "Fast Talk": 50, "Throw": 55}),
        ("Skills Sciences (Biology 70%, Tides 9%), Law 5%", {"Science (Biology)": 70, "Science (Tides)": 9, "Law": 5}),
        ("Skills: Art/Craft (Song, Dance) 50%", {"Art/Craft (Song, Dance)": 50}),
        ("Skills: Law 5%, Art\nHistory 40%", {"Law": 5, "Art History": 40}),
        ("Skills: Occult Power 40%", {"Occult Power": 40}),
        ("Skills: Language ( Anglo-\nSaxon) 30%", {"Language (Anglo-Saxon)": 30}),
        ("Skills: Climb 50, Bee Keeping 30.", {"Climb": 50, "Bee Keeping": 30}),
        ("Skills: Law 5%, 113 THE BELL Spot Hidden 40%", {"Law": 5, "Spot Hidden": 40}),
        ("Dodge 27 (13/5) Grab (mnvr) 40%, (20/8)", {"Dodge": 27, "Grab (mnvr)": 40}),
        ("Brawl 50% (Hard 25%/Extreme10%) (Police), 35% (17/7): Dodge: 30", {"Fighting (Brawl)": 50, "Dodge": 30}),
        ("Coil (mnvr) holds prey for other attacks Nip 40% (20/8) Skills Swim 40%", {"Nip": 40, "Swim": 40}),
        ("Dodge n/a", {"Dodge": 0}),
        (
            "Firearms (.303 rifle) 45%, Firearms (38 Special) 30%",
            {"Firearms (.303 rifle)": 45, "Firearms (38 Special)": 30},
        ),
        ("Science (Botany, Pharmacy) 40%", {"Science (Botany)": 40, "Science (Pharmacy)": 40}),
        ("Language (Other: Welsh) 20%", {"Language (Welsh)": 20}),
        ("Brawl 40% (20/8) Pulp Combat Brawl 80% (40/16)", {"Fighting (Brawl)": 40}),
        ("Her rival in the town has Spot Hidden 70%.", {}),
        ("Move 8, swim 10", {}),
        ("At night there is a 50% chance that she is out.", {}),
    ],
)
def test_skills_are_found_in_lists_as_a_pdf_breaks_them(tail, skills):
    assert block(tail).sheet.skills == skills


@pytest.mark.parametrize(
    ("line", "attack"),
    [
        ("Fighting: 65% damage: 1d6 + damage bonus", ("Fighting", 65, "1D6+DB")),
        ("Shotgun 12-gauge 40% (20/8), damage 4D6/2D6/1D6", ("Shotgun 12-gauge", 40, "4D6/2D6/1D6")),
        ("Rock 30%, damage 1D4 + ½ DB", ("Rock", 30, "1D4+DB/2")),
        ("Crush 60% (30/12), damage equal to DB", ("Crush", 60, "DB")),
    ],
)
def test_an_attack_becomes_a_weapon_and_its_skill(line, attack):
    sheet = block(line).sheet
    assert (attacks(sheet), sheet.san_loss) == ([attack], None)


def test_two_guns_of_one_kind_keep_their_own_chances():
    sheet = block("Derringer 40%, damage 1D8\n.38 revolver 55%, damage 1D10").sheet
    assert attacks(sheet) == [("Derringer", 40, "1D8"), (".38 revolver", 55, "1D10")]
    assert all(weapon.ranges and weapon.impales for weapon in sheet.weapons)


def test_what_has_no_place_on_the_sheet_is_kept_as_a_note_and_listed():
    imported = block(
        "Bite 50%, damage 2D6 + poison\nSpells: Still Water,\nCall Fog.\nShe has armor 3 and INT 90 by night."
    )
    assert imported.sheet.backstory["Tomes and spells"] == "Still Water, Call Fog."
    assert (imported.sheet.armour, imported.sheet.characteristics["INT"]) == (0, 65)
    assert "INT 90" in imported.sheet.backstory["Notes"]
    assert "poison" in imported.unread[0]


def test_a_page_header_in_the_middle_does_not_split_a_block():
    (ida,) = read_stat_blocks("Ida, age 52\nSTR 40 CON 50 SIZ 45\n112 THE BELL\nDEX 55 POW 70 HP 1O")
    assert (len(ida.sheet.characteristics), ida.sheet.characteristics["SIZ"], ida.sheet.hp) == (5, 45, 10)
    assert ida.unread == ("“112” was not understood.",)


def test_each_form_of_a_creature_takes_its_own_skills():
    woman, seal = sheets(
        f"Selkie, skin-changer Human Form {NUMBERS} Dodge 35% (17/7) Seal Form STR 90 CON 75 DEX 95 HP 16 "
        "Bite 50% (25/10), damage 1D6 Skills (human) Swim 70%. Skills (Seal Form) Swim 99%. "
        "Languages Gaelic 60%. Sanity loss: 0/1D4 to see her change."
    )
    assert woman.skills == {"Dodge": 35, "Swim": 70, "Language (Gaelic)": 60}
    assert (seal.name, seal.skills) == ("Selkie (Seal Form)", {"Bite": 50, "Swim": 99, "Language (Gaelic)": 60})
    assert woman.san_loss == seal.san_loss == "0/1D4"


def test_bare_blocks_share_the_skills_after_the_last_and_say_so():
    ann, bob, cy = read_stat_blocks(
        f"Ann, age 20 {NUMBERS} Bob, age 30 {NUMBERS} Skills Ride 60%. Dr. Cy Poe, age 44 {NUMBERS} Skills Law 70%."
    )
    assert [(each.sheet.name, each.sheet.skills) for each in (ann, bob, cy)] == [
        ("Ann", {"Ride": 60}),
        ("Bob", {"Ride": 60}),
        ("Dr. Cy Poe", {"Law": 70}),
    ]
    assert (len(ann.notes), bob.notes) == (1, ())


def test_a_block_is_found_among_a_keepers_notes():
    (hound,) = sheets(
        "## The cellar\n\nIt is damp. A Spot Hidden roll finds tracks.\n\n**Bog Hound**, servitor\n\n"
        "STR 120 CON 90 DEX 70\n**Armor:** 2-point fur.\n**SAN Loss:** 1/1d8\n\nIt sleeps by day."
    )
    assert (hound.name, hound.armour, hound.san_loss, hound.san) == ("Bog Hound", 2, "1/1D8", None)


@pytest.mark.parametrize(
    "lead",
    [
        "Old Tam\nage 60, fisher\n",
        "OLD TAM, 60, fisher ",
        "Name: Old Tam\nOccupation: fisher\nAge: 60\n",
        'He hums "The Bell." Old Tam age 60, fisher ',
        "the tide goes out and leaves behind it Old Tam, age 60, fisher ",
        f"Eel, pet {NUMBERS} Armor: 2-point hide Old Tam, age 60, fisher ",
    ],
)
def test_a_title_is_found_whatever_runs_into_it(lead):
    tam = sheets(lead + NUMBERS)[-1]
    assert (tam.name.title(), tam.age, tam.occupation) == ("Old Tam", 60, "fisher")


def test_columns_may_be_kinds_of_one_creature():
    young, adult = sheets("Mud Eel char. Young Adult rolls STR 5 50 (3D6) ×5 CON 5 55 SIZ 5 65 DEX 80 65 HP: 4 12")
    assert (young.name, young.characteristics["DEX"], adult.name, adult.hp) == (
        "Mud Eel Young",
        80,
        "Mud Eel Adult",
        12,
    )


def test_prose_holds_no_block():
    assert sheets("The door has STR 80. A rival with INT 90 and POW 70 costs 0/1D3 Sanity loss, for his size.") == []


def test_a_chinese_block_is_read(sample):
    (walker,) = sheets(sample("reef-walker.txt"))
    assert (walker.name, walker.move, walker.armour, walker.attacks, walker.san_loss) == ("礁行者", 8, 1, 2, "0/1D6")
    assert walker.skills == {
        "Fighting (Brawl)": 40,
        "Dodge": 25,
        "Science (Physics)": 60,
        "Stealth": 45,
        "深海知识": 30,
    }


def test_a_japanese_sixth_edition_block_is_converted(sample):
    (ghost,) = read_stat_blocks(sample("lamp-ghost.txt"))
    assert ghost.sheet.characteristics == {"STR": 60, "CON": 55, "SIZ": 65, "DEX": 45, "INT": 70, "POW": 80, "EDU": 92}
    assert ghost.sheet.skills == {"Fighting (Brawl)": 70, "Stealth": 70, "Spot Hidden": 50, "Bargain": 15}
    assert (ghost.sheet.hp, ghost.sheet.san_loss) == (12, "0/1D6")
    assert "6th edition" in ghost.notes[0]


@pytest.mark.parametrize(
    ("numbers", "strength"),
    [("STR 44 CON 16 SIZ 44 DEX 17 HP 30", 220), ("STR 10 CON 25 SIZ 5 DEX 30 HP 3", 10)],
    ids=["a huge old monster", "a small new one"],
)
def test_hit_points_tell_the_editions_apart_where_size_does_not(numbers, strength):
    assert sheets(numbers)[0].characteristics["STR"] == strength


@pytest.mark.parametrize("attack", ["Drain 40%, damage 2D10 STR per round", "Song 80% (40/16), 1D4 Sanity loss"])
def test_an_attack_that_drains_something_else_takes_no_hit_points(attack):
    imported = block(f"Combat\n{attack}")
    assert imported.sheet.weapons == ()
    assert imported.unread


@pytest.mark.parametrize(
    "line",
    [
        "Sanity Loss: It costs 0/1D6 to see her.",
        "正気度喪失：見て失う正気度は0／1D6。",
        "理智损失：看到她损失0/1D6点。",
    ],
)
def test_a_sanity_loss_may_come_late_in_its_sentence(line):
    assert block(line).sheet.san_loss == "0/1D6"


def test_a_gun_is_known_by_its_maker_and_a_listed_one_is_loaded():
    webley, revolver = block("Webley .455 50%, damage 1D10+2\n.38 revolver 50%, damage 1D10").sheet.weapons
    assert (webley.skill, webley.ranges) == ("Firearms (Handgun)", (15,))
    assert (revolver.shots, revolver.capacity) == (3, 6)


def test_skills_that_the_rules_lack_are_named_in_the_preview():
    assert block("Skills: Listen 40%, Beekeeping 30%.").notes == (
        "Not in the rules, and kept as written: “Beekeeping”.",
    )


def test_an_attack_that_is_not_understood_does_not_take_the_next_with_it():
    imported = block("Combat\nCrush for 1D10+2\nTusk 50% (25/10), damage 2D6 plus DB Power Kick 20%, damage 1D8")
    assert attacks(imported.sheet) == [("Tusk", 50, "2D6+DB"), ("Power Kick", 20, "1D8")]
    assert imported.unread == ("“Crush for 1D10+2” is kept only as a note.",)
