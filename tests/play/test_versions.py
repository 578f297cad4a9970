"""Second versions of scenes, passages and handouts, and seeing through them."""

import pytest

from lanthorn.play.characters.details import SetCondition
from lanthorn.play.hack.stress import stress_of
from lanthorn.play.journal.giving import MakeHandout, ShowHandout, TakeBackHandout
from lanthorn.play.module.loading import LoadModule
from lanthorn.play.module.running import PlayCard, SetCardVersion
from lanthorn.play.scenes.commands import MakeScene, ShowScene
from lanthorn.play.talk import Speak, Withdraw
from lanthorn.play.versions.feature import SetVersion
from lanthorn.play.versions.giving import VersionDraft
from lanthorn.play.versions.version import SecondVersion
from lanthorn.refusal import Refusal
from lanthorn.scenario.source import Source

BLOOD = VersionDraft(text="It is blood.")
MODULE = """# The inn

> [!scene] The bar
> It is wine.

> [!second-version] The altar
> It is blood.

> [!handout] The bill
> Two *shillings*.
> > [!second-version]
> > Your *soul*.

> [!read-aloud]
> A knock.

> [!second-version]
> Your own knock.

> [!read-aloud] Later
> A dog barks.
"""


@pytest.fixture
def game(game):
    """Ada is insane."""
    drive_mad(game, game.ann)
    return game


def drive_mad(game, player, on=True):
    game.keeper.do(SetCondition("indefinite insanity", on, player.character))


def only(person, section):
    (view,) = person.view[section].values()
    return view


def words(person):
    return "".join(span["text"] for block in only(person, "findings")["blocks"] for span in block.get("spans", ()))


def load(game, text=MODULE, edits=None):
    game.keeper.do(LoadModule(Source("inn", {"inn.md": text}), edits))


def test_the_insane_get_a_scenes_second_version_and_the_keeper_sees_who_believes_it(game):
    game.keeper.do(MakeScene("The bar", "bar", "It is wine.", version=BLOOD.but(title="The altar", picture="altar")))
    assert (game.ann.log[-2:], game.bob.log[-2:]) == (["The altar", "It is blood."], ["The bar", "It is wine."])
    assert [only(each, "scenes")["picture"] for each in game.people] == ["bar", "altar", "bar"]
    assert "wine" not in game.ann.knowledge and "blood" not in game.bob.knowledge
    assert only(game.keeper, "versions")["believers"] == [game.ann.character]
    assert "Believes 1 second version" in str(game.keeper.view["overviews"][game.ann.character])


def test_a_mind_decides_when_the_original_first_reaches_it_and_not_afterwards(game):
    game.keeper.do(MakeHandout("The bill", text="Two shillings.", to=(game.bob.seat_id,), version=BLOOD))
    drive_mad(game, game.bob)
    game.bob.do(ShowHandout(only(game.bob, "findings")["id"]))
    drive_mad(game, game.ann, False)
    assert (words(game.ann), words(game.bob)) == ("It is blood.", "Two shillings.")


def test_a_prepared_scene_waits_for_whoever_is_insane_when_it_is_shown(game):
    game.keeper.do(MakeScene("The bar", text="It is wine.", show=False, version=BLOOD))
    drive_mad(game, game.ann, False)
    drive_mad(game, game.bob)
    game.keeper.do(ShowScene(only(game.keeper, "scenes")["id"]))
    assert (game.ann.log[-1], game.bob.log[-1]) == ("It is wine.", "It is blood.")
    assert only(game.bob, "scenes")["text"] == "It is blood."


def test_a_version_keeps_the_picture_or_the_words_that_it_lacks_and_goes_with_its_original(game):
    game.keeper.do(MakeHandout("A photograph", text="A wedding.", picture="bride", version=BLOOD))
    handout = only(game.ann, "findings")["id"]
    assert "bride" in game.ann.knowledge and "wedding" not in game.ann.knowledge
    game.keeper.do(SetVersion(handout, VersionDraft(text="", picture="corpse", believers=(game.bob.character,))))
    assert "corpse" in game.bob.knowledge and "bride" not in game.bob.knowledge
    assert words(game.ann) == words(game.bob) == "A wedding."
    game.keeper.do(TakeBackHandout(handout))
    assert not game.state.all(SecondVersion)


