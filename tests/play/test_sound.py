"""What plays, for whom, and pictures that fill the screen."""

import pytest

from lanthorn.audio import Sound
from lanthorn.play.module.loading import LoadModule
from lanthorn.play.module.running import PlayCard
from lanthorn.play.pause import AskPause, Resume
from lanthorn.play.scenes import Scene
from lanthorn.play.scenes.commands import AddPictures, MakeScene, PutSceneAway, ShowScene
from lanthorn.play.scenes.spotlight import DismissSpotlight, ShowToAll
from lanthorn.play.sound.commands import PlaySound, SetSceneSound, SetSoundOutput, StopSound
from lanthorn.play.sound.library import AddTrack, RemoveTrack
from lanthorn.play.splitting.commands import Reunite, SplitParty
from lanthorn.refusal import Refusal
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.shipped import shipped_module
from lanthorn.scenario.source import Source

WALTZ = Sound("w" * 64, 90, "The killer’s waltz", "audio/mpeg")


def heard(person):
    return [each["sound"] for each in person.view.get("sound", {}).get("table", {}).get("heard", [])]


def spotlit(person):
    return person.view.get("spotlight", {}).get("table", {}).get("picture")


def scene_with(game, title, *ambiences, **fields):
    game.keeper.do(MakeScene(title, show=False, **fields))
    scene = game.state.all(Scene)[-1].id
    for each in ambiences:
        game.keeper.do(SetSceneSound(scene, each, "ambience"))
    return scene


def test_a_scene_brings_its_sound_and_takes_it_away_and_what_was_started_by_hand_goes_on(game):
    porch, hall = scene_with(game, "Porch", "rain", "wind"), scene_with(game, "Hall", "rain", "clock")
    plan, attic = scene_with(game, "Plan", picture="p", is_map=True), scene_with(game, "Attic")
    assert heard(game.ann) == [] and '"rain"' not in game.ann.knowledge
    game.keeper.do(PlaySound("drone", "music"))
    for scene, sounds in ((porch, "drone rain wind"), (hall, "clock drone rain"), (plan, "clock drone rain")):
        game.keeper.do(ShowScene(scene))
        assert sorted(heard(game.ann)) == sounds.split()
    game.keeper.do(ShowScene(attic))
    assert heard(game.ann) == ["drone"]
    game.undo()
    game.restart()
    assert sorted(heard(game.ann)) == ["clock", "drone", "rain"]
    game.keeper.do(PutSceneAway(plan))
    assert heard(game.ann) == ["drone"]
    game.keeper.do(StopSound())
    assert heard(game.ann) == []


def test_music_takes_over_from_music_and_a_fourth_ambience_from_the_first(game):
    game.keeper.do(AddTrack(WALTZ))
    for sound, role in (
        ("drone", "music"),
        (WALTZ.id, "music"),
        *((each, "ambience") for each in ("rain", "wind", "surf", "clock")),
    ):
        game.keeper.do(PlaySound(sound, role))
    assert heard(game.ann) == [WALTZ.id, "wind", "surf", "clock"]
    assert "killer" not in game.ann.knowledge and "killer" in game.keeper.knowledge
    game.keeper.do(RemoveTrack(WALTZ.id))
    assert heard(game.ann) == ["wind", "surf", "clock"]
    with pytest.raises(Refusal, match="no such sound"):
        game.keeper.do(PlaySound(WALTZ.id, "music"))
    with pytest.raises(Refusal, match="3 ambiences at most"):
        scene_with(game, "Storm", "rain", "wind", "surf", "clock")


def test_a_pause_silences_everything_and_clears_the_screens(game):
    game.keeper.do(PlaySound("rain", "ambience"))
    game.keeper.do(ShowToAll(picture="ghoul"))
    game.ann.do(AskPause())
    assert [(heard(each), spotlit(each)) for each in game.people] == [([], None)] * 3
    game.keeper.do(Resume())
    assert [(heard(each), spotlit(each)) for each in game.people] == [(["rain"], "ghoul")] * 3
    game.keeper.do(DismissSpotlight())
    assert "ghoul" not in game.ann.knowledge


