import pytest

from lanthorn import Refusal
from lanthorn.chat import Say
from lanthorn.play.checks.commands import RollCheck
from lanthorn.play.checks.opposing import RollOpposed


@pytest.fixture
def game(new_game):
    game = new_game()
    game.set(game.ann.character, Listen=60, DEX=50, Brawl=50)
    return game


@pytest.mark.parametrize(
    ("line", "button", "dice"),
    [
        (".ra Listen", RollCheck("Listen"), [65]),
        ("。ｒａｐ２困难聆听", RollCheck("Listen", difficulty="hard", bonus=-2), [25, 2, 4]),
        ("CC<=45 Listen", RollCheck("Listen", value=45), [50]),
        (".rah Listen at the door", RollCheck("Listen", secrecy="shared", reason="at the door"), [12]),
        ("/blindroll Listen", RollCheck("Listen", secrecy="blind"), [83]),
        (".ra Listen, Dodge", RollCheck("Listen", second="Dodge"), [55]),
    ],
)
def test_a_typed_line_does_just_what_the_button_does(new_game, line, button, dice):
    typed, tapped = new_game(), new_game()
    typed.ann.say(line, dice)
    tapped.ann.do(button, dice)
    assert [each.knowledge for each in typed.people] == [each.knowledge for each in tapped.people]


@pytest.mark.parametrize(
    ("line", "dice", "told"),
    [
        (".ra dex+10 the ledge", [60], "Ada Marsh rolls · DEX +10 · the ledge: DEX 60 = 60, Regular success"),
        (".r 2d6+1 falling", [3, 4], "Ada Marsh rolls · falling: 2D6+1 [3, 4] = 8"),
        (".rb", [72, 12], "Ada Marsh rolls: D100 (1 bonus die) [72, 12] = 12"),
        ("CBR(60,25)", [40], "Ada Marsh rolls · combined, partial success: 60 = 40, Regular success; 25 = 40, Failure"),
        ("FAR(5,55,97)", [9], "Ada Marsh rolls automatic fire · 3 hits, 2 impales, 0 bullets left: Volley 55"),
    ],
)
def test_the_result_shows_how_the_line_was_understood(game, line, dice, told):
    game.ann.say(line, dice)
    assert game.bob.log[-1].startswith(told)


def test_repeats_are_one_action_to_undo(game):
    game.ann.say("x3 1d6", [1, 2, 3])
    assert [line[-1] for line in game.bob.log[-3:]] == ["1", "2", "3"]
    assert len(game.keeper.say("/undo").amended) == 3


@pytest.mark.parametrize("line", ["/gmroll 1d100", ".rh", "SCC<=60", "SCC", "/br 1d100", "/br FAR(3,55,97)"])
def test_nobody_else_learns_of_a_hidden_roll(game, line):
    before = game.bob.knowledge
    game.ann.say(line, [83])
    assert game.bob.knowledge == before
    assert "83" in game.keeper.log[-1]
    assert ("83" in game.ann.log[-1]) == (not line.startswith("/br"))


def test_the_keeper_rolls_for_anyone_and_in_secret_when_hidden(game):
    game.keeper.say(".ra Listen @ann", [20])
    assert "Ada Marsh rolls: Listen 60 = 20" in game.bob.log[-1]
    before = game.ann.knowledge
    game.keeper.say(".rah Listen @Ada", [90])
    assert game.ann.knowledge == before


def test_the_keeper_rolls_as_the_npc_they_are_speaking_as(game):
    game.keeper.do(Say(".ra Listen", character=game.npc("Old Tom", Listen=77)), [20])
    assert game.ann.log[-1] == "Old Tom rolls: Listen = 20, Hard success"


def test_the_keeper_asks_the_party_for_a_roll(game):
    game.keeper.say("/ask hard Listen")
    assert [each.prompts[0]["title"] for each in (game.ann, game.bob)] == ["Roll Hard Listen"] * 2


def test_an_opposed_line_rolls_for_the_sender_and_asks_the_other(new_game):
    typed, tapped = new_game(), new_game()
    typed.ann.say(".rav b Brawl Dodge @Sal Brandt", [40, 2])
    tapped.ann.do(RollOpposed("Brawl", tapped.bob.character, against="Dodge", bonus=1), [40, 2])
    assert typed.bob.knowledge == tapped.bob.knowledge
    assert typed.bob.options == ["Roll"]


def test_a_given_roll_is_a_real_die_and_needs_the_same_leave(new_game):
    with pytest.raises(Refusal, match="rolls its own dice"):
        new_game().ann.say(".ra (1) Listen")
    (entry,) = new_game(typed_dice=True).ann.say(".ra (42) Listen60").entries
    assert entry.typed
    assert "Listen 60 = 42" in str(entry.event.words())


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        (".ra Lisen", "Did you mean Listen"),
        (".ra Listen @Bob", "not yours to play"),
        (".rav Brawl Dodge+10 @Bob", "not yours to play"),
        (".rav Brawl", "two characters"),
        (".ra Listen @Zed", "Try @Ada Marsh or @Sal Brandt"),
        (".ra " + "z" * 81 + " 50", "80 characters"),
        (".setcoc 2", "settings"),
        ("/ask Listen", "Only the Keeper"),
    ],
)
def test_a_line_that_cannot_be_rolled_says_why(game, line, advice):
    with pytest.raises(Refusal, match=advice):
        game.ann.say(line)


def test_an_ambiguous_name_is_refused_with_the_choices(game):
    game.npc("Ada Pike")
    with pytest.raises(Refusal, match="@Ada Marsh or @Ada Pike"):
        game.keeper.say(".ra Listen @Ada")
    game.keeper.say(".ra @ada pike Listen", [50])
    assert game.keeper.log[-1].startswith("Ada Pike rolls")


@pytest.mark.parametrize("line", [".rav Brawl @Ghoul", "/w Ghoul hello", ".st hp-1 @Ghoul", "/as Ghoul Grr"])
def test_no_error_betrays_a_hidden_npc(game, line):
    def refusal():
        with pytest.raises(Refusal) as caught:
            game.ann.say(line)
        return str(caught.value), caught.value.code

    before = refusal()
    game.npc("Ghoul", shown=False)
    assert refusal() == before


def test_a_command_after_a_hidden_roll_is_not_taken_for_a_skill(game):
    with pytest.raises(Refusal, match="cannot follow"):
        game.keeper.say("/blindroll /damage 7 @Ada")
