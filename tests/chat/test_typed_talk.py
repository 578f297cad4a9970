import pytest

from lanthorn import Refusal


@pytest.mark.parametrize(
    "talk", ["...and then？\nSilence.", ".38 revolver", "Far away @ home", "!!!", "See [[Cellar]]"]
)
def test_talk_is_said_just_as_it_was_typed(game, talk):
    game.ann.say(talk)
    assert game.bob.log[-1] == f"Ada Marsh: {talk}"


@pytest.mark.parametrize(
    ("line", "told"),
    [("/me backs away", "Ada Marsh backs away"), ("/ooc tea?", "Ann: tea?"), ("/say 2d6!", "Ada Marsh: 2d6!")],
)
def test_a_line_can_choose_its_voice(game, line, told):
    game.ann.say(line)
    assert game.bob.log[-1] == told


def test_the_keeper_speaks_as_an_npc(game):
    game.npc("Old Tom")
    game.keeper.say("/as old tom: Go home.")
    assert game.ann.log[-1] == "Old Tom: Go home."


@pytest.mark.parametrize(
    "address", ["/w keeper", "/W GM:", "／ｗ　ＫＰ", ".w @Keeper", '/whisper "Keeper"', "\ufeff/ w gm"]
)
def test_a_whisper_to_the_keeper_is_seen_by_both_and_kept_as_typed(game, address):
    before = game.bob.knowledge
    game.ann.say(f"{address} 好，I pocket it\n/r 1d6")
    assert game.keeper.log[-1] == game.ann.log[-1] == "Ann to Keeper: 好，I pocket it\n/r 1d6"
    assert game.bob.knowledge == before


@pytest.mark.parametrize(
    ("address", "to"),
    [("Bob", "Bob"), ("sal brandt", "Bob"), ("[Ann, Sal]", "Ann and Bob"), ("@Ada Marsh @Bob", "Ann and Bob")],
)
def test_a_whisper_finds_players_by_their_own_names_or_their_investigators(game, address, to):
    game.keeper.say(f"/w {address} You feel watched")
    assert game.bob.log[-1] == f"Keeper to {to}: You feel watched"


@pytest.mark.parametrize(
    "slip",
    [
        "/w keepr I am the cultist",
        "/w",
        "/w keeper",
        "/wkeeper I am the cultist",
        "/wisper keeper I am the cultist",
        "\\w keeper I am the cultist",
        "//w keeper I am the cultist",
        "w keeper I am the cultist",
        "w/ gm I am the cultist",
        "Hello\n/w keeper I am the cultist",
        "/gmrol 1d6",
        "gmroll 1d6",
        "SCC<60",
        "/stres d6",
        "It is [[/gmroll 1d6]]",
    ],
)
def test_a_mistyped_whisper_or_command_is_never_said_aloud(game, slip):
    with pytest.raises(Refusal):
        game.ann.say(slip)


def test_a_slip_gets_a_suggestion(game):
    with pytest.raises(Refusal, match="Did you mean /gmroll"):
        game.ann.say("/gmrol 1d6")


def test_dice_inside_a_sentence_are_rolled_where_its_audience_can_see(game):
    game.keeper.say("It takes [[1d4]] hours and ［［2d6＋1］］ dollars.", [3, 1, 1])
    assert game.bob.log[-3:] == [
        "Keeper rolls: 1D4 = 3",
        "Keeper rolls: 2D6+1 [1, 1] = 3",
        "It takes 3 hours and 3 dollars.",
    ]
    before = game.bob.knowledge
    game.keeper.say("/w Ann You wake at [[1d6]]", [4])
    assert game.ann.log[-1] == "Keeper to Ann: You wake at 4"
    assert game.bob.knowledge == before


def test_help_is_private_and_lists_only_what_the_seat_may_type(game):
    before = game.keeper.knowledge
    game.ann.say("/help")
    assert game.keeper.knowledge == before
    game.keeper.say(".help")
    assert "/gmroll" in game.ann.log[-1]
    assert ("/undo" in game.ann.log[-1], "/undo" in game.keeper.log[-1]) == (False, True)
