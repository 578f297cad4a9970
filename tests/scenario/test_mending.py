"""Making selected words a heading, a card, a roll or plain text."""

import re
from contextlib import suppress
from random import Random
from typing import get_args

import pytest

from lanthorn.refusal import Refusal
from lanthorn.scenario.behaviours import LiveCheck, LiveSanity
from lanthorn.scenario.mending.mend import Mend, dismissed
from lanthorn.scenario.mending.mender import MendKind
from lanthorn.scenario.mending.rolls import likely_rolls
from lanthorn.scenario.mending.selection import TextPoint
from lanthorn.scenario.passages import said
from lanthorn.scenario.reader import read_module
from tests.scenario.selecting import apply, at, parts_of, selecting, source_of

TOP = "# The Mill\n\n## Inside\n\n"
TABLE = "| Day | Sacks |\n|---|--:|\n| Monday | ten wet ones |"


def mend(text: str, words: str, make, skip: int = 0) -> str:
    return apply(TOP + text, selecting(TOP + text, words, make, skip)).removeprefix(TOP)


def read(text: str):
    return read_module(source_of(TOP + text))


@pytest.mark.parametrize(
    ("text", "words", "make", "result"),
    [
        ("Go in. It is dark. Go on.", "t is da", "read-aloud",
         "Go in.\n\n> [!read-aloud] It is dark\n> It is dark.\n\nGo on."),
        ("**One two three** four", "three four", "clue", "**One two**\n\n> [!clue] three four\n> **three** four"),
        ("**The loft:** Dust lies here.", "The loft", "heading", "## **The loft**\n\nDust lies here."),
        ("Count them 1. one - two", "Count them", "heading", "## Count them\n\n1\\. one - two"),
        (r"Pay \*now\* or [later](x.md) on", "now* or lat", "ending",
         "Pay \\*\n\n> [!ending] now\\* or later\n> now\\* or [later](x.md)\n\non"),
        ("磨坊很暗。地上有**面粉**。快走。", "地上有面粉", "clue",
         "磨坊很暗。\n\n> [!clue] 地上有面粉\n> 地上有**面粉**。\n\n快走。"),
        ("**The bill**\n\nTwo sacks.", "The bill…sacks", "handout", "> [!handout] The bill\n> Two sacks."),
        ("- rope\n- lamp\n- key", "lamp…key", "clue", "- rope\n\n> [!clue] lamp\n>\n> - lamp\n> - key"),
        ("- rope\n- lamp\n- key", "lamp", "clue", "- rope\n\n> [!clue] lamp\n> lamp\n\n- key"),
        (TABLE, "Day…ones", "handout", "> [!handout] Day · Sacks\n>\n> " + TABLE.replace("\n", "\n> ")),
        (TABLE, "ten wet", "clue", TABLE + "\n\n> [!clue] ten wet\n> ten wet"),
        (TABLE, "wet", "keeper", TABLE.replace("wet", "%%wet%%")),
        (TABLE, "Day…ones", "plain", "Day Sacks\n\nMonday ten wet ones"),
        ("> [!read-aloud]\n> Dark. He lies. Cold.", "He lies", "keeper", "> [!read-aloud]\n> Dark. %%He lies.%% Cold."),
        ("He lies.\n\nShe knows.", "He…knows", "keeper", "> [!keeper]\n> He lies.\n>\n> She knows."),
        ("> [!read-aloud] Dark\n> Dark.", "Dark", "plain", "Dark."),
        ("> [!handout] The bill\n> Flour.", "Flour", "plain", "The bill\n\nFlour."),
        ("> [!handout] The bill\n> Flour.", "Flour", "clue", "> [!clue] The bill\n> Flour."),
        ("> [!clue] Key ^k\n> Brass.\n\nBent.", "Brass…Bent", "clue", "> [!clue] Key ^k\n> Brass.\n>\n> Bent."),
        ("> [!clue] Key\n> Loft\n>\n> Brass.", "Loft", "heading", "## Loft\n\n> [!clue] Key\n> Brass."),
        ("One.\n\n### and so\n\nTwo.", "and so", "plain", "One.\n\nand so\n\nTwo."),
        ("### Loft\n\nDust.", "Loft", "scene", "### Loft\n\n> [!scene] Loft\n\nDust."),
        ("### Bill\n\nFlour.\n\n### End", "Bill", "handout", "### Bill\n\n> [!handout] Bill\n> Flour.\n\n### End"),
        ("They meet Old Tom here.", "Old Tom", "npc", "They meet Old Tom here.\n\n> [!npc] Old Tom"),
        ("They may *hear* it.", "hear it.", LiveCheck("Listen", "hard"),
         "They may @coc7.check[name:Listen,difficulty:hard]{*hear* it}."),
        ("A @coc7.check[name:Listen]{ghastly sight}.", "ghastly sight", LiveSanity("0", "1d4"),
         "A @coc7.sanloss[sanMin:0,sanMax:1D4]{ghastly sight}."),
        ("A @coc7.check[name:Listen]{noise} %% here %%.", "noise", "plain", "A noise %% here %%."),
        ("Dark. %%He lies.%% Cold.", "He lies", "plain", "Dark. He lies. Cold."),
    ],
)  # fmt: skip
def test_selected_words_become_what_was_asked_for(text, words, make, result):
    assert mend(text, words, make) == result


