"""A party that splits: each group is told its own part of the story, and the others nothing."""

from contextlib import contextmanager

import pytest

from lanthorn.language import ENGLISH
from lanthorn.play.characters.handing import AssignCharacter, SwitchCharacter, TakeOverCharacter
from lanthorn.play.characters.roster import CopyCharacter, NewCharacter, RemoveCharacter
from lanthorn.play.checks.commands import AskRoll
from lanthorn.play.checks.opposing import RollOpposed
from lanthorn.play.chronicle.as_html import as_html
from lanthorn.play.chronicle.as_markdown import as_markdown
from lanthorn.play.chronicle.contents import ChronicleOptions, chronicle
from lanthorn.play.clock import PassTime
from lanthorn.play.fight.rounds import EndFight, NextRound, StartFight
from lanthorn.play.journal.giving import MakeHandout, ShowHandout
from lanthorn.play.scenes.commands import CoverMap, MakeScene, PutSceneAway, ShowScene
from lanthorn.play.scenes.tokens import DragToken, DropToken, Ping, PlaceTokens, RemoveToken, Token
from lanthorn.play.splitting.commands import MoveToGroup, TurnToGroup
from lanthorn.play.talk import Speak
from lanthorn.play.undo import UndoEarlier
from lanthorn.refusal import Refusal
from lanthorn.table import Character
from lanthorn.table.deciding import decide
from lanthorn.table.groups import REST
from lanthorn.table.view_tracker import ViewTracker
from lanthorn.table.viewpoint import seen_from
from tests.table import plain


@pytest.fixture
def apart(game):
    """Ada is in the cellar, where the Keeper is turned. Sal is with the rest."""
    game.keeper.say("/split Cellar @Ada")
    return game


@contextmanager
def unknown_to(person):
    before = person.knowledge
    yield
    assert person.knowledge == before


def groups(person):
    return person.view["groups"]["table"]


def shelf(person, section):
    return list(person.view.get(section, {}).values())


def current_scene(person):
    return next((each["title"] for each in shelf(person, "scenes") if each["current"]), None)


def test_narration_follows_the_keeper_and_speech_and_rolls_their_group(apart):
    keeper, ann, bob = apart.keeper, apart.ann, apart.bob
    assert bob.log[-1] == "Ada Marsh leaves the others." and "Cellar" not in bob.knowledge
    with unknown_to(bob):
        keeper.say("It is dark.")
        keeper.say("/turn rest")
        ann.say("Hello? [[1d6]]", [3])
        ann.say(".ra Listen", [99])
        keeper.say("/damage 2 @Ada")
    with unknown_to(ann):
        keeper.say("It is light.")
        bob.say("/r 1d6", [4])
    ann.say("/ooc Back soon")
    assert bob.log[-3:] == ["It is light.", "Sal Brandt rolls: 1D6 = 4", "Ann: Back soon"]
    keeper.say("/reunite")
    assert "dark" not in bob.knowledge and "light." not in ann.knowledge and "groups" not in keeper.view


def test_everyone_is_the_group_and_those_named_in_two_groups_are_each_told_in_their_own(apart):
    keeper, ann, bob = apart.keeper, apart.ann, apart.bob
    with unknown_to(bob):
        keeper.say("/ask Listen")
    keeper.do(AskRoll("Climb", (ann.character, bob.character)))
    assert ann.log[-1] == "The Keeper asks Ada Marsh to roll Climb."
    assert bob.log[-1] == "The Keeper asks Sal Brandt to roll Climb."
    with unknown_to(ann):
        keeper.press(next(each for each in keeper.prompts if each["character"] == bob.character)["actions"][0], [99])
    assert "99" in bob.log[-1]


def test_an_investigator_is_sent_apart_from_their_own_menu_where_dragging_is_awkward(game):
    game.keeper.tap("Split the party", on=game.bob.character)
    assert game.ann.log[-1] == "Sal Brandt leaves the others."


