import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lanthorn.language import ENGLISH
from lanthorn.scenario.behaviours import SectionLink, WebLink
from lanthorn.scenario.model import Embed, Figure, Module, TextSpan
from lanthorn.scenario.passages import said
from tests.scenario.reading import live, module_of, parts


def warnings(module):
    return [f"{fault.line}: {fault.message}" for fault in module.faults]


@pytest.mark.parametrize(
    "text",
    ["# Fog\n\nText.", "---\ntitle: Fog\n---\n## One\n## Two", "MODULE: Fog\n\nText.", "Fog\n===\n", "# [[Fog]]"],
)
def test_the_title_is_found_wherever_it_was_put(text):
    assert module_of(text).title == "Fog"


def test_headings_make_an_outline_whose_ids_outlast_edits():
    before = module_of("# Fog\n## Pier\n### Hut\n## Inn ^inn\n### Hut")
    after = module_of("# Fog\n## Prologue\n## The Anchor ^inn\n### Hut\n## Pier\nMore.\n### Hut")
    assert [(each.title, each.depth) for each in before.sections][1:3] == [("Pier", 1), ("Hut", 2)]
    assert {each.id for each in before.sections} < {each.id for each in after.sections}


def test_notes_are_in_natural_order_after_the_one_that_introduces_them():
    module = module_of("# Fog", **{"Act 10": "c", "Act 2": "b", "Act 1": "a"})
    assert [section.title for section in module.sections] == ["Fog", "Act 1", "Act 2", "Act 10"]


@pytest.mark.parametrize(
    ("link", "title"),
    [
        ("[[Brother Amos]]", "Brother Amos"),
        ("[[people/brother_amos.md|him]]", "Brother Amos"),
        ("[[The Monk]]", "Brother Amos"),
        ("[[Brother Amos#His cell]]", "His cell"),
        ("[[Brother Amos#^bed]]", "His cell"),
        ("[[His cell]]", "His cell"),
        ("[[#Pier]]", "Pier"),
        ("[cell](people/Brother_Amos.md#his-cell)", "His cell"),
    ],
)
def test_links_resolve_as_they_do_in_obsidian(link, title):
    amos = "---\naliases: [The Monk]\n---\nOld.\n## His cell\nA bed. ^bed"
    module = module_of(f"# Fog\n{link}\n## Pier", **{"people/Brother_Amos": amos})
    [found] = parts(module.sections, SectionLink)
    assert (module.section(found.section).title, module.faults) == (title, ())


def test_pictures_and_sections_are_embedded():
    module = module_of("# Fog\n![[map.png|400]] ![The bay](art/map.png) ![[#Pier]]\n## Pier\nWet.")
    assert module.sections[0].blocks == (
        Figure("digest-of-map", ""),
        Figure("digest-of-map", "The bay"),
        Embed("top/pier"),
    )


def test_html_and_script_links_stay_text():
    text = "<script>alert(1)</script> [a](javascript:alert(1)) <img src=x onerror=y>"
    assert said(module_of(text).sections[0].blocks) == text
    assert live(f"{text} [b](vscode:x) [c](https://example.org/)") == [("c", WebLink("https://example.org/"))]


def test_wrapped_prose_flows_and_short_lines_keep_their_breaks():
    text = "The tide had gone out a good deal further than any tide should, and\nMiriam saw.\n\nYours,\nM."
    assert said(module_of(text).sections[0].blocks) == text.replace("and\n", "and ")


def test_plugin_code_and_templates_are_left_out():
    text = "<%* tp.file.rename() %>\nFog.\n```dataview\nLIST\n```\n```\n50%% off\n```"
    assert said(module_of(text).sections[0].blocks) == "Fog.\n\n50%% off"


@pytest.mark.parametrize(
    "secret",
    [
        "%% ghoul %%",
        "<!-- ghoul -->",
        "%%\n>\n> - ghoul\n>\n> %%",
        "<!-- gm-only -->\n>\n> ```\n> ghoul\n> ```\n> ![[map.png]]\n> <!-- /gm-only -->",
        "<!-- spoiler --> ghoul",
        "**GM Note:** ghoul",
        "Keeper notes: a\n> ghoul",
        "> [!info]- Keeper Only\n> > ghoul",
        "> [!secret]\n> > ghoul",
        "> [!clue] Another\n> > ghoul",
        "## GM Notes\n> ghoul",
    ],
)
def test_the_keepers_notes_inside_a_handout_are_not_part_of_it(secret):
    module = module_of(f"> [!handout] Letter\n> Come soon.\n> {secret}")
    letter = module.cards["handout/letter"]
    assert (said(letter.blocks), letter.picture) == ("Come soon.", None)
    assert "ghoul" in repr(letter)


def test_a_card_amid_the_keepers_notes_is_still_for_the_players():
    module = module_of("<!-- gm-only -->\nHush.\n\n> [!clue] Key\n> Brass.\n\n<!-- /gm-only -->\n\nOpen.")
    assert (said(module.cards["clue/key"].blocks), said(module.sections[0].blocks)) == ("Brass.", "Open.")