def test_of_repeated_words_only_the_selected_ones_change():
    assert mend("Knock knock.\n\nKnock knock.", "knock", "keeper", skip=1) == "Knock knock.\n\nKnock %%knock.%%"


def test_the_rest_of_the_note_stays_as_it_was_typed():
    text = "---\ntitle: Mill\n---\n*  one\n*  two\n\n\nDark.\n***\n"
    assert apply(text, selecting(text, "Dark", "heading")) == text.replace("Dark.", "## Dark\n")


@pytest.mark.parametrize(
    "text", ["Clue: Flour.", "**Handout #2**\n\n> Flour.", "### Handout 2\n\nFlour.", "Dark. GM note: Flour."]
)
def test_what_a_label_marked_can_be_made_plain_too(text):
    module = read(mend(text, "Flour", "plain"))
    assert not module.cards
    assert "Flour." in said(module.sections[-1].blocks)


def test_a_card_with_no_text_is_taken_back_by_its_title():
    title = TextPoint("top/inside", "title", "", "Inside")
    assert "[!scene]" not in apply(TOP + "> [!scene] Inside\n\nDust.", Mend(title, at(title, 6), "plain"))


def test_a_heading_stays_when_the_card_that_it_made_is_taken_back():
    title = TextPoint("top/inside/scene-1-loft", "title", "", "Loft")
    module = read_module(source_of(apply(TOP + "### Scene 1: Loft\n\nDust.", Mend(title, at(title, 4), "plain"))))
    assert (module.sections[-1].title, module.cards) == ("Scene 1: Loft", {})


def test_a_new_card_takes_no_other_cards_id():
    cards = read(mend("A key.\n\n> [!clue] A key\n> Brass.", "A key", "clue")).cards
    assert {card.id: said(card.blocks) for card in cards.values()} == {"clue/a-key-2": "A key.", "clue/a-key": "Brass."}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("> [!read-aloud]\n> Dark. GM note: hush one. Loft. hush two.", "Loft"),
        ("> [!read-aloud]\n> Dark %% hush one. Loft. hush two %%", "Loft"),
        ("%% hush %% Dark.\n\n> [!note] GM only\n> hush\n\nCold.", "hush…Cold"),
        ("> [!note] GM only\n> One.\n>\n> hush\n\nCold.", "hush…Cold"),
    ],
)
def test_a_mend_gives_away_none_of_the_keepers_notes(text, words):
    cards = read(mend(text, words, "handout")).cards.values()
    assert "handout" in [card.kind for card in cards]
    assert not [card for card in cards if "hush" in card.title + said(card.blocks)]


def test_a_note_that_a_heading_cuts_in_two_stays_a_note():
    result = mend("> [!note] GM only\n> One.\n>\n> Loft\n>\n> Two.", "Loft", "heading")
    assert result == "> [!note] GM only\n> One.\n\n## Loft\n\n> [!note] GM only\n> Two."


def test_an_npc_is_named_by_its_words():
    text = "Meg Hale, the miller\n\nSTR 70 CON 60 SIZ 55 DEX 50 INT 60 POW 45 HP 11"
    (npc,) = read(mend(text, "Meg…HP 11", "npc")).npcs().values()
    assert (npc.sheet.name, npc.sheet.characteristics["STR"]) == ("Meg Hale", 70)


