"""One sheet in two people's hands, and two sheets in one person's."""

import pytest

from lanthorn import Refusal
from lanthorn.play.characters.details import EditDetails, SetCondition, SheetDetails
from lanthorn.play.characters.handing import AssignCharacter, SwitchCharacter
from lanthorn.play.characters.meanwhile import merged_lines
from lanthorn.play.characters.new_skill import AddSkill
from lanthorn.play.fight.weapon_editing import WriteWeapon


@pytest.mark.parametrize(
    ("base", "typed", "now", "merged"),
    [
        ("ab", "abx", "abk", "abxk"),
        ("ab", "bax", "b", "bx"),
        ("ab", "b", "abk", "bk"),
        ("ab", "abx", "abx", "abx"),
        ("ab", "xb", "kb", "xbk"),
        ("aa", "a", "a", "a"),
        ("a", "ax", "aa", "axa"),
    ],
)
def test_lines_are_merged_with_what_came_meanwhile(base, typed, now, merged):
    assert merged_lines(base, typed, now) == list(merged)


def test_an_edit_keeps_the_gear_and_backstory_that_the_keeper_added_meanwhile(game):
    ada, base = game.ann.character, SheetDetails(gear=("Lamp", ""), backstory={"Traits": "Hums"})
    game.keeper.do(EditDetails(SheetDetails(gear=("Lamp", "Key"), backstory={"Traits": "Hums\nFears rats"}), ada))
    game.ann.do(EditDetails(SheetDetails(gear=("Lamp ", "Rope"), backstory={"Traits": "Sings"}), base=base))
    assert game.ann.sheet.gear == ("Lamp", "Rope", "Key")
    assert game.ann.sheet.backstory["Traits"] == "Sings\nFears rats"


def test_money_that_changed_meanwhile_is_replaced_only_knowingly(game):
    base = SheetDetails(cash=game.ann.sheet.cash)
    game.keeper.do(EditDetails(SheetDetails(cash="$500"), game.ann.character))
    with pytest.raises(Refusal, match=r"changed to “\$500”"):
        game.ann.do(EditDetails(SheetDetails(cash="$8"), base=base))
    game.ann.do(EditDetails(SheetDetails(cash="$498"), base=SheetDetails(cash="$500")))
    assert game.ann.sheet.cash == "$498"


def test_adding_a_skill_changes_none_that_is_there(game):
    game.ann.do(AddSkill("Art/Craft (Tattooing)", 60))
    game.ann.do(AddSkill("art/craft", 30))
    for name in ("Tattooing", "Art/Craft", "STR", " "):
        with pytest.raises(Refusal):
            game.ann.do(AddSkill(name, 10))
    assert (game.ann.sheet.skills["Art/Craft (Tattooing)"], game.ann.sheet.skills["Art/Craft"]) == (60, 30)


def test_a_player_switches_between_their_characters_and_outside_undo(game):
    ada, sailor = game.ann.character, game.npc("Sailor")
    game.keeper.do(AssignCharacter(sailor, game.ann.seat_id))
    assert game.ann.character == ada
    assert game.ann.do(SwitchCharacter(sailor)).label is None
    game.restart()
    game.ann.say("Aye.")
    assert game.bob.log[-1] == "Sailor: Aye."
    with pytest.raises(Refusal):
        game.ann.do(SwitchCharacter(game.bob.character))
    game.keeper.do(SetCondition("dead", character=sailor))
    assert game.ann.character == ada and sailor in game.ann.view["sheets"]


def test_a_weapon_that_changed_while_its_form_was_open_is_not_put_back(game):
    ada = game.ann.character
    game.ann.do(WriteWeapon("Cane", damage="1D6"))
    seen = {ada: game.ann.view["moments"][ada]["marks"]}
    game.keeper.do(WriteWeapon("Cane", damage="1D8", replaces="Cane", character=ada))
    with pytest.raises(Refusal, match="while this was open"):
        game.ann.do(WriteWeapon("Sword cane", damage="1D6", replaces="Cane", character=ada, seen=seen))