def test_nobody_reaches_into_another_group(apart):
    with pytest.raises(Refusal, match="Sal Brandt is not with Ada Marsh"):
        apart.ann.do(RollOpposed("Climb", apart.bob.character))
    apart.keeper.do(MakeHandout("A letter", text="Flee."))
    with pytest.raises(Refusal, match="Bob is not with you"):
        apart.ann.do(ShowHandout(shelf(apart.ann, "findings")[0]["id"], (apart.bob.seat_id,)))


def test_no_refusal_gives_a_name_that_only_another_group_has_learnt(game):
    stranger = game.npc("Stranger")
    game.keeper.say("/split Cellar @Ada")
    game.keeper.say(".nn Corbitt @Stranger")
    assert "Corbitt" in game.ann.knowledge
    with pytest.raises(Refusal, match="Stranger is not with Sal Brandt"):
        game.bob.do(RollOpposed("Climb", stranger))
    game.keeper.say("/reunite")
    with pytest.raises(Refusal, match="Stranger is not yours"):
        game.bob.say(".ra Climb @Stranger")


def test_no_refusal_tells_whether_another_group_has_met_an_npc(game):
    lodger = game.npc("Lodger")
    game.keeper.say("/split Cellar @Ada")
    for line in ("It is dark.", "/as Lodger Down here."):
        game.keeper.say(line)
        with pytest.raises(Refusal, match="Lodger is not with Sal Brandt"):
            game.bob.do(RollOpposed("Climb", lodger))
    game.keeper.say("/turn rest")
    game.keeper.say("/as Lodger Up here.")
    game.keeper.say("/turn Cellar")
    game.bob.do(RollOpposed("Climb", lodger), [50, 60])
    assert "Lodger" in game.bob.log[-1]
    game.keeper.do(MoveToGroup((lodger,), groups(game.keeper)["current"]))
    game.ann.do(RollOpposed("Climb", lodger), [50, 60])
    assert "Lodger" in game.ann.log[-1]


def test_a_groups_name_stays_text_in_the_chronicle(game):
    game.keeper.say("/split <b>*Cellar* @Ada")
    game.keeper.say("It is dark.")
    for write in (as_html, as_markdown):
        story = chronicle(game.state, game.history, game.ann.seat, ChronicleOptions())
        text = "".join(write(story, ENGLISH))
        assert "Cellar" in text and "(<b>" not in text and "><b>*" not in text


def test_a_group_whose_members_have_been_removed_can_be_ended(apart):
    apart.keeper.do(RemoveCharacter(apart.ann.character))
    apart.keeper.say("/reunite Cellar")
    assert apart.state.split is None


def test_the_absent_are_as_they_were_last_seen_until_the_party_meets(apart):
    ada = apart.ann.character
    with unknown_to(apart.bob):
        apart.keeper.say("/damage 30 @Ada")
    apart.restart()
    assert apart.bob.view["characters"][ada]["conditions"] == []
    apart.keeper.say("/reunite")
    assert apart.bob.view["characters"][ada]["conditions"] == ["dead"]
    assert not apart.state.is_divided


def test_an_npc_that_one_group_met_stays_unknown_to_the_others_until_it_is_shown_to_them(apart):
    keeper, bob = apart.keeper, apart.bob
    with unknown_to(bob):
        ghoul = apart.npc("Ghoul")
        keeper.say("/turn @Sal")
        keeper.say("/damage 1 @Ghoul")
        keeper.do(CopyCharacter(ghoul))
        keeper.do(RemoveCharacter(apart.state.all(Character)[-1].id))
    keeper.say("/reunite")
    assert "Ghoul" not in bob.knowledge + apart.join("Cat").knowledge
    with pytest.raises(Refusal, match="No character here is called"):
        bob.say("/attack @Ghoul")
    with pytest.raises(Refusal, match="no longer at the table"):
        bob.do(RollOpposed("Climb", ghoul))
    keeper.tap("Show to the players", on=ghoul)
    assert ghoul in bob.view["characters"] and not apart.state.is_divided


def test_the_death_of_an_npc_whom_all_know_is_news_for_those_who_were_there(game):
    lodger = game.npc("Lodger")
    game.keeper.say("/split Cellar @Ada")
    with unknown_to(game.bob):
        game.keeper.say("/damage 30 @Lodger")
    game.keeper.say("/reunite")
    assert game.ann.view["characters"][lodger]["lost"] and not game.bob.view["characters"][lodger]["lost"]