@pytest.mark.parametrize(
    ("text", "words", "make", "cause"),
    [
        ("Dark.", "Dark", "plain", "already"),
        (TABLE, "Day…ones", "heading", "cannot be a heading"),
        ("dark " * 60 + "end", "dark…end", "heading", "200 letters"),
        ("Dark.", "Inside", LiveCheck("Listen"), "cannot be a roll"),
        ("Dark.", "Dark", LiveCheck("Listen]{"), "cannot be rolled"),
    ],
)
def test_a_mend_that_makes_no_sense_is_refused_with_its_cause(text, words, make, cause):
    with pytest.raises(Refusal, match=cause):
        mend(text, words, make)


def test_a_doubt_can_be_dismissed_and_nothing_else_can():
    source = source_of("One.\n\n<!-- doubtful: Odd. -->\n\n<!-- mine -->")
    assert not read_module(dismissed(source, "mill.md", 3)).faults
    with pytest.raises(Refusal):
        dismissed(source, "mill.md", 5)


@pytest.mark.parametrize(
    ("words", "trait"),
    [("anybody who overhears them", "Listen"), ("with some Occult lore", "Occult"), ("懂神秘学的人", "Occult")],
)
def test_the_likeliest_skill_is_offered_first(words, trait):
    assert likely_rolls(words).checks[0].trait == trait


def test_dice_in_the_words_are_offered_as_a_loss():
    assert likely_rolls("it shakes them for 1d8").losses[0] == LiveSanity("0", "1D8")


def random_module(chance: Random) -> str:
    numbers = iter(range(10_000))

    def word() -> str:
        plain = chance.choice([f"w{next(numbers)}", "same", chr(0x5000 + next(numbers)) + "。"])
        return plain + chance.choice(["", "", "", "", ",", ".", " -", " 1.", r" \*", " &amp;", " #", " >"])

    def words() -> str:
        forms = ["{}", "{}", "{} {}", "**{} {}**", "*{} **{}***", "_{} {}_", "[{} {}](http://a.example)", "`c` {}"]
        forms += ["%% {} {} %%", "@coc7.check[name:Listen]{{{} {}}}", "~~{}~~"]
        return " ".join(chance.choice(forms).format(word(), word()) for _ in range(chance.randint(1, 3)))

    def block(depth: int) -> str:
        kind = chance.choice("ppppqcklth" if depth < 2 else "p")
        inner = "\n\n".join(block(depth + 1) for _ in range(chance.randint(1, 2))) if kind in "qckl" else ""
        opening = {"q": "", "c": "[!clue]\n", "k": "[!keeper]\n"}.get(kind)
        if opening is not None:
            return "> " + (opening + words() + "\n\n" + inner).replace("\n", "\n> ")
        if kind == "l":
            return f"1. {words()}\n2. {words()}\n\n   " + inner.replace("\n", "\n   ")
        table = f"| {words()} | {words()} |\n|-|-|\n| {words()} | {words()} |"
        return {"t": table, "h": f"## w{next(numbers)} same", "p": f"{words()}\n{words()}"}[kind]

    return TOP + "\n\n".join(block(0) for _ in range(4))


def words_shown(text: str, titles: bool = False) -> list[str]:
    """In reading order, with any markup that has come to show."""
    parts = [part.after for part in parts_of(read_module(source_of(text))) if titles or part.part != "title"]
    return re.findall(r"w\d+|same|[\u5000-\u9000]|[*_~%@\[\]\\|]", " ".join(parts))


def is_within(words: list[str], others: list[str]) -> bool:
    remaining = iter(others)
    return all(word in remaining for word in words)


@pytest.mark.parametrize("seed", range(20))
def test_no_mend_loses_a_word_or_reorders_one(seed):
    chance = Random(seed)
    text = random_module(chance)
    before = words_shown(text)
    parts = [part for part in parts_of(read_module(source_of(text))) if part.part != "title"][2:]
    for make in (*get_args(MendKind), LiveCheck("Listen")):
        first = chance.randrange(len(parts))
        last = min(len(parts) - 1, first + chance.choice([0, 0, 1, 3]))
        start = chance.choice([0, chance.randrange(len(parts[first].after))])
        end = chance.choice([len(parts[last].after), chance.randint(1, len(parts[last].after))])
        with suppress(Refusal):
            result = apply(text, Mend(at(parts[first], start), at(parts[last], end), make))
            assert is_within(before, words_shown(result, titles=True)), (make, text, result)
            copied = first == last and parts[first].part == "cell"  # Out of the table, which stays whole.
            assert copied or is_within(words_shown(result), before), (make, text, result)
