import random
import re

import msgspec
import pytest

from lanthorn.scenario.behaviours import LiveCheck, LiveDamage, LiveDice, LiveReward, LiveSanity
from lanthorn.scenario.live import with_live_phrases
from lanthorn.scenario.live.summary import described
from lanthorn.scenario.model import TextSpan
from lanthorn.scenario.passages import said
from tests.scenario.reading import live, module_of, parts
from tests.scenario.test_phrases import PHRASES, examples


@pytest.mark.parametrize(
    ("prose", "asked"),
    [
        ("It takes a Hard Spot Hidden roll.", [("Spot Hidden", "hard")]),
        ("An extreme **Library\nUse** check", [("Library Use", "extreme")]),
        ("Make a listen roll, then several Stealth checks.", [("Listen", "regular"), ("Stealth", "regular")]),
        (
            "A Charm, Fast Talk or Hard Persuade roll",
            [("Charm", "regular"), ("Fast Talk", "regular"), ("Persuade", "hard")],
        ),
        ("A Language (Latin) roll reads it.", [("Language (Latin)", "regular")]),
        ("A Climb (Hard) roll, or a Jump roll (Extreme).", [("Climb", "hard"), ("Jump", "extreme")]),
        ("They roll under POW to wake.", [("POW", "regular")]),
        (
            "A key (Spot Hidden success) and a stain (Hard Medicine).",
            [("Spot Hidden", "regular"), ("Medicine", "hard")],
        ),
        ("- **Track:** hoofprints", [("Track", "regular")]),
        ("**〈目星〉** に成功すると鍵がある。", [("Spot Hidden", "regular")]),
        ("扉は **〈STR〉** のハードで開く。", [("STR", "hard")]),
        ("调查员需要进行一次困难侦查检定。", [("Spot Hidden", "hard")]),
        ("@coc7.check[type:skill,name:Occult,difficulty:+]", [("Occult", "hard")]),
    ],
)
def test_a_roll_is_found_however_it_is_phrased(prose, asked):
    assert [(does.trait, does.difficulty) for _, does in live(prose)] == asked


@pytest.mark.parametrize(
    ("prose", "success", "failure"),
    [
        ("SAN 1/1D6", "1", "1D6"),
        ("a SAN check (0/1d3).", "0", "1D3"),
        ("a Sanity roll (0/1D2 loss)", "0", "1D2"),
        ("**SAN Loss:** 0/1d4", "0", "1D4"),
        ("It costs 0/1D3 Sanity.", "0", "1D3"),
        ("The face (1D2/1D4+1).", "1D2", "1D4+1"),
        ("SAN 0/1", "0", "1"),
        ("They lose 1D4 Sanity points.", "1D4", "1D4"),
        ("正気度喪失：0 ／ 1D6", "0", "1D6"),
        ("ＳＡＮ値チェック（１／１Ｄ６）", "1", "1D6"),
        ("理智损失 1/1D6", "1", "1D6"),
        ("@coc7.sanloss[sanMax:1D6,sanMin:1]", "1", "1D6"),
    ],
)
def test_a_sanity_loss_is_one_button_however_it_is_phrased(prose, success, failure):
    assert [does for _, does in live(prose)] == [LiveSanity(success, failure)]


@pytest.mark.parametrize(
    "prose",
    [
        "takes 1D6 damage",
        "1d6 points of fire damage",
        "Damage: 1D6",
        "loses 1D6 hit points",
        "受到1D6点伤害",
        "1D6のダメージ",
    ],
)
def test_damage_is_found_however_it_is_phrased(prose):
    assert [does for _, does in live(prose)] == [LiveDamage("1D6")]


def test_other_dice_can_simply_be_thrown():
    assert live("They wake after 1D4+1 hours, with 1D6 rats on them.") == [
        ("1D4+1", LiveDice("1D4+1")),
        ("1D6", LiveDice("1D6")),
    ]


@pytest.mark.parametrize(
    "prose",
    [
        "Listen, the law checks nothing, and history rolls on.",
        "On 3/10 he paid 1/2 of it.",
        "SAN 45/99",
        "Shotgun 45% (22/9), damage 4D6/2D6/1D6",
        "Fighting (Brawl) 40%, damage 1D3+DB",
        "Damage Bonus: +1D4",
        "DB: +1D4 Build: 1",
        "The W3C, part A2D4, 3rd edition",
        "**Library:** a round room.",
        "Write `SAN 1/1D6` like so.",
    ],
)
def test_prose_that_only_resembles_a_roll_stays_prose(prose):
    assert live(prose) == []