@pytest.mark.parametrize(
    "text",
    [
        ">[!HANDOUT]+ The log\n>All well.",
        "# Fog\n## Handout 2: The log\nAll well.",
        "# Fog\n## Handouts\n### The log\nIt is forged.\n> All well.",
        "---\ntype: handout\n---\n# The log\n## Text\nAll well.\n## GM Notes\nIt is forged.",
    ],
)
def test_a_handout_can_be_a_callout_a_section_or_a_note(text):
    [card] = module_of(text).cards.values()
    assert (card.id, card.title, said(card.blocks)) == ("handout/the-log", "The log", "All well.")


def test_a_clue_met_in_three_places_is_one_clue():
    module = module_of("# Fog\n## A\n> [!clue] Key\n## B\n> [!clue] Key\n> Brass.\n## C\n> [!clue] key")
    assert ([said(card.blocks) for card in module.cards.values()], module.faults) == (["Brass."], ())


def test_two_clues_that_share_only_a_title_are_two_clues():
    assert len(module_of("# Fog\n## A\n> [!clue] Key\n> Iron.\n## B\n> [!clue] Key\n> Brass.").cards) == 2


@pytest.mark.parametrize(
    "text", ["> [!clue] Key ^k1\n> Brass.", "> [!clue] Key\n> Brass.\n^k1", "> [!clue] Key\n> Brass.\n\n^k1"]
)
def test_an_id_of_the_authors_own_names_a_card(text):
    assert said(module_of(text).cards["clue/k1"].blocks) == "Brass."


def test_a_list_under_events_is_a_list_of_events():
    module = module_of(
        "# Fog\n## Events\n- [ ] The bell rings.\n- The tide turns. Nobody notices.\n## Props\n- [ ] Dice"
    )
    assert [card.title for card in module.of_kind("event")] == ["The bell rings", "The tide turns"]


def test_a_stat_block_is_an_npc_named_by_its_heading():
    module = module_of("# Fog\n## The Pilot\nTall.\n### Stats\n**STR:** 60 | **CON:** 55 | **DEX:** 40 | **HP:** 11")
    [npc] = module.npcs().values()
    assert (npc.sheet.name, npc.sheet.hp) == ("The Pilot", 11)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("One\ntwo [[#The Peir]]\n## The Pier", "4: The link to “#The Peir” leads nowhere. Did you mean “The Pier”?"),
        ("![[mpa.png]]", "3: There is no picture “mpa.png”. Did you mean “map.png”?"),
        ("A Spot Hiden roll.", "3: “Spot Hiden” is not a skill. Did you mean “Spot Hidden”?"),
        ("SAN 1/1D", "3: “SAN 1/1D” is not a Sanity loss."),
        ("> [!handuot] Log", "3: The table has no use for a callout of type “handuot”. Did you mean “handout”?"),
        (
            "> [!clue] The kee\n\n> [!clue] The key\n> Brass.",
            "3: The clue “The kee” has no text anywhere. Did you mean",
        ),
        ("> [!map] Bay", "3: The map “Bay” has no picture."),
        ("%% hush", "3: This is never closed"),
        ("## A ^x\n## B ^x", "4: Another heading has the id ^x."),
    ],
)
def test_a_slip_is_reported_with_its_line_and_a_likely_fix(text, warning):
    [reported] = warnings(module_of(f"# Fog\n\n{text}"))
    assert reported.startswith(warning)


def test_broken_front_matter_still_gives_its_title():
    module = module_of("---\ntags: [a]\ntitle: Part 1: Fog\n---\nText.")
    assert module.title == "Part 1: Fog"
    assert warnings(module)[0].startswith("3: The front matter is not valid YAML.")


PIECES = [
    *"\n\n\n #>-*_`|[]()^:/\\",
    "[[",
    "]]",
    "![[",
    "%%",
    "<!--",
    "-->",
    "---\n",
    "```",
    "[!clue]",
    "[!map]",
    "## Events\n",
]
PIECES += [
    "SAN ",
    "1",
    "D6",
    " roll",
    "Listen",
    "Hard ",
    "map.png",
    "Clue",
    "STR 50 CON 40 ",
    "〈目星〉",
    "title: ",
    "\n|-|\n",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=60).map("".join))
def test_any_text_is_a_module_whose_ids_are_unique_and_whose_links_hold(text):
    module = module_of(text, other=text)
    ids = [section.id for section in module.sections]
    assert len(ids) == len(set(ids))
    assert {link.section for link in parts(module.sections, SectionLink)} <= {None, *ids}
    assert msgspec.json.decode(ENGLISH.encode(module), type=Module) == module


@given(
    st.lists(
        st.sampled_from(["a", "Hard", "Listen", "roll", "or", "SAN", "1/1D6", "2D6", "damage", "(Luck)"]), min_size=1
    )
)
def test_making_text_live_changes_none_of_its_words(words):
    assert "".join(span.text for span in parts(module_of(" ".join(words)).sections, TextSpan)) == " ".join(words)
