"""What is the Keeper's alone is left out of what players get, wherever it starts."""

import pytest

from lanthorn.scenario.model import Aside
from lanthorn.scenario.passages import said
from lanthorn.scenario.versions import version_in
from tests.scenario.reading import module_of, parts


def heard(text: str) -> str:
    (card,) = module_of("> [!read-aloud]\n" + "\n".join(f"> {line}" for line in text.split("\n"))).cards.values()
    return said(card.blocks)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("The well is dry. GM note: it is a door.", "The well is dry."),
        ("The well is dry (GM note: it is a door (locked)) and deep.", "The well is dry and deep."),
        ("(Keeper: it is a door.) The well is dry.", "The well is dry."),
        ("The well is dry. **Keeper note:** it is a *door*.", "The well is dry."),
        ("The well is dry. **Keeper’s Note**: it is a [[door]].", "The well is dry."),
        ("The well is dry, Note to Keeper: it is a door.", "The well is dry,"),
        ("The well is dry. Keeper note — it is a door.", "The well is dry."),
        ("The well is dry. [GM only] It is a door.", "The well is dry."),
        ("The well is dry (or so it seems; GM note: a door) and deep.", "The well is dry (or so it seems;) and deep."),
        ("The well [KP: a door] is dry [KP: wet] and deep.", "The well is dry and deep."),
        ("The well is dry (GM note: never closed.", "The well is dry"),
        ("The well is dry. GM note: 1) a door 2) a trap", "The well is dry."),
        ("The well %% GM note: a door %% is dry.", "The well is dry."),
        ("The well is dry.\nsecret: a door", "The well is dry."),
        ("The well is dry.\n\n**Keeper notes:**\n\n- a door\n\nIt is deep.", "The well is dry.\n\nIt is deep."),
        ("The well is dry. **Keeper Note.** It is a door.", "The well is dry."),
        ("井是干的（KP可以提一下那扇门），很深。", "井是干的，很深。"),
        ("井是干的。守秘人提示：下面有门。", "井是干的。"),
        ("井是乾的。守祕人備註：下面有門。", "井是乾的。"),
        ("井是干的（KP注：下面有门)，很深。", "井是干的，很深。"),
        ("井是干的。【KP信息】下面有门。", "井是干的。"),
        ("井戸は涸れている。※キーパー情報：扉がある。", "井戸は涸れている。"),
        ("Le puits est sec. Note au Gardien : c’est une porte.", "Le puits est sec."),
        ("Der Brunnen ist leer (Hinweis für den Spielleiter: eine Tür).", "Der Brunnen ist leer."),
        ("The well is dry. To the Keeper: it is a door.", "The well is dry."),
        ("The well is dry. For the Keeper's eyes only: a door.", "The well is dry."),
        ("The well is dry. Referee's aside: a door.", "The well is dry."),
        ("井戸は涸れている。＜KP情報＞扉がある。", "井戸は涸れている。"),
        ("井戸は涸れている。\n\n《KP情報》\n\n扉がある。", "井戸は涸れている。"),
        ("Le puits est sec. Note MJ : une porte.", "Le puits est sec."),
        ("Der Brunnen ist leer (SL: eine Tür). Meisterinformation: Sie klemmt.", "Der Brunnen ist leer."),
        ("El pozo está seco. Nota para el Guardián: es una puerta.", "El pozo está seco."),
    ],
)
def test_a_note_is_left_out_wherever_it_starts(written, read):
    assert heard(written) == read


@pytest.mark.parametrize(
    "written",
    [
        "You meet the lighthouse keeper: a tall man.",
        "He tells you his secret: he cannot swim.",
        "You find the lighthouse keeper's note: gone fishing.",
        "A sign reads “Keeper: Mr Hale”.",
        "The gamekeeper: asleep. The bookkeeper notes: nothing.",
        "Ask Mr Hale (keeper) for the key.",
        "Vous lisez la note du gardien : parti pêcher.",
        "She turns to the Keeper: a tall man.",
        "Der Bürgermeister: ein Riese.",
        "他说出了秘密：他不会游泳。",
    ],
)
def test_a_keeper_or_a_secret_in_the_story_is_read_out(written):
    assert heard(written) == written


