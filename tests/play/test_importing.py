import json
from pathlib import Path

import pytest

from lanthorn.importers.reading import read_characters
from lanthorn.play.characters.details import SetCondition
from lanthorn.play.clock import WEEK, PassTime
from lanthorn.play.fight.attacks import Attack
from lanthorn.play.growth.marks import SkillMarks
from lanthorn.play.hack.debts import AddDebt, Debts
from lanthorn.play.hack.stress import GiveStress, Stress
from lanthorn.play.harm.wounds import CorrectWounds
from lanthorn.play.importing.feature import ExportCharacter, ImportCharacters, IncomingCharacter
from lanthorn.play.magic.casting import CastSpell
from lanthorn.play.magic.knowledge import MagicKnowledge
from lanthorn.play.magic.learning import LearnSpell
from lanthorn.play.magic.library import DefineSpell, DefineTome, Spell, Tome
from lanthorn.play.magic.tomes import ReadTome, StudyTome
from lanthorn.play.sanity.rolls import AskSanity
from lanthorn.refusal import Refusal
from lanthorn.rules.sheet import Sheet, Weapon
from lanthorn.rules.summary import summarise
from lanthorn.table import Character
from tests.round_trip import check_round_trips

IDA = "Ida Quill, age 52\nSTR 40 CON 50 SIZ 60 DEX 56 POW 70 EDU 90\nSkills: Library Use 80%, Listen 70%."
WARDENS = "WARDENS\n1 2\nSTR 65 50\nCON 60 45\nDEX 45 75\nDodge 30%"


def bring(text, role="investigator"):
    return ImportCharacters(
        tuple(
            IncomingCharacter(each.sheet, margins=each.margins) for each in read_characters(text.encode()).characters
        ),
        role,
    )


def test_a_creature_has_no_sanity_until_it_is_given_some(game):
    game.keeper.do(bring("WOLF\nSTR 65 CON 50 SIZ 40 DEX 65 POW 50", "npc"))
    wolf = game.state.all(Character)[-1].id
    assert game.sheet(wolf).san is None
    game.set(wolf, POW=60)
    assert game.sheet(wolf).san is None
    game.set(wolf, Sanity=30)
    assert game.sheet(wolf).san == 30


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


def carried(giver, taker, character=""):
    taker.do(bring(giver.ask(ExportCharacter(character)).json))
    return taker.character


def study_the_psalter(game):
    """Ada knows one spell, has read a tome that holds another, and is a week into studying it."""
    ada = game.ann.character
    for name, text in (("Call the Tide", "The sea comes in."), ("Drown the Bell", "Xyzzy")):
        game.keeper.do(DefineSpell(name, "1D6", "2", text=text))
    game.keeper.do(DefineTome("The Salt Psalter", san="0", weeks=3, spells="Drown the Bell"))
    (tide, _bell), (psalter,) = game.state.all(Spell), game.state.all(Tome)
    game.keeper.do(LearnSpell(tide.id, ada, "known"))
    game.keeper.do(ReadTome(psalter.id, ada))
    game.ann.answer("Roll", [1])
    game.keeper.do(StudyTome(psalter.id, ada))
    game.keeper.do(PassTime(1, "week"))


def test_spells_tomes_and_studies_travel_under_every_preset(any_game):
    study_the_psalter(any_game)
    assert any_game.state.find(MagicKnowledge, any_game.ann.character).studying
    check_round_trips(any_game.state, any_game.history)


def test_a_spell_is_cast_at_the_next_table_and_a_study_goes_on_by_its_clock(new_game):
    first, second = new_game(), new_game(investigators=False)
    study_the_psalter(first)
    second.keeper.do(DefineSpell("Call the Tide", text="The Keeper's own"))
    ada = carried(first.ann, second.ann)
    knowledge = second.state.find(MagicKnowledge, ada)
    assert list(knowledge.studying.values()) == [2 * WEEK]
    assert "The sea comes in." in second.ann.knowledge and "The Keeper's own" not in second.ann.knowledge
    before = second.ann.sheet.mp
    second.keeper.do(CastSpell(*knowledge.spells, ada, overrule=True), [3, 1])
    assert second.ann.sheet.mp == before - 3


def test_a_players_file_holds_nothing_that_is_hidden_from_them(game):
    study_the_psalter(game)
    game.npc("Ghoul")
    for creature in ("Ghoul", "Xyzzy"):
        game.keeper.do(AskSanity("1/1", (game.ann.character,), creature=creature))
        game.ann.answer("Roll", [5])
    own, keepers = (each.ask(ExportCharacter(game.ann.character)).json for each in (game.ann, game.keeper))
    assert json.loads(own)["mind"]["creatures"] == {"Ghoul": 1}
    assert ("Xyzzy" in own, keepers.count("Xyzzy")) == (False, 2)


def test_wounds_become_lost_hit_points_at_a_table_that_counts_those(new_game):
    first, second = new_game("hack", harm="wounds"), new_game("hack", harm="hit-points", investigators=False)
    first.keeper.do(CorrectWounds(first.ann.character, 1, 0))
    carried(first.ann, second.ann)
    assert second.ann.sheet.hp < first.ann.sheet.hp


def test_more_harm_than_can_be_typed_still_travels(new_game):
    game = new_game("hack", harm="wounds")
    game.keeper.do(SetCondition("dead", character=game.ann.character))
    game.keeper.do(CorrectWounds(game.ann.character, 1_000_000, 1))
    (imported,) = read_characters(game.ann.ask(ExportCharacter(game.ann.character)).json.encode()).characters
    assert imported.margins.body.wounds.harm == 2_000_001


def test_a_file_from_the_last_release_still_imports(new_game):
    game = new_game("hack", investigators=False)
    file = (Path(__file__).parents[1] / "importers/files/exported-by-0.1.0.json").read_text(encoding="utf-8")
    game.ann.do(bring(file))
    assert json.loads(game.ann.ask(ExportCharacter()).json) == json.loads(file)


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
