"""What was played stays with its card through edits, and no module or copy is overwritten unasked."""

import random

import pytest

from lanthorn.play.journal.giving import EditHandout, TakeBackHandout
from lanthorn.play.module.feature import ReadModule, ReadNotes
from lanthorn.play.module.loading import LoadModule, ReturnToModule
from lanthorn.play.module.matching import fingerprints, match
from lanthorn.play.module.running import BeginStory, PlayCard, UpdateCopies
from lanthorn.play.prompts import Cancel
from lanthorn.play.scenes import current_scene
from lanthorn.play.scenes.commands import EditScene
from lanthorn.play.scenes.tokens import PlaceTokens
from lanthorn.refusal import Refusal
from lanthorn.scenario.passages import said
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.shipped import shipped_module
from lanthorn.scenario.source import Source

BELL = "> [!read-aloud]\n> A bell rings twice, somewhere under the floor.\n\n"
DUST = "> [!read-aloud]\n> Dust lies thick on every chair.\n\n"
LETTER = "> [!handout] The letter\n> Come on Friday, and bring the key. Tell nobody.\n\n"
MAP = "> [!map] The cellar\n> ![[cellar.png]]\n\n"
HOUSE = f"## The hall\n\nThe butler waits by the stairs.\n\n{BELL}{LETTER}## Below\n\n{MAP}"
OTHER = f"## The hall\n\nA ship, far out at sea.\n\n{DUST}## The hold\n\nRats."


def source(text):
    return Source("notes", {"notes.md": text}, {"cellar.png": "d1", "attic.png": "d2"})


def view(game):
    return game.keeper.view["module"]["table"]


def load(game, text=HOUSE):
    return game.keeper.do(LoadModule(source(text)))


def edit(game, text, **options):
    return game.keeper.do(LoadModule(source(text), view(game)["revision"], **options))


def card(game, words):
    cards = game.keeper.ask(ReadModule()).cards.values()
    return next(each.id for each in cards if words in f"{each.title} {said(each.blocks)}")


def play(game, words, *to, **options):
    game.keeper.do(PlayCard(card(game, words), tuple(each.seat_id for each in to), **options))


def text(game):
    return game.keeper.ask(ReadNotes()).notes["notes.md"]


@pytest.mark.parametrize(
    "edited",
    [
        HOUSE.replace(BELL, DUST + BELL),
        HOUSE.replace(BELL, DUST + BELL.replace("twice", "three times")),
        HOUSE.replace(BELL, f"{DUST}### The bell\n\n{BELL}"),
        HOUSE.replace("The hall", "The lobby").replace(BELL, DUST + BELL),
        HOUSE.replace(BELL, DUST) + BELL,
        HOUSE.replace(BELL, DUST + BELL.replace("]", "] Ringing")),
    ],
    ids=["inserted above", "and reworded", "new heading", "section renamed", "moved", "given a title"],
)
def test_a_tick_stays_with_the_words_that_were_read(game, edited):
    load(game)
    play(game, "bell")
    before = view(game)
    edit(game, edited)
    assert (view(game)["played"], view(game)["cut"]) == ([card(game, "bell rings")], [])
    game.undo()
    assert view(game) == before


def test_a_click_on_the_text_before_an_edit_reads_out_no_other_card(game):
    load(game)
    click = PlayCard(card(game, "bell"), revision=view(game)["revision"])
    edit(game, HOUSE.replace(BELL, DUST + BELL))
    with pytest.raises(Refusal, match="has just changed"):
        game.keeper.do(click)


def test_a_card_in_the_place_of_one_that_was_cut_inherits_nothing_and_the_old_one_can_come_back(game):
    load(game)
    play(game, "bell")
    play(game, "letter", game.ann)
    edit(game, HOUSE.replace(BELL, DUST).replace(LETTER, ""))
    edit(game, text(game) + "> [!handout] The letter\n> Your order of lamp oil has shipped.")
    assert (view(game)["played"], view(game)["known_by"], len(view(game)["cut"])) == ([], {}, 2)
    play(game, "lamp oil", game.bob)
    assert "lamp oil" not in game.ann.knowledge
    assert "Friday" not in game.bob.knowledge
    game.restart()
    edit(game, text(game) + f"\n\n{BELL}{LETTER}")
    assert view(game)["known_by"] == {
        card(game, "Friday"): [game.ann.seat_id],
        card(game, "lamp oil"): [game.bob.seat_id],
    }
    assert (card(game, "bell") in view(game)["played"], view(game)["cut"], game.keeper.prompts) == (True, [], [])


