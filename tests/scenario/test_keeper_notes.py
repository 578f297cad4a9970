"""What is the Keeper's alone is left out of what players get, wherever it starts."""

import pytest

from lanthorn.scenario.passages import said
from tests.scenario.reading import module_of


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