def test_each_group_has_its_own_sound_and_nothing_of_another_afterwards(game):
    game.keeper.do(PlaySound("rain", "ambience"))
    game.keeper.do(SplitParty((game.ann.character,), "Cellar"))
    for command in (PlaySound("drone", "music"), PlaySound("knock", "sting"), ShowToAll(picture="ghoul")):
        game.keeper.do(command)
    assert heard(game.ann) == heard(game.keeper) == ["rain", "drone", "knock"] and spotlit(game.ann) == "ghoul"
    assert heard(game.bob) == ["rain"] and not spotlit(game.bob)
    game.keeper.do(PlaySound("wind", "ambience", in_group="table"))
    game.keeper.do(PlaySound("ring", "sting", in_group="table"))
    game.keeper.do(ShowToAll(picture="letter", in_group="table"))
    game.keeper.do(Reunite())
    assert (heard(game.ann), spotlit(game.ann)) == (["rain", "knock"], None)
    assert (heard(game.bob), spotlit(game.bob)) == (["rain", "ring"], "letter")


def test_a_scene_for_one_player_sounds_for_that_player_until_the_next(game):
    porch, dream = scene_with(game, "Porch", "rain"), scene_with(game, "Dream", "surf")
    game.keeper.do(ShowScene(porch))
    game.keeper.do(ShowScene(dream, (game.ann.seat.id,)))
    assert (heard(game.ann), heard(game.bob)) == (["surf"], ["rain"])
    game.keeper.do(PutSceneAway(dream))
    assert heard(game.ann) == ["rain"]
    game.keeper.do(ShowScene(dream, (game.ann.seat.id,)))
    game.keeper.do(ShowScene(porch))
    assert heard(game.ann) == ["rain"]


def test_in_one_room_the_keeper_stands_in_for_the_screen_while_the_party_is_split(game):
    game.keeper.do(SetSoundOutput(screen_only=True))
    game.keeper.do(PlaySound("rain", "ambience"))
    assert [heard(each) for each in game.people] == [[], [], []]
    game.keeper.do(SplitParty((game.ann.character,), "Cellar"))
    assert [heard(each) for each in game.people] == [["rain"], [], []]


def test_pictures_become_untitled_scenes_in_one_action_and_one_is_shown_to_all(game):
    game.keeper.do(ShowScene(scene_with(game, "Porch", "rain")))
    game.keeper.do(AddPictures(("first-plate", "second")))
    assert "first-plate" not in game.ann.knowledge
    game.keeper.do(ShowToAll(game.state.all(Scene)[-1].id))
    assert (spotlit(game.ann), heard(game.ann), game.ann.log[-1]) == ("second", ["rain"], "The Keeper shows a picture.")
    game.keeper.do(ShowScene(game.state.all(Scene)[0].id))
    assert not spotlit(game.ann)
    for _action in range(3):
        game.undo()
    assert len(game.state.all(Scene)) == 1
    with pytest.raises(Refusal, match="a title or a picture"):
        game.keeper.do(MakeScene(" "))


def test_a_covered_map_is_shown_to_all_with_its_cover(game):
    game.keeper.do(ShowToAll(scene_with(game, "Crypt", picture="whole-map", is_map=True, covered=True)))
    assert spotlit(game.ann) and "whole-map" not in game.ann.knowledge


NOTE = """# Ball
## Scene: The ballroom
![[Waltz.mp3]]
![[rain|ambience]]

The Keeper's prose. ![[knock|sting]]

> [!read-aloud] ^scream
> ![[ring|sting]] %%![[wind|ambience]]%%
> It rings.

![[gone.ogg]] ![[rian|ambience]] ![[Music]]
## Music
"""


def test_a_modules_cards_play_their_sounds(game):
    source = Source("Ball", {"ball.md": NOTE}, sounds={"audio/waltz.mp3": WALTZ})
    assert [fault.message.partition(".ogg")[0] for fault in read_module(source).faults] == [
        "There is no sound “gone",
        "There is no sound “rian”. Did you mean “rain”?",
    ]
    game.keeper.do(LoadModule(source))
    game.keeper.do(PlayCard("scene/the-ballroom"))
    assert heard(game.ann) == [WALTZ.id, "rain"]
    game.keeper.do(PlayCard("read-aloud/scream"))
    assert (heard(game.ann), game.ann.log[-1]) == ([WALTZ.id, "rain", "ring"], "It rings.")
    assert "altz" not in game.ann.knowledge


def test_every_scene_of_the_night_exchange_has_sound(game):
    source = shipped_module().source
    game.keeper.do(LoadModule(source))
    for card in read_module(source).of_kind("scene"):
        game.keeper.do(PlayCard(card.id))
        assert heard(game.ann), card.title