def test_a_retitled_map_keeps_its_cover_and_tokens_though_another_takes_its_title(game):
    load(game)
    play(game, "cellar", prepare=True)
    (scene,) = game.keeper.view["scenes"]
    game.keeper.do(PlaceTokens(scene, (game.ann.character,)))
    edit(game, HOUSE.replace(MAP, MAP.replace("cellar.png", "attic.png") + MAP.replace("The cellar", "Downstairs")))
    play(game, "Downstairs")
    shown = current_scene(game.state)
    assert (shown.id, shown.title, shown.cover.covered, len(game.ann.view["tokens"])) == (scene, "Downstairs", True, 1)
    play(game, "The cellar")
    assert current_scene(game.state).id != scene


def test_a_scene_that_becomes_a_map_can_start_covered(game):
    load(game, HOUSE.replace("![[cellar.png]]", "Damp."))
    play(game, "cellar", prepare=True)
    edit(game, HOUSE)
    play(game, "cellar", prepare=True)
    assert [(each["is_map"], each["covered"]) for each in game.keeper.view["scenes"].values()] == [(True, True)]


@pytest.mark.parametrize(
    ("before", "after", "same"),
    [
        ("## Scene: The pier\n\nGulls fight over a boot.", "## Scene: Arrival\n\nGulls fight over a boot.", True),
        ("## Events\n- They board", "## Events\n- They all board the ferry", True),
        ("## Events\n- They board", "## Events\n- Midnight strikes", False),
        ("> [!clue] Ash\n> Still warm.", "> [!handout] Cinders\n> Still warm.", True),
        ("> [!clue] Ash\n> Still warm.", "> [!clue] Ash\n> Somebody burnt a diary here.", True),
        ("> [!clue] Ash ^a\n> Still warm.", "## Later\n> [!clue] Soot ^a\n> On the sill.", True),
        ("> [!map] Floor 1\n> ![[cellar.png]]", "> [!map] Floor 2\n> ![[attic.png]]", False),
        ("> [!read-aloud]\n> 门后传来低沉的钟声。", "## 大厅\n> [!read-aloud]\n> 门后传来三下低沉的钟声。", True),
    ],
)
def test_a_card_is_known_by_what_is_left_of_it(before, after, same):
    earlier, later = (fingerprints(read_module(source(f"# Story\n\n{each}"))) for each in (before, after))
    assert match(earlier, later) == ({later[0].id: earlier[0].id} if same else {})


def test_handouts_that_are_numbered_anew_are_known_by_their_text(game):
    load(game, "# Notes\n## Handout #1\nCome on Friday.")
    play(game, "Friday")
    edit(game, "# Notes\n## Handout #1\nA bill for oil.\n## Handout #2\nCome on Friday.")
    assert list(view(game)["known_by"]) == [card(game, "Friday")]


@pytest.mark.parametrize("seed", range(3))
def test_every_card_of_the_shipped_module_is_known_after_a_shuffle_and_a_rewording(seed):
    chance, earlier = random.Random(seed), fingerprints(read_module(shipped_module().source))
    later = [
        each.but(id=f"new {each.id}", words=tuple(word for word in each.words if chance.random() > 0.15))
        for each in chance.sample(earlier, len(earlier))
    ]
    later = [each.but(title="reworded") if len(each.words) > 10 else each for each in later]
    assert match(earlier, later) == {f"new {each.id}": each.id for each in earlier}


def test_a_corrected_handout_reaches_those_who_have_it_only_when_the_keeper_says(game):
    load(game)
    play(game, "letter", game.ann)
    before = game.ann.knowledge, game.bob.knowledge
    edit(game, HOUSE.replace("Friday", "Sunday"))
    edit(game, HOUSE.replace("Friday", "Monday"))
    assert (game.ann.knowledge, game.bob.knowledge) == before
    game.keeper.answer("Update their copies")
    assert (game.ann.log[-1], game.bob.knowledge) == ("The Keeper corrects a handout.", before[1])
    assert "Monday" in game.ann.knowledge
    assert (game.keeper.prompts, view(game)["other_copies"]) == ([], {})


def test_a_correction_that_was_declined_can_be_made_from_the_card_but_not_twice(game):
    load(game)
    play(game, "letter")
    edit(game, HOUSE.replace("Friday", "Monday"))
    game.keeper.answer("Leave them")
    edit(game, text(game) + "Rats.")
    assert (game.keeper.prompts, list(view(game)["other_copies"])) == ([], ["handout/the-letter"])
    game.keeper.do(UpdateCopies("handout/the-letter"))
    assert "Monday" in game.bob.knowledge
    with pytest.raises(Refusal, match="Nobody has another text"):
        game.keeper.do(UpdateCopies("handout/the-letter"))


