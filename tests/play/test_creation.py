import pytest

from lanthorn import Refusal
from lanthorn.play.creation.drafts import BeginDraft, ReviseDraft, RollForDraft, SuggestForDraft
from lanthorn.play.creation.finishing import AskApproval, FinishDraft, RandomCharacter
from lanthorn.play.creation.printing import ReadPlayersSheet
from lanthorn.play.creation.wizard_steps import PAGES
from lanthorn.play.parts import ShowsPictures
from lanthorn.play.sanity.rolls import AskSanity
from lanthorn.play.seats.commands import SetLanguage
from lanthorn.rules.creation.plan import Plan
from lanthorn.table import Character


def revise(person, **choices):
    person.do(ReviseDraft(Plan(**choices), tuple(choices)))


def wizard(person):
    return person.view["wizard"][person.seat_id]


def begin(person):
    """Everything that a 7th edition journalist must have, but for a Credit Rating."""
    person.do(BeginDraft())
    revise(person, name="  Ida   Quill ", occupation="Journalist", training={})
    person.do(RollForDraft("scores"), [4] * 24)
    person.do(RollForDraft("age"), [71, 5])


@pytest.fixture
def game(new_game):
    game = new_game(investigators=False)
    begin(game.ann)
    return game


def test_a_draft_survives_a_restart_and_becomes_the_players_investigator(game):
    revise(game.ann, training={"Credit Rating": 20, "History": 45}, interests={"history": 10, "language: welsh": 30})
    revise(game.ann, weapons=(".38 revolver",), gear="Camera\n\n Notebook", backstory={"Traits": "Nosy."})
    revise(game.ann, backstory={"Beliefs": "None."}, portrait="face")
    game.restart()
    game.ann.do(FinishDraft())
    sheet = game.ann.sheet
    assert (sheet.name, sheet.characteristics["EDU"], sheet.hp, sheet.san, sheet.luck) == ("Ida Quill", 75, 13, 60, 60)
    assert sheet.skills == {"Art/Craft (Photography)": 5, "Credit Rating": 20, "History": 60, "Language (welsh)": 31}
    assert (sheet.cash, sheet.gear, sheet.weapons[0].damage) == ("$40", ("Camera", "Notebook"), "1D10")
    assert sheet.backstory == {"Traits": "Nosy.", "Beliefs": "None."}
    assert game.bob.view["characters"][game.ann.character]["portrait"] == "face"
    assert "wizard" not in game.ann.view


def test_what_chance_writes_on_a_sheet_is_in_the_players_language(game):
    game.bob.do(SetLanguage("en-XA"))
    game.bob.do(RandomCharacter(occupation="Doctor"), [7])
    sheet = game.bob.sheet
    assert (sheet.occupation, sheet.gear[0]) == ("Doctor", "⟦Medical bag⟧")
    written = (sheet.pronouns, sheet.residence, sheet.cash, *sheet.backstory.values())
    assert all(text.startswith("⟦") for text in written)


def test_undoing_the_finish_gives_the_draft_back(game):
    revise(game.ann, training={"Credit Rating": 20})
    game.ann.do(FinishDraft())
    game.undo()
    assert (game.state.all(Character), wizard(game.ann)["name"]) == ([], "Ida Quill")


def test_a_draft_is_its_players_alone_but_the_keeper_sees_the_dice(game):
    revise(game.ann, portrait="face")
    game.ann.do(RollForDraft("scores", again=True), [6] * 24)
    assert "Ida" not in game.bob.knowledge + game.keeper.knowledge and "STR" not in str(game.bob.log)
    assert game.keeper.log[-1].startswith("Ann rolls again for a new investigator: STR 90, CON 90")
    showing = game.state.rules.each(ShowsPictures)
    assert [any(each.shows(game.state, who.seat, "face") for each in showing) for who in (game.ann, game.bob)] == [
        True,
        False,
    ]


def test_changing_ones_age_back_and_forth_rolls_nothing_afresh(game):
    revise(game.ann, age=45)
    game.ann.do(RollForDraft("age"), [1, 1])
    revise(game.ann, age=25)
    game.ann.do(RollForDraft("age"))
    revise(game.ann, training={"Credit Rating": 20})
    game.ann.do(FinishDraft())
    assert game.ann.sheet.characteristics["EDU"] == 75


def test_a_new_occupation_starts_its_points_afresh_at_the_least_credit_rating(game):
    revise(game.ann, training={"Credit Rating": 20}, step="training")
    revise(game.ann, occupation="Soldier")
    points = wizard(game.ann)["parts"][1]
    assert (points["budget"], sum(row["points"] for row in points["rows"])) == (270, 9)


def test_an_illegal_investigator_is_refused_with_the_reason_until_the_keeper_allows_it(game):
    with pytest.raises(Refusal, match="Credit Rating is 0, and this occupation needs 9 to 30"):
        game.ann.do(FinishDraft(overrule=True))
    game.ann.do(AskApproval())
    revise(game.ann, interests={"Cthulhu Mythos": 50})
    game.restart()
    assert game.ann.prompts == []
    assert game.keeper.prompts[0]["detail"] == "Credit Rating is 0, and this occupation needs 9 to 30."
    game.keeper.answer("Allow it")
    assert (game.ann.sheet.name, game.ann.sheet.skills) == ("Ida Quill", {"Art/Craft (Photography)": 5})


