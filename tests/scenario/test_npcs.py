import pytest

from lanthorn.scenario.reader import read_module
from lanthorn.scenario.source import Source

NUMBERS = "STR 60 CON 55 SIZ 65 DEX 40 HP 12"


def sheets(text):
    module = read_module(Source("fog", {"fog.md": f"# Fog\n\n{text}"}, {}))
    return [npc.sheet for npc in module.npcs().values()]


@pytest.mark.parametrize(
    ("name", "above"),
    [
        ("The Pilot", "## The Pilot\n\nTall.\n\n### Attributes"),
        ("领航员", "## 领航员\n\n他很高。\n\n### 属性值"),
        ("领航员", "## 港口\n\n*领航员*\n\n他很高，而且从不说话。\n\n平均属性"),
        ("The Pilot", "## The Quay\n\n**The Pilot**\n\n### Game Statistics"),
        ("The Pilot", "## Appendix: NPCs\n\n### The Pilot\n\nTall.\n\n### Attributes"),
        ("The Pilot", "## The Pilot\n\n### His Plan\n\nTo sail.\n\n### Stats"),
        ("The Pilot", "## The Quay\n\nThe Pilot\n\nbringer of ships"),
        ("The Pilot", "## The Pilot\n\n![A Tarred Hat](hat.png)"),
        ("The Pilot", "## 2. The Pilot, also called Tam"),
        ("周海(Zhou Hai)", "## 周海（Zhou Hai）别名：老舵"),
        ("周海(Zhou Hai)", "## 港口\n\n3.周海(Zhou Hai)-领航员"),
        ("雾中人", "## 雾中人(A Servant of the One Who Waits Below)"),
        ("领航员", "## 领航员\n\n这艘船是去年沉没的，没有人生还"),
        ("乌姆波", "## 井底\n\n井里睡着古神乌姆波（Umbo）。乌姆波怕光。天黑后乌姆波才醒。"),
        ("深海之子", "## 深海之子\n\n深海之子住在灰港（Greyport）。灰港很小。灰港多雾。"),
    ],
)
def test_a_stat_block_is_named_for_whom_it_describes(name, above):
    assert [(each.name, each.hp) for each in sheets(f"{above}\n\n{NUMBERS}")] == [(name, 12)]


@pytest.mark.parametrize(
    ("name", "opening"),
    [
        ("Marsh hound", "Marsh hound is what the villagers call it."),
        ("灰狼", "灰狼是这片森林里最常见的猛兽。"),
        ("The Quay", "It is hungry."),
        ("Old Tam", "The Harbour is his home.\n>\n> **Old Tam**"),
    ],
)
def test_a_box_of_numbers_is_about_the_subject_of_its_first_sentence(name, opening):
    assert [each.name for each in sheets(f"## The Quay\n\n> {opening}\n>\n> {NUMBERS}")] == [name]


@pytest.mark.parametrize(
    "numbers",
    [
        "| **STR** | **CON** | **DEX** |\n|---|---|---|\n| 60 | 55 | 40 |\n| **POW** | **HP** | |\n| 50 | 12 | |",
        "| STR 60 | CON 55 |\n|---|---|\n| DEX 40 | HP 12 |",
        "STR CON DEX HP\n\n<!-- original page 4 -->\n\n60 55 40 12",
        "STR 60 CON 55 SIZ 65\n\n<!-- original page 4 -->\n\nDEX 40 HP 12",
        "**STR CON DEX** 60 55 40 **POW HP**\n\n50 12",
    ],
)
def test_numbers_are_read_however_a_page_has_laid_them_out(numbers):
    [pilot] = sheets(f"## The Quay\n\n**The Pilot**\n\n{numbers}")
    assert (pilot.name, pilot.characteristics["STR"], pilot.hp) == ("The Pilot", 60, 12)


def test_a_name_hit_points_and_an_attack_are_enough():
    found = sheets(
        f"## The Quay\n\n**The Pilot**\n\n{NUMBERS}\n\nBrawl 30%, damage 1D3\n\n"
        "**Gull**\n\nHP: 3\n\nPeck 45%, damage 1D2\n\n"
        "## 船舱\n\n### 藤壶团\n\nHP：9\n\n敏捷：30\n\n啃咬 40%，造成 1D6 点伤害"
    )
    assert [(each.name, each.hp, [weapon.damage for weapon in each.weapons]) for each in found] == [
        ("The Pilot", 12, ["1D3"]),
        ("Gull", 3, ["1D2"]),
        ("藤壶团", 9, ["1D6"]),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "**The Hatch**\n\nHP 20, Armor 3",
        "Anyone at HP 5 or less falls in, for damage 1D6.",
        "HP 10 以下的调查员会落水，伤害 1D6。",
    ],
)
def test_a_door_or_a_rule_about_hit_points_is_nobody(text):
    assert sheets(f"## The Quay\n\n{text}") == []


def test_a_limb_with_its_own_hit_points_stays_with_its_creature():
    [squid] = sheets(f"## Squid\n\n{NUMBERS}\n\nTentacle, HP 5, Lash 40%, damage 1D6\n\nSanity loss: 1/1D6")
    assert (squid.hp, squid.san_loss) == (12, "1/1D6")


def test_a_block_goes_on_under_the_headings_of_its_combat_and_skills():
    [pilot] = sheets(
        f"## The Pilot\n\n### Attributes\n\n{NUMBERS}\n\n### Combat\n\nBoathook 45%, damage 1D6\n\n"
        "### Skills\n\nNavigate 80%\n\n### His House\n\nListen 10%"
    )
    assert ([weapon.name for weapon in pilot.weapons], pilot.skills["Navigate"]) == (["Boathook"], 80)
    assert pilot.skills.get("Listen") != 10