def test_each_group_has_its_own_scene_which_the_others_never_get(game):
    keeper, ann, bob = game.keeper, game.ann, game.bob
    keeper.do(MakeScene("The hall"))
    keeper.say("/split Cellar @Ada")
    assert current_scene(ann) == "The hall"
    with unknown_to(bob):
        keeper.do(PutSceneAway(shelf(ann, "scenes")[0]["id"]))
        keeper.do(MakeScene("The well", text="It drips."))
    keeper.say("/turn rest")
    with unknown_to(ann):
        keeper.do(MakeScene("The attic", text="It creaks."))
    assert [current_scene(each) for each in (keeper, ann, bob)] == ["The attic", "The well", "The attic"]
    keeper.say("/reunite")
    assert "attic" not in ann.knowledge and "The well" not in bob.knowledge
    attic = shelf(keeper, "scenes")[-1]
    assert attic["missed_by"] == ["Ann"]
    keeper.do(ShowScene(attic["id"]))
    assert ann.log[-2:] == ["The attic", "It creaks."]


def test_whoever_walks_in_on_a_group_sees_its_scene_and_not_its_past(apart):
    keeper, cat = apart.keeper, apart.join("Cat")
    keeper.do(MakeScene("The well", text="It drips."))
    keeper.say("Something stirs.")
    cat.do(NewCharacter("Cora"))
    with unknown_to(apart.ann):
        cat.say("Where is Ada?")
    keeper.say("/split cellar @Cora")
    assert current_scene(cat) == "The well" and "stirs" not in cat.knowledge
    assert apart.ann.log[-1] == "Cora joins the others." and apart.bob.log[-1] == "Cora leaves the others."


def test_a_scene_can_go_to_one_player(game):
    game.keeper.do(MakeScene("The hall"))
    game.keeper.do(MakeScene("A vision", text="Stars.", show=False))
    with unknown_to(game.bob):
        game.keeper.do(ShowScene(shelf(game.keeper, "scenes")[-1]["id"], (game.ann.seat_id,)))
    assert current_scene(game.ann) == "A vision" and game.ann.log[-1] == "Stars."
    assert game.keeper.log[-1] == "That was for Ada Marsh alone."


def test_on_a_map_that_both_groups_have_each_sees_only_its_own_exploring(game):
    keeper, ann, bob = game.keeper, game.ann, game.bob
    keeper.do(MakeScene("The house", "plan", is_map=True, covered=True))
    house = shelf(keeper, "scenes")[0]["id"]
    keeper.do(PlaceTokens(house, (ann.character, bob.character)))
    token = next(each["id"] for each in shelf(ann, "tokens") if each["movable"])
    keeper.say("/split Cellar @Ada")
    with unknown_to(bob):
        keeper.do(CoverMap(house, covered=False))
        keeper.do(PlaceTokens(house, label="A trapdoor"))
        ann.do(DropToken(token, 1, 1))
    for gesture in (DragToken(token, 2, 2), Ping(house, 2, 2)):
        assert gesture.audience(seen_from(game.state, ann.seat), ann.seat).seats == (ann.seat_id,)
    assert "trapdoor" in ann.knowledge and not shelf(ann, "scenes")[0]["covered"]
    keeper.say("/reunite")
    assert bob.view["tokens"][token]["x"] == 1
    assert "trapdoor" not in bob.knowledge and shelf(bob, "scenes")[0]["covered"]


@pytest.fixture
def lamp(game):
    """A marker that all have seen, before Ada went to the cellar."""
    game.keeper.do(MakeScene("The house", "plan", is_map=True))
    game.keeper.do(PlaceTokens(shelf(game.keeper, "scenes")[0]["id"], label="A lamp"))
    game.keeper.say("/split Cellar @Ada")
    return shelf(game.keeper, "tokens")[0]["id"]