def test_the_offer_to_update_goes_with_its_cause(game):
    load(game)
    play(game, "letter")
    edit(game, HOUSE.replace("Friday", "Monday"))
    edit(game, HOUSE)
    assert (game.keeper.prompts, view(game)["other_copies"]) == ([], {})
    edit(game, HOUSE.replace("Friday", "Monday"))
    game.keeper.do(TakeBackHandout(*game.keeper.view["findings"]))
    assert game.keeper.prompts == []


def test_a_copy_that_was_cut_down_stays_so_when_another_player_gets_it(game):
    load(game)
    play(game, "letter", game.ann)
    (handout,) = game.keeper.view["findings"]
    game.keeper.do(EditHandout("The letter", text="Come on Friday.", handout=handout))
    play(game, "letter", game.bob)
    assert game.ann.view["findings"] == game.bob.view["findings"]
    assert "bring the key" not in game.ann.knowledge
    assert view(game)["other_copies"]["handout/the-letter"]["edited"]


def test_a_scene_that_was_edited_on_the_stage_stays_so_when_it_is_shown_again(game):
    load(game)
    play(game, "cellar")
    game.keeper.do(EditScene("A dark room", "d1", is_map=True, scene=current_scene(game.state).id))
    play(game, "cellar")
    assert game.ann.log[-1] == "A dark room"


@pytest.mark.parametrize("dismissed", [False, True])
def test_a_different_story_of_the_same_name_overwrites_and_inherits_nothing(game, dismissed):
    load(game)
    play(game, "bell")
    load(game, OTHER)
    game.restart()
    assert game.ann.prompts == []
    if dismissed:
        game.keeper.do(Cancel(game.keeper.prompts[0]["id"]))
    else:
        game.keeper.answer("A different story")
    assert (text(game), view(game)["played"]) == (OTHER, [])
    assert view(game)["others"] == {"notes": "notes: “The butler waits by the stairs.”"}
    game.keeper.do(ReturnToModule("notes"))
    assert (text(game), view(game)["played"]) == (HOUSE, [card(game, "bell")])
    assert list(view(game)["others"].values()) == ["notes (2): “A ship, far out at sea.”"]


def test_an_edited_copy_takes_over_and_keeps_what_was_played_while_the_question_waited(game):
    load(game)
    play(game, "bell")
    load(game, HOUSE.replace(BELL, DUST + BELL))
    play(game, "letter", game.ann)
    before = view(game)
    game.keeper.answer("An edited copy")
    assert (view(game)["played"], view(game)["others"]) == ([card(game, "bell"), "handout/the-letter"], {})
    assert view(game)["known_by"] == {"handout/the-letter": [game.ann.seat_id]}
    game.undo()
    assert (view(game), len(game.keeper.prompts)) == (before, 1)


def test_one_note_of_a_folder_as_an_edited_copy_leaves_the_others_and_the_pictures(game):
    game.keeper.do(LoadModule(Source("house", {"index.md": "# House", "a.md": MAP}, {"cellar.png": "d1"})))
    game.keeper.do(LoadModule(Source("index", {"index.md": "# House\n\nDamp."})))
    game.keeper.answer("An edited copy")
    assert game.keeper.ask(ReadNotes()).notes == {"index.md": "# House\n\nDamp.", "a.md": MAP}
    assert game.keeper.ask(ReadModule()).cards["map/the-cellar"].picture == "d1"


@pytest.mark.parametrize("as_next_module", [False, True])
def test_what_was_edited_in_the_page_is_kept_when_the_original_is_loaded_again(game, as_next_module):
    load(game)
    edit(game, HOUSE + "My own idea.")
    if as_next_module:
        load(game)
        game.keeper.answer("An edited copy")
    else:
        edit(game, HOUSE, from_file=True)
    assert "Undo brings them back" in game.keeper.log[-1]
    edit(game, HOUSE + "From my editor.", from_file=True)
    ((kept, label),) = view(game)["others"].items()
    game.keeper.do(ReturnToModule(kept))
    assert (label, text(game)) == ("notes, as you had edited it here", HOUSE + "My own idea.")


def test_the_same_upload_twice_changes_nothing(game):
    load(game)
    load(game, OTHER)
    assert load(game, OTHER).changes == ()
    again = LoadModule(source(OTHER + " Many."), view(game)["revision"])
    game.keeper.do(again)
    assert game.keeper.do(again).changes == ()
    load(game)
    assert (text(game), len(view(game)["others"]), len(game.keeper.prompts)) == (HOUSE, 1, 1)


def test_a_module_with_no_scene_begins_once_and_its_title_stays_secret(game):
    load(game, f"# The Butler Did It\n\n{BELL}")
    game.keeper.do(BeginStory())
    assert game.ann.log[-1] == "The story begins."
    assert "Butler" not in game.ann.knowledge
    with pytest.raises(Refusal, match="begun already"):
        game.keeper.do(BeginStory())
