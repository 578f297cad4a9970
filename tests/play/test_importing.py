import pytest

from lanthorn.importers.reading import read_characters
from lanthorn.play.fight.attacks import Attack
from lanthorn.play.growth.marks import SkillMarks
from lanthorn.play.hack.credit import AddDebt, Debts
from lanthorn.play.hack.stress import GiveStress, Stress
from lanthorn.play.importing import ExportCharacter, ImportCharacters, IncomingCharacter
from lanthorn.refusal import Refusal
from lanthorn.rules.sheet import Sheet, Weapon
from lanthorn.rules.summary import summarise
from lanthorn.table import Character

IDA = "Ida Quill, age 52\nSTR 40 CON 50 SIZ 60 DEX 56 POW 70 EDU 90\nSkills: Library Use 80%, Listen 70%."
WARDENS = "WARDENS\n1 2\nSTR 65 50\nCON 60 45\nDEX 45 75\nDodge 30%"


def bring(text, role="investigator"):
    return ImportCharacters(
        tuple(
            IncomingCharacter(each.sheet, margins=each.margins) for each in read_characters(text.encode()).characters
        ),
        role,
    )


def test_a_player_imports_the_investigator_that_they_play(game):
    cy = game.join("Cy")
    cy.do(bring(IDA))
    assert (cy.sheet.name, cy.sheet.skills["Library Use"]) == ("Ida Quill", 80)
    assert "Cy plays Ida Quill." in game.ann.log


def test_at_a_hack_table_an_investigator_is_converted_and_an_npc_is_not(new_game):
    game = new_game("hack")
    cy = game.join("Cy")
    cy.do(bring(IDA))
    game.keeper.do(bring(IDA, "npc"))
    assert cy.sheet.characteristics == {"Fortitude": 25, "Dexterity": 28, "Psyche": 35, "Education": 45}
    assert game.state.all(Character)[-1].sheet.characteristics["EDU"] == 90


def test_a_group_of_npcs_comes_in_unseen_and_one_undo_takes_it_out(game):
    game.keeper.do(bring(WARDENS, "npc"))
    assert [each.name for each in game.state.all(Character)[2:]] == ["WARDENS 1", "WARDENS 2"]
    assert "WARDENS" not in game.ann.knowledge
    game.undo()
    assert len(game.state.all(Character)) == 2


def test_an_import_leaves_other_characters_at_their_base(game):
    game.keeper.do(bring(IDA, "npc"))
    assert summarise(game.sheet(game.npc("Porter"))).skills["Listen"] == 20


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (bring(IDA, "npc"), "Only the Keeper"),
        (bring(WARDENS), "Choose one"),
        (ImportCharacters((IncomingCharacter(Sheet("Odd", hp=-1)),)), "not between 0"),
        (
            ImportCharacters((IncomingCharacter(Sheet("Odd", weapons=(Weapon("Ray", "Throw", "1/0"),))),)),
            "not a formula",
        ),
    ],
)
def test_a_player_is_refused_anything_but_one_sound_investigator(game, command, cause):
    with pytest.raises(Refusal, match=cause):
        game.join("Cy").do(command)


def test_an_export_comes_back_whole_at_another_table(new_game):
    first, second = new_game(), new_game(investigators=False)
    exported = first.ann.ask(ExportCharacter())
    second.ann.do(bring(exported.json))
    second.bob.do(bring(exported.st))
    assert second.ann.sheet == first.ann.sheet
    assert second.bob.sheet.skills == first.ann.sheet.skills


def test_stress_dice_and_debts_travel_with_a_hack_investigator(new_game):
    first, second = new_game("hack"), new_game("hack", investigators=False)
    for die in (8, 4):
        first.keeper.do(GiveStress(die))
    first.keeper.do(AddDebt(first.ann.character, "A motor car", 6))
    second.ann.do(bring(first.ann.ask(ExportCharacter()).json))
    assert second.ann.sheet == first.ann.sheet
    assert second.state.find(Stress, second.ann.character).pool == (4, 8)
    (loan,) = second.state.find(Debts, second.ann.character).loans
    assert (loan.die, loan.item) == (6, "A motor car")


def test_ticks_travel_but_not_one_from_a_blind_roll(new_game):
    first, second = new_game("seventh"), new_game("seventh", investigators=False)
    first.ann.say(".ra Listen", [9])
    first.ann.say("/blindroll Psychology", [9])
    second.ann.do(bring(first.ann.ask(ExportCharacter()).json))
    assert [mark.skill for mark in second.state.find(SkillMarks, second.ann.character).marks] == ["Listen"]


def test_an_imported_gun_is_fired_in_a_fight(new_game):
    game = new_game("seventh")
    game.keeper.do(bring(f"{IDA}\n.38 revolver 50% (25/10), damage 1D10", "npc"))
    ida = game.state.all(Character)[-1]
    game.keeper.do(Attack(game.bob.character, ".38 revolver", ida.id, overrule=True))
    before = game.bob.sheet.hp
    game.bob.answer("Stay put", [40, 3])
    assert game.bob.sheet.hp == before - 3


def test_a_player_exports_no_sheet_but_their_own(game):
    for character in (game.bob.character, game.npc("Porter")):
        with pytest.raises(Refusal):
            game.ann.ask(ExportCharacter(character))
