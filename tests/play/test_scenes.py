"""Scenes, maps and tokens."""

import pytest

from lanthorn.play.characters.roster import RemoveCharacter
from lanthorn.play.scenes.commands import CoverMap, EditScene, MakeScene, PutSceneAway, ShowScene
from lanthorn.play.scenes.tokens import DragToken, DropToken, HideToken, Ping, PlaceTokens, RemoveToken
from lanthorn.play.seats.commands import ShareScreen
from lanthorn.refusal import Refusal
from lanthorn.table.seat import SHARED_SCREEN, Seat

WEST = ((0, 0), (5000, 0), (5000, 10_000), (0, 10_000))


def scenes(person):
    return {view["title"]: view for view in person.view.get("scenes", {}).values()}


def tokens(person):
    return {view["name"]: view for view in person.view.get("tokens", {}).values()}


def watchers(game, person, gesture):
    audience = gesture.audience(game.state, person.seat)
    return [each.seat.name for each in game.people if audience.includes(each.seat)]


@pytest.fixture
def crypt(game):
    """A map whose western half is uncovered, with Ada on it."""
    game.keeper.do(MakeScene("Crypt", "digest", is_map=True, covered=True))
    scene = scenes(game.keeper)["Crypt"]["id"]
    game.keeper.do(CoverMap(scene, False, WEST))
    game.ann.do(PlaceTokens(scene, (game.ann.character,), x=1000))
    return scene


def test_a_scene_is_read_out_once_and_can_be_looked_back_at(any_game):
    keeper, ann = any_game.keeper, any_game.ann
    keeper.do(MakeScene("The pier", text="Fog."))
    keeper.do(MakeScene("The inn"))
    assert {title: view["current"] for title, view in scenes(ann).items()} == {"The pier": False, "The inn": True}
    keeper.do(ShowScene(scenes(keeper)["The pier"]["id"]))
    assert ann.log[-4:] == ["The pier", "Fog.", "The inn", "The pier"]
    any_game.undo()
    assert scenes(ann)["The inn"]["current"]


def test_a_map_is_prepared_without_the_players_learning_anything(game):
    before = game.ann.knowledge
    game.keeper.do(MakeScene("Crypt", "digest", "Bones.", is_map=True, show=False))
    scene = scenes(game.keeper)["Crypt"]["id"]
    game.keeper.do(CoverMap(scene, True, WEST))
    game.keeper.do(PlaceTokens(scene, (game.ann.character,), "Altar"))
    assert watchers(game, game.keeper, Ping(scene, 1, 1)) == ["Keeper"]
    with pytest.raises(Refusal, match="no longer"):
        watchers(game, game.ann, Ping(scene, 1, 1))
    assert game.ann.knowledge == before


def test_a_scene_that_is_put_away_goes_with_its_tokens_and_comes_back_with_them(game, crypt):
    game.keeper.do(PutSceneAway(crypt))
    assert not scenes(game.ann) and not tokens(game.ann)
    game.keeper.do(PutSceneAway(crypt, for_good=True))
    assert not scenes(game.keeper) and not tokens(game.keeper)
    game.undo()
    game.keeper.do(ShowScene(crypt))
    assert list(tokens(game.bob)) == ["Ada Marsh"]


def test_a_drop_outlasts_an_undo_and_a_restart(game, crypt):
    game.ann.do(DropToken(tokens(game.ann)["Ada Marsh"]["id"], 7000, 20))
    game.undo()
    game.restart()
    assert [(each["x"], each["y"]) for each in tokens(game.bob).values()] == [(7000, 20)]


def test_only_its_owner_and_the_keeper_drag_drop_or_remove_a_token(game, crypt):
    ada = tokens(game.bob)["Ada Marsh"]["id"]
    assert watchers(game, game.ann, DragToken(ada, 1, 1)) == ["Keeper", "Ann", "Bob"]
    for attempt in (
        lambda: watchers(game, game.bob, DragToken(ada, 1, 1)),
        lambda: game.bob.do(DropToken(ada, 1, 1)),
        lambda: game.bob.do(RemoveToken(ada)),
        lambda: game.bob.do(PlaceTokens(crypt, (game.ann.character,))),
    ):
        with pytest.raises(Refusal, match="not yours"):
            attempt()
    game.keeper.do(RemoveToken(ada))
    assert not tokens(game.ann)