def test_a_token_stays_where_each_group_last_saw_it(game, lamp):
    for line, absent, x in (("/turn Cellar", game.bob, 1), ("/turn rest", game.ann, 2), ("/turn Cellar", game.bob, 3)):
        game.keeper.say(line)
        with unknown_to(absent):
            game.keeper.do(DropToken(lamp, x, 1))
    assert [each.view["tokens"][lamp]["x"] for each in (game.ann, game.bob)] == [3, 2]


@pytest.mark.parametrize("line", ["/turn rest", "/reunite"])
def test_a_token_is_removed_only_for_those_who_are_there(game, lamp, line):
    with unknown_to(game.bob):
        game.keeper.do(RemoveToken(lamp))
    assert not shelf(game.ann, "tokens") and not shelf(game.keeper, "tokens")
    game.keeper.say(line)
    assert not shelf(game.ann, "tokens") and shelf(game.bob, "tokens") and shelf(game.keeper, "tokens")
    game.keeper.do(RemoveToken(lamp))
    assert not game.state.all(Token)


def test_a_player_takes_their_token_off_and_puts_it_back_unseen_by_the_others(game):
    ann = game.ann
    game.keeper.do(MakeScene("The house", "plan", is_map=True))
    ann.do(place := PlaceTokens(shelf(ann, "scenes")[0]["id"], (ann.character,)))
    game.keeper.say("/split Cellar @Ada")
    with unknown_to(game.bob):
        ann.do(RemoveToken(shelf(ann, "tokens")[0]["id"]))
        assert not shelf(ann, "tokens")
        ann.do(place)
    assert shelf(ann, "tokens")


def test_a_handout_for_everyone_goes_to_the_group_who_can_show_it_round_later(apart):
    with unknown_to(apart.bob):
        apart.keeper.do(MakeHandout("A letter", text="Flee."))
    apart.keeper.say("/reunite")
    assert "Flee" not in apart.bob.knowledge
    apart.ann.do(ShowHandout(shelf(apart.ann, "findings")[0]["id"]))
    assert "Flee" in apart.bob.knowledge


def test_two_groups_fight_their_own_fights(apart):
    keeper, ann, bob = apart.keeper, apart.ann, apart.bob
    with unknown_to(bob):
        ghoul = apart.npc("Ghoul", shown=False)
        keeper.do(StartFight((ghoul,)))
        keeper.do(NextRound())
    keeper.say("/turn rest")
    assert "fight" not in keeper.view
    with unknown_to(ann):
        thug = apart.npc("Thug")
        keeper.do(StartFight((thug,)))
        fight = bob.view["fight"]["table"]
        assert (fight["round"], set(fight["order"])) == (1, {bob.character, thug})
        keeper.do(EndFight())
    keeper.say("/reunite")
    fight = keeper.view["fight"]["table"]
    assert (fight["round"], set(fight["order"])) == (2, {ann.character, ghoul})


@pytest.mark.parametrize(("going", "fights_on"), [("@Ada", False), ("@Ada @Ghoul", True)])
def test_a_fighter_who_goes_apart_fights_on_only_with_a_foe(game, going, fights_on):
    game.keeper.do(StartFight((game.npc("Ghoul"), game.npc("Thug"))))
    game.keeper.say(f"/split Cellar {going}")
    assert ("fight" in game.ann.view) == fights_on
    assert len(game.bob.view["fight"]["table"]["order"]) == (2 if fights_on else 3)


def test_time_passes_for_all_and_what_it_brings_is_told_where_it_happens(apart):
    keeper, ann, bob = apart.keeper, apart.ann, apart.bob
    keeper.say("/damage 2 @Ada @Sal")
    wounded = ann.sheet.hp, bob.sheet.hp
    keeper.do(PassTime(1, "day"))
    assert (ann.sheet.hp - 1, bob.sheet.hp - 1) == wounded
    for person, other in ((ann, "Sal"), (bob, "Ada")):
        assert "1 day passes." in person.log and other not in " ".join(person.log[-3:])


def test_the_dying_count_only_the_rounds_of_their_own_group(apart):
    apart.keeper.say("/damage 6 @Ada")
    apart.keeper.say(f"/damage {apart.ann.sheet.hp} @Ada")
    assert "dying" in apart.ann.sheet.conditions
    apart.keeper.say("/turn rest")
    with unknown_to(apart.ann):
        apart.keeper.do(NextRound())


