"""NPCs who are known as something else, people with no sheet, and NPCs left to chance."""

import pytest

from lanthorn.play.characters.details import SetPortrait
from lanthorn.play.characters.handing import AssignCharacter
from lanthorn.play.characters.masks import MaskCharacter, UnmaskCharacter
from lanthorn.play.characters.roster import CopyCharacter, NewCharacter, ShowCharacter
from lanthorn.play.importing.feature import ExportCharacter
from lanthorn.play.parts import ShowsPictures
from lanthorn.play.sanity.rolls import AskSanity
from lanthorn.play.seventh.exposure import exposure_of
from lanthorn.play.talk import Speak
from lanthorn.refusal import Refusal
from lanthorn.rules.disguise import reworded, rewording
from lanthorn.rules.fight.fighter import Guns
from lanthorn.rules.sheet import Sheet, Weapon
from lanthorn.table import Character


def npcs(game):
    return [each for each in game.state.all(Character) if not each.is_investigator]


def arm(game, npc, name, **values):
    weapon = {"type": "write-weapon", "name": name, "skill": "Brawl", "damage": "1d6", "character": npc}
    game.keeper.press({"command": weapon | values})


def may_fetch(game, person, picture):
    return any(each.shows(game.state, person.seat, picture) for each in game.state.rules.each(ShowsPictures))


@pytest.fixture
def ghoul(game):
    """Known to the players as the thing."""
    npc = game.npc("Ghoul", shown=False)
    arm(game, npc, "Ghoul claws")
    game.keeper.do(SetPortrait("snout", npc))
    game.keeper.tap("Mask their name", on=npc, known_as="The thing")
    game.keeper.do(ShowCharacter(npc))
    return npc


def test_players_know_a_masked_npc_by_its_alias_until_it_is_revealed_and_undo_masks_it_again(game, ghoul):
    game.keeper.say("/as Ghoul Come down.")
    game.keeper.say(".ra Listen @Ghoul", [5])
    assert game.ann.log[-3:-1] == ["The thing enters the story.", "The thing: Come down."]
    assert "Ghoul" not in game.ann.knowledge and not may_fetch(game, game.ann, "snout")
    assert game.keeper.view["masks"] == {ghoul: {"name": "Ghoul"}}
    with pytest.raises(Refusal, match="No character here is called"):
        game.ann.say("/attack @Ghoul")

    game.keeper.tap("Reveal who it is", on=ghoul)
    assert game.ann.log[-1] == "The thing turns out to be Ghoul."
    assert game.ann.view["characters"][ghoul]["name"] == "Ghoul" and may_fetch(game, game.ann, "snout")
    assert game.sheet(ghoul).weapons[0].name == "Ghoul claws"
    game.undo()
    assert "Ghoul" not in game.ann.knowledge


def test_the_true_name_is_taken_out_of_weapons_written_before_or_after_the_mask(game, ghoul):
    arm(game, ghoul, "The ghoul’s pistol", skill="Handgun", ranges="10", capacity=6, loaded=2)
    assert [each.name for each in game.sheet(ghoul).weapons] == ["Claws", "The pistol"]
    game.keeper.do(UnmaskCharacter(ghoul))
    assert [each.name for each in game.sheet(ghoul).weapons] == ["Ghoul claws", "The ghoul’s pistol"]
    assert game.state.find(Guns, ghoul).rounds_in(game.sheet(ghoul).weapons[1]) == 2


@pytest.mark.parametrize(
    ("name", "text", "left"),
    [
        ("Deep One 2", "Claws of the Deep Ones", "Claws"),
        ("Walt Haskell", "Haskell's shotgun", "Shotgun"),
        ("食尸鬼", "食尸鬼的利爪", "利爪"),
        ("Ghoul", "Ghoul bite", "Bite 2"),
        ("Ghoul", "Ghoul", "?"),
        ("The Knife Man", "Small knife", "Small knife"),
        ("Rat", "Rattle", "Rattle"),
        ("Shoggoth", "Shoggothic ooze", "Ooze"),
        ("Ghul", "Scharfe Ghulklauen", "Scharfe"),
        ("Гуль", "Когти гуля", "Когти"),
        ("Grey Ghoul", "Grey ghoul teeth", "Grey teeth"),
    ],
)
def test_a_text_loses_the_true_name_and_gets_it_back(name, text, left):
    sheet = Sheet("A grey shape", weapons=(Weapon(text, "Brawl", "1"), Weapon("Bite", "Brawl", "1")))
    changes = rewording(sheet, name)
    assert reworded(sheet, changes).weapons[0].name == left
    assert reworded(reworded(sheet, changes), {new: old for old, new in changes.items()}) == sheet


def test_an_attack_that_waits_under_a_telltale_weapon_must_be_settled_before_the_mask(game):
    npc = game.npc("Ghoul", shown=False)
    arm(game, npc, "Ghoul claws")
    game.keeper.press({"command": {"type": "say", "text": "/attack @Ada", "character": npc}})
    with pytest.raises(Refusal, match="Settle Ghoul’s attack first"):
        game.keeper.do(MaskCharacter(npc, "The thing"))