def test_the_shared_screen_follows_a_drag(game, crypt):
    game.keeper.do(ShareScreen("key"))
    drag = DragToken(tokens(game.ann)["Ada Marsh"]["id"], 1, 1)
    assert drag.audience(game.state, game.ann.seat).includes(game.state.find(Seat, SHARED_SCREEN))


def test_a_hidden_token_and_its_drags_reach_no_player(game, crypt):
    before = game.ann.knowledge
    game.keeper.do(PlaceTokens(crypt, label="Pit", x=3000, hidden=True))
    pit = tokens(game.keeper)["Pit"]["id"]
    assert watchers(game, game.keeper, DragToken(pit, 1, 1)) == ["Keeper"]
    assert game.ann.knowledge == before
    with pytest.raises(Refusal, match="no longer"):
        game.ann.do(DropToken(pit, 1, 1))
    game.keeper.do(HideToken(pit, False))
    assert "Pit" in tokens(game.ann)


def test_a_new_token_steps_round_those_in_sight_but_not_round_a_hidden_one(game, crypt):
    game.keeper.do(PlaceTokens(crypt, label="Pit", x=3000, hidden=True))
    game.bob.do(PlaceTokens(crypt, (game.bob.character,), x=3000))
    game.keeper.do(PlaceTokens(crypt, label="Lamp", x=3000))
    assert [tokens(game.bob)[name]["x"] for name in ("Sal Brandt", "Lamp")] == [3000, 2000]


def test_an_npc_under_the_cover_is_unseen_until_it_steps_out(game, crypt):
    game.keeper.do(PlaceTokens(crypt, (game.npc("Ghoul"),), x=10_000, y=10_000))
    ghoul = tokens(game.keeper)["Ghoul"]["id"]
    assert "Ghoul" not in tokens(game.ann)
    game.keeper.do(DropToken(ghoul, 0, 10_000))
    assert "Ghoul" in tokens(game.ann)
    assert watchers(game, game.keeper, DragToken(ghoul, 4000, 0)) == ["Keeper", "Ann", "Bob"]
    assert watchers(game, game.keeper, DragToken(ghoul, 6000, 0)) == ["Keeper"]


def test_an_unknown_npcs_token_gives_it_away_only_when_the_keeper_shows_it(game, crypt):
    ghoul = game.npc("Ghoul", shown=False)
    game.keeper.do(PlaceTokens(crypt, (ghoul,), x=3000))
    assert "Ghoul" not in game.ann.knowledge
    game.keeper.do(HideToken(tokens(game.keeper)["Ghoul"]["id"], False))
    assert "Ghoul" in tokens(game.ann) and ghoul in game.ann.view["characters"]
    game.keeper.do(RemoveCharacter(ghoul))
    assert "Ghoul" not in tokens(game.keeper)


def test_a_map_needs_a_picture(game):
    with pytest.raises(Refusal, match="needs a picture"):
        game.keeper.do(MakeScene("Crypt", is_map=True))


def test_an_edited_map_keeps_its_cover_and_its_tokens(game, crypt):
    game.keeper.do(EditScene("Vault", "redrawn", is_map=True, scene=crypt))
    assert scenes(game.ann)["Vault"]["covered"]
    assert "redrawn" not in game.ann.knowledge
    assert len(tokens(game.ann)) == 1
    with pytest.raises(Refusal, match="stays a map"):
        game.keeper.do(EditScene("Vault", "redrawn", scene=crypt))


def test_words_read_out_by_mistake_cannot_be_read_once_undone(game):
    game.keeper.do(MakeScene("The cellar", text="The butler lies here."))
    game.undo()
    assert "butler" not in game.ann.knowledge