def test_a_player_is_wherever_their_investigators_are(apart):
    keeper, ann, bob = apart.keeper, apart.ann, apart.bob
    with unknown_to(bob):
        keeper.say("/damage 30 @Ada")
        ann.do(NewCharacter("Cora"))
    assert groups(ann)["groups"][0]["name"] == "Cellar" and ann.log[-1] == "Ann plays Cora."
    cora, cat = ann.character, apart.join("Cat")
    assert groups(cat)["current"] == REST
    keeper.do(AssignCharacter(bob.character, ann.seat_id))
    keeper.say("Below.")
    keeper.say("/turn rest")
    keeper.say("Above.")
    assert ann.log[-2:] == ["Below.", "Above."]
    ann.do(SwitchCharacter(next(each["id"] for each in shelf(ann, "characters") if each["name"] == "Sal Brandt")))
    assert groups(ann)["current"] == REST and cora not in cat.view["characters"]


def test_a_newcomer_who_takes_over_an_investigator_is_in_that_ones_group(apart):
    ada, cat = apart.ann.character, apart.join("Cat")
    apart.keeper.do(AssignCharacter(ada))
    cat.do(TakeOverCharacter(ada))
    apart.keeper.say("Below.")
    assert cat.log[-2:] == ["Cat plays Ada Marsh.", "Below."] and "Below." not in apart.ann.log


def test_the_keeper_sees_which_group_has_waited_longest(apart):
    apart.join("Cat").do(NewCharacter("Cora"))
    cellar = groups(apart.keeper)["current"]
    apart.keeper.say("/split Attic @Cora")
    for now, group in enumerate((REST, groups(apart.keeper)["current"]), start=1):
        turn = decide(apart.state, apart.keeper.seat, TurnToGroup(group), apart.history, None, now)
        assert turn.label is None and not turn.entries
        apart.state = apart.state.fold(turn.changes)
    view = plain(ViewTracker().open(apart.state, apart.keeper.seat))["groups"]["table"]
    assert view["longest"] == cellar
    assert [each["waiting_since"] for each in view["groups"]] == [0, None, 2]


def test_a_line_goes_to_the_group_that_the_keeper_was_looking_at(apart):
    late = Speak("For the cellar.", in_group=groups(apart.keeper)["current"])
    apart.keeper.say("/turn rest")
    with unknown_to(apart.bob):
        apart.keeper.do(late)
    apart.keeper.say("/reunite")
    with pytest.raises(Refusal, match="has rejoined the others"):
        apart.keeper.do(late)


def test_undo_keeps_the_groups_secrets(apart):
    keeper, ann, bob = apart.keeper, apart.ann, apart.bob
    with unknown_to(bob):
        wound = keeper.say("/damage 2 @Ada").entries[0]
        keeper.do(MakeScene("The well"))
        keeper.say("/turn rest")
        keeper.do(UndoEarlier(wound.id))
    keeper.say("/reunite")
    apart.undo()
    assert current_scene(ann) == "The well" and current_scene(bob) is None
    apart.undo()
    apart.undo()
    assert not apart.state.is_divided and "The well" not in bob.knowledge


def test_a_group_ends_when_its_last_investigator_leaves_it(apart):
    apart.keeper.say("/split Attic @Ada")
    assert [each["name"] for each in groups(apart.keeper)["groups"]] == ["Attic", "The rest"]
    apart.keeper.do(MoveToGroup((apart.ann.character,), REST))
    assert apart.bob.log[-1] == "The party is together again."


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("/split Cellar", "Say where to, and who goes"),
        ("/split Cellar @Ada", "in that group already"),
        ("/split Cellar @Nobody", "No character here is called"),
        ("/turn Attic", "No group is called “Attic”. Try Cellar or rest."),
    ],
)
def test_a_line_that_cannot_be_followed_says_why(apart, line, words):
    with pytest.raises(Refusal, match=words):
        apart.keeper.say(line)