def test_a_perception_roll_knows_what_it_would_have_found():
    [(_, spot), (_, listen)] = live(
        "A Spot Hidden roll reveals that the dust is new. With a Listen roll, rats. %%No.%%"
    )
    assert spot == LiveCheck("Spot Hidden", finds="The dust is new.")
    assert listen.finds == "With a Listen roll, rats."
    ((_, japanese),) = live("〈目星〉ロールに成功すると、足跡に気づく。")
    assert japanese.finds == "足跡に気づく。"


def test_a_roll_leads_to_the_clue_that_follows_it_or_that_it_titles():
    found = live(
        "Try a Listen roll.\n\n> [!clue] Rats\n> Many.\n\n"
        "> [!clue] Dust (Hard Spot Hidden)\n> New.\n\n线索（侦查）：脚印"
    )
    assert [does.card for _, does in found] == ["clue/rats", "clue/dust", "clue/脚印"]


@pytest.mark.parametrize(
    ("prose", "buttons"),
    [
        ("It takes a Hard Charm or Persuade roll.", ["Hard Charm", "Persuade roll"]),
        ("Make a Sanity roll (0/1D2 loss) now.", ["Sanity roll (0/1D2 loss)"]),
        ("Make a Sanity roll. If you fail, lose 1D3 points.", ["Sanity roll"]),
        ("They take 1D6 points of damage, then regain 1 hit point.", ["1D6 points of damage", "1 hit point"]),
        ("进行一次「攀爬」检定。", ["「攀爬」检定"]),
    ],
)
def test_a_button_holds_the_words_that_call_for_it(prose, buttons):
    assert [words for words, _ in live(prose)] == buttons


@pytest.mark.parametrize(
    ("markup", "does"),
    [
        ("@coc7.check[name:Horchen,difficulty:hard,bonus:-1]", LiveCheck("Listen", "hard", "Look closer.", bonus=-1)),
        ("@coc7.check[name:Dreaming,poolModifier:+2]", LiveCheck("Dreaming", bonus=2)),
        ("@coc7.sanloss[sanMin:1,sanMax:1d6]", LiveSanity("1", "1D6")),
        ("@coc7.damage[dice:2d6]", LiveDamage("2D6")),
        ("@coc7.reward[dice:1d4]", LiveReward("1D4")),
    ],
)
def test_any_words_can_be_made_a_roll(markup, does):
    assert live(f"{markup}{{Look **closer**}}.") == [("Look closer", does)]


def test_markup_is_never_read_aloud_even_when_it_cannot_be_rolled():
    module = module_of("> @coc7.check[name:Law]{Think}, @coc7.sanloss[sanMax:lots]{scream}, @coc7.check[name:Jump].")
    assert said(module.sections[0].blocks[0].blocks) == "Think, scream, Jump."


def test_markup_in_a_link_leaves_only_its_words():
    assert [words for words, _ in live("[@coc7.check[name:Law]{the deed}](https://example.org)")] == ["the deed"]


def test_alternatives_are_described_as_one_check():
    spans = parts(module_of("A History or Occult roll, a Law roll, lose 1D3 SAN, +1D4 SAN.").sections, TextSpan)
    assert msgspec.json.decode(msgspec.json.encode(described(spans))) == [
        {"kind": "check", "skills": ["History", "Occult"], "difficulty": "regular", "bonus": 0},
        {"kind": "check", "skills": ["Law"], "difficulty": "regular", "bonus": 0},
        {"kind": "sanity", "loss": "1D3"},
        {"kind": "reward", "dice": "1D4"},
    ]


def test_any_jumble_of_the_words_that_matter_keeps_its_text():
    pieces = [piece for prose, _ in examples(PHRASES) for piece in re.findall(r"[a-zA-Z\d]+ ?|.", prose)]
    chance = random.Random(12)
    for _ in range(1000):
        starts = chance.choices(range(len(pieces)), k=6)
        text = "".join(piece for start in starts for piece in pieces[start : start + chance.randint(1, 4)])
        spans = with_live_phrases([TextSpan(text)])
        assert "".join(span.text for span in spans) == text
        assert all(span.text for span in spans), text