def test_a_passed_reality_check_shows_the_truth_of_everything_and_undo_brings_the_lie_back(game):
    game.keeper.do(MakeHandout("The bill", text="Two shillings.", version=BLOOD))
    game.keeper.do(Speak("A knock.", version=VersionDraft(text="Your own knock.")))
    before = game.bob.knowledge
    game.ann.tap("Reality check", [10], secrecy="shared")
    assert game.ann.log[-3:] == ["Ada Marsh looks again. It was never so."] * 2 + ["A knock."]
    assert words(game.ann) == "Two shillings." and game.bob.knowledge == before
    game.undo()
    assert "shillings" not in game.ann.knowledge and "A knock" not in game.ann.knowledge


def test_a_failed_reality_check_costs_a_point_and_so_a_bout(new_game):
    game = new_game("seventh")
    drive_mad(game, game.ann)
    game.keeper.do(MakeHandout("The bill", text="Two shillings.", version=BLOOD))
    before = game.ann.sheet.san
    game.keeper.tap("Ask for a reality check", on=game.ann.character)
    game.ann.answer("Roll", [90])
    assert (game.ann.sheet.san, words(game.ann)) == (before - 1, "It is blood.")
    assert any("bout" in prompt["title"] for prompt in game.keeper.prompts)


def test_in_the_hack_a_failed_reality_check_brings_a_d2_and_no_breaking_point(new_game):
    game = new_game("hack")
    game.ann.tap("Reality check", [90])
    assert stress_of(game.state, game.state.investigator_of(game.ann.seat)).pool == (2,)
    assert not game.keeper.prompts


def test_anybody_may_check_reality_and_the_keeper_may_ask_about_one_thing(any_game):
    game, believers = any_game, (any_game.ann.character,)
    game.bob.tap("Reality check", [10])
    assert game.bob.log[-1] == "Sal Brandt sees things as they are."
    game.keeper.do(MakeHandout("The bill", text="Two shillings.", version=BLOOD.but(believers=believers)))
    game.keeper.do(Speak("A knock.", version=VersionDraft(text="Your own knock.", believers=believers)))
    game.keeper.tap("Ask for a reality check", on=game.ann.character)
    with pytest.raises(Refusal, match="already"):
        game.keeper.tap("Ask for a reality check", on=game.ann.character)
    game.ann.tap("Reality check", [10])
    assert (game.ann.log[-1], words(game.ann), game.ann.prompts) == ("A knock.", "It is blood.", [])
    game.keeper.tap("Show the truth", on=game.ann.character)
    assert words(game.ann) == "Two shillings."


def test_a_withdrawn_passage_goes_in_both_versions(game):
    (entry,) = game.keeper.do(Speak("A knock.", version=BLOOD)).entries
    game.keeper.do(Withdraw(entry.id))
    assert not any(text in each.knowledge for each in game.people for text in ("A knock", "It is blood"))


def test_a_version_that_nobody_could_get_is_refused(game):
    npc = game.npc("Landlord")
    for person, version, reason in [
        (game.keeper, VersionDraft(text=" "), "Write the second version"),
        (game.keeper, BLOOD.but(believers=()), "Nobody who hears this"),
        (game.keeper, BLOOD.but(believers=(npc,)), "is for investigators"),
        (game.bob, BLOOD.but(believers=(npc,)), "Only the Keeper"),
    ]:
        with pytest.raises(Refusal, match=reason):
            person.do(Speak("A knock.", version=version))


def test_a_modules_versions_go_to_the_insane_unless_the_keeper_chooses(game):
    load(game)
    game.keeper.do(SetCardVersion("handout/the-bill", VersionDraft(believers=(game.bob.character,))))
    game.keeper.do(SetCardVersion("read-aloud/later", VersionDraft(text="It barks your name.")))
    for card in ("scene/the-bar", "handout/the-bill", "read-aloud/top", "read-aloud/later"):
        game.keeper.do(PlayCard(card))
    given = "The Keeper gives a handout."
    assert game.ann.log[-5:] == ["The altar", "It is blood.", given, "Your own knock.", "It barks your name."]
    assert game.bob.log[-5:] == ["The bar", "It is wine.", given, "A knock.", "A dog barks."]
    assert (words(game.ann), words(game.bob)) == ("Two shillings.", "Your soul.")
    assert "italic" in game.bob.knowledge

    load(game, MODULE.replace("Your *soul*", "Your name"), only(game.keeper, "module")["revision"])
    game.keeper.do(SetCardVersion("scene/the-bar", None))
    game.keeper.do(PlayCard("scene/the-bar"))
    assert (words(game.bob), game.ann.log[-1]) == ("Your name.", "The bar")