def test_a_picture_in_a_note_stays_with_the_keeper():
    (card,) = module_of("> [!handout] Well\n> Dry. GM note: see ![[map.png]]").cards.values()
    assert card.picture is None


def test_a_note_leaves_a_title_but_not_the_id_that_progress_is_saved_under():
    module = module_of(
        "# Farm\n\nClue: A key (GM note: fake) of brass.\n\n> [!clue] Boots (GM note: stolen)\n> Wet.\n\n"
        "## Events\n\n- [ ] They dig (GM note: in vain)\n\n## Handout 1: Deed (GM note: forged)\n\nSold."
    )
    assert {card.id: card.title for card in module.cards.values()} == {
        "clue/a-key-gm-note-fake-of-brass": "A key of brass",
        "clue/boots-gm-note-stolen": "Boots",
        "event/they-dig-gm-note-in-vain": "They dig",
        "handout/deed-gm-note-forged": "Deed",
    }


@pytest.mark.parametrize(("tag", "kind"), [("朗讀", "read-aloud"), ("線索", "clue"), ("展示資料", "handout")])
def test_a_card_tagged_in_traditional_chinese_keeps_back_its_notes(tag, kind):
    (card,) = module_of(f"> [!{tag}] 井\n> 井是乾的。守祕人資訊：下面有門。").cards.values()
    assert (card.kind, said(card.blocks)) == (kind, "井是乾的。")


@pytest.mark.parametrize("label", ["dm:", "keeper:", "secret:", "for the GM:", "kp：", "KP\u3000：", "GM   :"])
@pytest.mark.parametrize("line", ["Dear Sir,", "Come at once"])
def test_a_label_that_opens_a_line_counts_whatever_stands_above_it(line, label):
    assert heard(f"{line}\n{label} it is forged") == line


def test_a_handout_whose_only_quotation_is_a_note_does_not_give_away_the_prose_round_it():
    module = module_of("# Farm\n\n## Handout 1: Deed\n\nHale forged it.\n\nGM note:\n\n> In the desk.")
    assert said(module.cards["handout/deed"].blocks) == ""
    assert "no text anywhere" in module.faults[0].message


@pytest.mark.parametrize(
    "among_notes",
    [
        "## Keeper Only\n\n{}".format,
        "## Secrets\n\n### Later\n\n{}".format,
        "GM note:\n\n{}".format,
        "<!-- gm-only -->\n\n{}\n\n<!-- /gm-only -->".format,
        lambda text: "> [!secret]\n>\n> " + text.replace("\n", "\n> "),
    ],
)
def test_what_is_marked_among_the_notes_has_no_words_for_players(among_notes):
    def read(text):
        return module_of(f"# Farm\n\n{among_notes(text)}\n\n# Road\n\n{text}")

    timed = read("> [!at] 21:00 Bell\n> Hale rings it.").timetable
    assert [(each.text, each.notes) for each in timed] == [("", "Hale rings it."), ("Hale rings it.", "")]
    spells = read("> [!spell] Tide\n> Cost: 3 MP\n>\n> It floods.").works().values()
    assert [(each.mp, each.text) for each in spells] == [("3", ""), ("3", "It floods.")]
    asides = parts(read("> [!chase]\n> - The lair").sections, Aside)
    assert [each.route for each in asides if each.route is not None] == ["The lair"]


def test_a_section_of_notes_that_names_a_cost_is_a_spell_with_no_text():
    (spell,) = module_of("# Farm\n\n## Secrets\n\n### Tide\n\nCost: 3 MP\n\nHale casts it.").works().values()
    assert (spell.mp, spell.text) == ("3", "")


@pytest.mark.parametrize(
    ("text", "dealt"),
    [("{card}\n\n%%\n\n{version}\n\n%%", None), ("%%\n\n{card}\n\n{version}\n\n%%", "One way.")],
)
def test_a_second_version_is_commented_out_unless_its_card_is_in_the_comment_too(text, dealt):
    written = text.format(card="> [!handout] Ticket\n> Return.", version="> [!second-version]\n> One way.")
    version = version_in(module_of(written).cards["handout/ticket"])
    assert (version and said(version.blocks)) == dealt