def test_copies_are_masked_alike_and_numbered_apart_from_those_who_go_by_the_true_name(game, ghoul):
    game.keeper.do(CopyCharacter(ghoul, 2))
    game.keeper.do(NewCharacter("Ghoul", "npc", shown=True))
    assert [each.name for each in npcs(game)] == ["The thing", "The thing 2", "The thing 3", "Ghoul"]
    assert not may_fetch(game, game.ann, "snout")
    game.keeper.do(UnmaskCharacter(ghoul, kin=True))
    assert [each.name for each in npcs(game)] == ["Ghoul 2", "Ghoul 3", "Ghoul 4", "Ghoul"]
    assert [each.portrait for each in npcs(game)] == ["snout"] * 3 + [None]


def test_a_number_that_has_been_taken_meanwhile_is_replaced_at_the_reveal(game):
    game.keeper.do(NewCharacter("Ghoul", "npc", 2))
    game.keeper.do(MaskCharacter(npcs(game)[1].id, "The thing"))
    game.npc("Ghoul")
    game.keeper.do(UnmaskCharacter(npcs(game)[1].id))
    assert [each.name for each in npcs(game)] == ["Ghoul", "Ghoul 3", "Ghoul 2"]


def test_a_change_of_true_name_lets_out_neither_the_old_one_nor_the_new(game, ghoul):
    arm(game, ghoul, "Ghoul Pickman’s brush")
    game.keeper.do(MaskCharacter(ghoul, "A dog", "Pickman"))
    game.keeper.do(CopyCharacter(ghoul))
    assert [[weapon.name for weapon in each.sheet.weapons] for each in npcs(game)] == [["Claws", "Brush"]] * 2
    assert npcs(game)[1].unmasked.sheet.weapons[1].name == "Ghoul Pickman’s brush"


def test_a_mask_is_changed_for_all_of_a_kind_and_is_never_the_true_name(game, ghoul):
    game.keeper.do(CopyCharacter(ghoul))
    game.keeper.tap("Change the mask", on=ghoul, known_as="A dog")
    assert [(each.name, each.unmasked.name) for each in npcs(game)] == [("A dog", "Ghoul"), ("A dog 2", "Ghoul")]
    for command in (MaskCharacter(ghoul, " ghoul"), MaskCharacter(ghoul, " "), MaskCharacter(game.ann.character, "X")):
        with pytest.raises(Refusal):
            game.keeper.do(command)


def test_sanity_lost_to_a_masked_creature_is_put_down_to_its_kind_only_when_it_is_revealed(new_game):
    game = new_game("seventh")
    game.npc("Ghoul")
    game.keeper.do(NewCharacter("Ghoul", "npc", shown=True, known_as="The thing"))
    known, thing = npcs(game)
    game.keeper.do(ShowCharacter(known.id, False))
    game.keeper.do(AskSanity("0/2", (game.ann.character,), creature="Ghoul", dice=(90,)))
    game.keeper.do(ShowCharacter(known.id))
    assert "Ghoul" not in game.ann.ask(ExportCharacter()).json
    game.keeper.do(UnmaskCharacter(thing.id))
    assert exposure_of(game.state, game.state.find(Character, game.ann.character)).creatures == {"Ghoul": 2}


def test_a_masked_npc_is_lent_and_exported_under_its_alias(game, ghoul):
    game.keeper.do(AssignCharacter(ghoul, game.ann.seat_id))
    assert "Ghoul" not in game.ann.knowledge + str(game.ann.ask(ExportCharacter(ghoul)))
    assert "Ghoul claws" in game.keeper.ask(ExportCharacter(ghoul)).json


def test_somebody_with_no_sheet_speaks_and_gets_one_later(game):
    game.keeper.say('/as "Mabel Wey" We are closed.')
    game.keeper.say("/as mabel wey: Go away.")
    game.keeper.press({"command": {"type": "say", "text": "/me bolts the door", "extra": "Mabel Wey"}})
    assert game.ann.log[-3:] == ["Mabel Wey: We are closed.", "Mabel Wey: Go away.", "Mabel Wey bolts the door"]
    assert not npcs(game) and "extras" not in game.ann.view

    (extra,) = game.keeper.view["extras"].values()
    game.keeper.press(extra["give_sheet"], [7], occupation="Shopkeeper")
    assert [(each.name, each.sheet.occupation, each.shown) for each in npcs(game)] == [
        ("Mabel Wey", "Shopkeeper", True)
    ]
    assert "extras" not in game.keeper.view
    game.undo()
    game.keeper.press(extra["forget"])
    assert "extras" not in game.keeper.view


def test_only_the_keeper_invents_a_speaker_and_only_in_quotes(game):
    with pytest.raises(Refusal, match="put the name in quotes"):
        game.keeper.say("/as Mabel Hello.")
    for line in ('/as "" Hello.', '/as "Mabel"', f'/as "{"M" * 81}" Hello.'):
        with pytest.raises(Refusal):
            game.keeper.say(line)
    with pytest.raises(Refusal, match="No character here"):
        game.ann.say('/as "Mabel" Hello.')
    with pytest.raises(Refusal, match="Only the Keeper"):
        game.join("Cat").do(Speak("Hello.", extra="Mabel"))


@pytest.mark.parametrize("job", ["Shopkeeper", "Constable", "Farmer", "Cultist"])
def test_a_random_npc_has_a_job_a_look_and_a_manner_that_only_the_keeper_is_told(game, job):
    game.keeper.tap("Random NPC", [7], occupation=job, shown=True)
    (npc,) = npcs(game)
    look, manner = npc.sheet.backstory.values()
    assert game.keeper.log[-1] == f"{npc.name}: {job}. {look} {manner}"
    assert not any(each in game.ann.knowledge for each in (job, look, manner))
