import pytest

from lanthorn import Refusal
from lanthorn.play.characters.details import EditDetails, SetCondition, SheetDetails
from lanthorn.play.characters.handing import AssignCharacter, MakeNpc
from lanthorn.play.characters.roster import CopyCharacter, NewCharacter, ShowCharacter, TakeReadyMade
from lanthorn.play.characters.values import RemoveSkill, SetValues, ValueSetting
from lanthorn.play.seats.commands import RemoveSeat, SetLanguage
from lanthorn.rules.ready_made import READY_MADE


def candidates(person):
    return {each["name"]: each for each in person.view["candidates"]["table"]["candidates"]}


def test_six_ready_made_investigators_each_have_a_reason_to_be_there(new_game):
    offered = candidates(new_game(investigators=False).ann)
    assert list(offered) == [sheet.name for sheet in READY_MADE]
    assert len({each["why"] for each in offered.values()}) == 6


def test_a_ready_made_investigator_is_written_out_in_the_language_of_whoever_takes_them(game):
    cy = game.join("Cy")
    cy.do(SetLanguage("en-XA"))
    cy.do(TakeReadyMade("Nell Harrow"))
    cy.do(SetLanguage("en"))
    sheet = cy.sheet
    assert (sheet.pronouns, sheet.gear[1]) == ("⟦she/her⟧", "⟦Tool roll⟧")
    assert sheet.backstory["Beliefs"] == "⟦Nobody gets left on the road.⟧"
    assert (sheet.skills["Drive Auto"], sheet.weapons[0].name) == (65, "Heavy wrench")


def test_a_ready_made_investigator_is_taken_once(any_game):
    with pytest.raises(Refusal, match="just taken"):
        any_game.join("Cy").do(TakeReadyMade("Ada Marsh"))


def test_a_player_takes_a_second_investigator_only_when_the_first_is_lost(any_game):
    with pytest.raises(Refusal, match="when this one is lost"):
        any_game.ann.do(TakeReadyMade("Nell Harrow"))
    any_game.keeper.do(SetCondition("dead", character=any_game.ann.character))
    any_game.ann.press(candidates(any_game.ann)["Nell Harrow"])
    assert any_game.ann.sheet.name == "Nell Harrow"


def test_a_removed_players_investigator_can_be_taken_over(game):
    game.keeper.do(RemoveSeat(game.bob.seat_id))
    cy = game.join("Cy")
    cy.press(candidates(cy)["Sal Brandt"])
    assert cy.sheet.name == "Sal Brandt"


def test_a_players_edit_shows_in_the_keepers_log(game):
    game.ann.do(SetValues((ValueSetting("occult", "47"), ValueSetting("luck", "1d10", "add"))), [4])
    assert game.keeper.log[-1].startswith("Ann changes Ada Marsh’s sheet: Occult 5 → 47, Luck 60 → 64")
    assert "Occult 5" not in game.bob.knowledge


def test_setting_values_with_no_investigator_makes_one(new_game):
    game = new_game(investigators=False)
    game.ann.do(SetValues(tuple(ValueSetting(*pair) for pair in (("con", "50"), ("siz", "65"), ("san", "60")))))
    assert (game.ann.sheet.name, game.ann.sheet.hp, game.ann.sheet.san) == ("Ann", 11, 60)


def test_setting_hit_points_is_a_correction_and_adding_stops_at_the_maximum(game):
    game.set(game.ann.character, HP=0)
    assert game.ann.sheet.conditions == ()
    game.ann.do(SetValues((ValueSetting("hp", "99", "add"),)))
    assert game.ann.sheet.hp == 11


def test_custom_skills_and_specialisations_come_and_go(game):
    game.ann.do(SetValues((ValueSetting("Whist", "40"), ValueSetting("language: Welsh", "20", "add"))))
    assert (game.ann.sheet.skills["Whist"], game.ann.sheet.skills["Language (Welsh)"]) == (40, 21)
    game.ann.do(RemoveSkill("whist"))
    assert "Whist" not in game.ann.sheet.skills


def test_a_player_cannot_touch_anothers_sheet_or_make_an_npc(game):
    with pytest.raises(Refusal, match="not yours"):
        game.bob.do(SetValues((ValueSetting("hp", "1"),), game.ann.character))
    with pytest.raises(Refusal, match="Only the Keeper"):
        game.bob.do(NewCharacter("Thug", "npc"))


def test_editing_one_heading_keeps_the_rest_of_the_backstory(game):
    game.ann.do(EditDetails(SheetDetails(backstory={"Traits": "Hums."}, gear=("Rope", " "))))
    assert (game.ann.sheet.backstory["Traits"], game.ann.sheet.gear) == ("Hums.", ("Rope",))
    assert "Beliefs" in game.ann.sheet.backstory
    assert game.keeper.log[-1] == "Ann changes Ada Marsh’s gear and backstory."


def test_an_npc_is_unknown_until_shown_and_its_sheet_never_is(game):
    npc = game.npc("Verger", shown=False, Necromancy=80)
    assert "Verger" not in game.ann.knowledge
    game.keeper.do(ShowCharacter(npc))
    assert game.ann.view["characters"][npc]["name"] == "Verger"
    assert "Necromancy" not in game.ann.knowledge


def test_an_investigator_whom_nobody_plays_can_be_made_an_npc(game):
    ada = game.ann.character
    with pytest.raises(Refusal, match="not free"):
        game.keeper.do(MakeNpc(ada))
    game.keeper.do(AssignCharacter(ada))
    assert "Ada Marsh" in candidates(game.ann)
    game.keeper.do(MakeNpc(ada))
    assert "take-over" not in str(candidates(game.ann))
    assert game.bob.view["characters"][ada]["role"] == "npc"


def test_copies_of_an_npc_are_numbered_and_one_can_become_an_investigator(game):
    npc = game.npc("Sailor")
    game.keeper.do(CopyCharacter(npc, 2))
    assert game.ann.log[-2:] == ["Sailor 2 enters the story.", "Sailor 3 enters the story."]
    game.keeper.do(AssignCharacter(npc, game.ann.seat_id))
    assert npc in game.ann.view["sheets"]