def test_the_keeper_can_send_an_investigator_back(game):
    game.ann.do(AskApproval())
    game.keeper.answer("Send it back", text="Pay the rent.")
    assert game.ann.log[-1] == "The Keeper sends Ida Quill back for changes: Pay the rent."
    assert not wizard(game.ann)["appealed"]


def test_the_keeper_overrules_a_breach_but_not_a_gap(game):
    game.keeper.do(BeginDraft())
    with pytest.raises(Refusal, match="Give your investigator a name"):
        game.keeper.do(FinishDraft(overrule=True))
    begin(game.keeper)
    game.keeper.do(FinishDraft(overrule=True))
    assert game.state.party()[0].player is None


def test_the_tables_cap_holds_starting_skills_down(new_game):
    game = new_game(investigators=False, skill_cap=75)
    begin(game.ann)
    revise(game.ann, training={"Credit Rating": 20, "History": 71})
    with pytest.raises(Refusal, match="History is 76, and may start no higher than 75"):
        game.ann.do(FinishDraft())


@pytest.mark.parametrize(
    ("choices", "reason"),
    [
        ({"occupation": "Wizard"}, "is not on the list"),
        ({"interests": {"str": 5}}, "STR is not a skill"),
        ({"picks": {"9": "Swim"}}, "no such place"),
    ],
)
def test_nonsense_is_refused_at_once(game, choices, reason):
    with pytest.raises(Refusal, match=reason):
        revise(game.ann, **choices)


def test_the_hack_is_guided_through_the_same_steps_with_real_dice(new_game):
    game = new_game("hack", investigators=False, typed_dice=True)
    game.ann.do(BeginDraft())
    game.ann.do(RollForDraft("scores", dice=(9, 9, 9, 5, 5, 5, 1, 1, 1, 4, 4, 4, 2, 3, 4)))
    revise(game.ann, name="Ida", age=70, occupation="Soldier", skill_order=("Dodge",), hobbies=("Teaching",))
    assert "age" not in wizard(game.ann)["steps"]
    game.ann.do(FinishDraft())
    sheet = game.ann.sheet
    assert sheet.characteristics == {"Fortitude": 42, "Dexterity": 30, "Psyche": 18, "Education": 27}
    assert (sheet.san, sheet.hp, sheet.luck, sheet.skills["Dodge"], sheet.skills["Teaching"]) == (60, 14, 45, 70, 30)


def test_every_step_can_be_drawn_empty_or_full(any_game):
    cy = any_game.join("Cy")
    cy.do(BeginDraft())
    for step in PAGES:
        revise(cy, step=step)
    assert wizard(cy)["flaws"][0]["text"] == "Give your investigator a name."
    cy.do(SuggestForDraft(), [7])
    for step in PAGES:
        revise(cy, step=step)
        assert wizard(cy)["parts"]
    assert wizard(cy)["flaws"] == []


def test_one_tap_gives_a_player_a_random_investigator_and_no_second(any_game):
    cy = any_game.join("Cy")
    cy.do(RandomCharacter(), [7])
    assert cy.sheet.layout == any_game.ann.sheet.layout
    with pytest.raises(Refusal, match="You are playing"):
        cy.do(RandomCharacter(), [8])


def test_the_keeper_makes_hidden_npcs_of_an_occupation_each_different(any_game):
    before = any_game.ann.knowledge
    any_game.keeper.tap("Random NPC", [7], occupation="Soldier", copies=3)
    soldiers = [each.sheet for each in any_game.state.all(Character) if not each.is_investigator]
    assert len({each.name for each in soldiers if each.occupation == "Soldier"}) == 3
    assert any_game.ann.knowledge == before


def test_an_npcs_skills_do_not_change_the_bases_of_new_investigators(game):
    game.npc("Keen", Listen=70)
    revise(game.ann, step="interests")
    assert next(row["base"] for row in wizard(game.ann)["parts"][0]["rows"] if row["name"] == "Listen") == 20


def test_the_keeper_prints_a_sheet_as_its_player_sees_it(new_game):
    game = new_game()
    game.keeper.do(AskSanity("1/1", (game.ann.character,), creature="Ghoul", dice=(5,)))
    game.ann.say("/blindroll .ra Listen", [5])
    for section, secret in (("sheets", "Ghoul"), ("marks", "✓")):
        assert secret in str(game.keeper.view[section][game.ann.character])
        assert secret not in str(game.keeper.ask(ReadPlayersSheet(game.ann.character)))


def test_a_modern_occupation_is_offered_in_the_modern_day_alone(game):
    revise(game.ann, step="occupation")
    assert "Hacker" not in str(wizard(game.ann))
    revise(game.ann, occupation="Hacker")
    with pytest.raises(Refusal, match="of the modern day"):
        game.ann.do(FinishDraft())
    revise(game.ann, era="modern")
    game.ann.do(FinishDraft())
    assert (game.ann.sheet.occupation, game.ann.sheet.skills["Credit Rating"]) == ("Hacker", 10)
