import pytest

from lanthorn.importers.reading import read_characters
from lanthorn.play.clock import PassTime
from lanthorn.play.fight.rounds import StartFight
from lanthorn.play.importing.feature import ExportCharacter
from lanthorn.play.magic.casting import CastSpell
from lanthorn.play.magic.learning import LearnSpell
from lanthorn.play.magic.library import Spell, Tome
from lanthorn.play.magic.tomes import StudyTome
from lanthorn.play.pulp.insane_talents import GrantInsaneTalent
from lanthorn.play.sanity.rolls import AskSanity
from lanthorn.refusal import Refusal


def test_sixteen_luck_turns_a_loss_of_eight_into_four_before_any_int_roll(pulp):
    pulp.ann.say(".sc 8/8", [10])
    assert pulp.ann.sheet.san == 50
    pulp.restart()
    pulp.ann.answer("Halve the loss: 16 Luck")
    assert (pulp.ann.sheet.san, pulp.ann.sheet.luck, pulp.ann.prompts) == (46, 44, [])


def test_a_loss_that_waits_is_taken_in_full_when_the_keeper_moves_on(pulp):
    pulp.ann.say(".sc 8/8", [10])
    with pytest.raises(Refusal, match="about to lose 8"):
        pulp.keeper.do(PassTime())
    pulp.keeper.do(PassTime(overrule=True), [99])
    assert pulp.ann.sheet.san == 42


def test_a_small_loss_is_taken_at_once_and_can_be_bought_back_until_time_passes(pulp):
    pulp.ann.say(".sc 3/3", [10])
    assert pulp.ann.sheet.san == 47
    pulp.ann.answer("Halve the loss: 6 Luck")
    assert (pulp.ann.sheet.san, pulp.ann.sheet.luck) == (49, 54)
    assert "1 lost today" in str(pulp.ann.view["sheets"])
    pulp.ann.say(".sc 3/3", [10])
    pulp.keeper.do(PassTime())
    assert not pulp.ann.prompts


def test_a_blind_loss_offers_nothing(pulp):
    pulp.keeper.do(AskSanity("3/3", (pulp.ann.character,), secrecy="blind"))
    pulp.ann.answer("Roll", [10])
    assert (pulp.ann.sheet.san, pulp.ann.prompts) == (47, [])


def test_the_resilient_pay_a_point_for_a_point(pulp, give):
    give(pulp.ann.character, "Resilient")
    pulp.ann.say(".sc 8/8", [10])
    with pytest.raises(Refusal, match="from 1 to 8"):
        pulp.ann.answer("Buy off a part", number=9)
    pulp.ann.answer("Buy off a part", number=5)
    assert (pulp.ann.sheet.san, pulp.ann.sheet.luck) == (47, 55)


@pytest.mark.parametrize(
    ("talent", "trait"),
    [("Keen Vision", "Spot Hidden"), ("Endurance", "CON"), ("Linguist", "Portuguese"), ("Photographic Memory", "Know")],
)
def test_a_talents_die_is_thrown_unasked_and_named(pulp, give, talent, trait):
    give(pulp.ann.character, talent)
    pulp.ann.say(f".ra {trait}", [92, 12])
    assert talent in pulp.bob.log[-1]


def test_sharp_wits_help_int_and_not_idea(pulp, give):
    give(pulp.ann.character, "Sharp Witted")
    pulp.ann.say(".ra INT", [92, 12])
    pulp.ann.say(".ra Idea", [12])
    assert ["Sharp Witted" in line for line in pulp.ann.log[-2:]] == [True, False]


def test_master_of_disguise_is_offered_beside_the_request_and_lasts_one_roll(pulp):
    pulp.keeper.tap("Ask for a roll", trait="Disguise", characters=[pulp.ann.character])
    pulp.ann.answer("Master of Disguise: 10 Luck")
    pulp.ann.answer("Roll", [92, 12])
    pulp.ann.say(".ra Disguise", [12])
    assert pulp.ann.sheet.luck == 50


def test_the_offer_of_a_die_lapses_with_the_roll(pulp):
    pulp.keeper.tap("Ask for a roll", trait="Disguise", characters=[pulp.ann.character])
    pulp.ann.answer("Roll", [1])
    assert not pulp.ann.prompts


def test_a_player_cannot_take_more_talents_than_the_level_allows(pulp):
    with pytest.raises(Refusal, match="2 talents at most"):
        pulp.ann.tap("Add a talent", talent="Alert")
    pulp.ann.tap("Remove a talent", talent="Resourceful")
    pulp.ann.tap("Add a talent", [4], talent="Miscellaneous")
    assert (pulp.ann.sheet.pulp.talents[1], pulp.ann.sheet.skills["Cthulhu Mythos"]) == ("Mythos Knowledge", 10)


def test_the_cold_blooded_are_hardened_however_they_came_to_be(pulp):
    with pytest.raises(Refusal, match="2 talents at most"):
        pulp.ann.tap("Choose an archetype", archetype="Cold Blooded")
    pulp.ann.tap("Remove a talent", talent="Resourceful")
    pulp.ann.tap("Choose an archetype", archetype="Cold Blooded")
    assert pulp.ann.sheet.pulp.talents == ("Master of Disguise", "Hardened")


@pytest.fixture
def psychic(pulp, give):
    give(pulp.ann.character, "Psychic Power", skill="Clairvoyance")
    pulp.set(pulp.ann.character, Clairvoyance=60)
    return pulp.ann


def test_a_pushed_clairvoyance_costs_five_more_and_lasts_1d6_rounds(psychic):
    psychic.say(".ra Clairvoyance", [70])
    psychic.answer("Push", [20, 2, 4])
    assert psychic.sheet.mp == 10 - 3 - 5
    assert psychic.log[-1].startswith("Ada Marsh’s Clairvoyance works, for 4 rounds")


def test_a_psychic_skill_can_be_typed_in_another_language(psychic):
    psychic.say("/r Hellsehen", [10, 1, 2])
    assert psychic.log[-1] == "Ada Marsh’s Clairvoyance works, for 2 rounds: 1D6 = 2"


def test_a_psychic_roll_is_hard_in_a_fight_and_paid_for_on_a_failure(pulp, psychic):
    pulp.keeper.tap("The cost of Clairvoyance", on=psychic.character, cost="3")
    pulp.keeper.do(StartFight((pulp.npc("Thug"),)))
    psychic.say(".ra Clairvoyance", [40])
    psychic.answer("Let it stand")
    assert psychic.sheet.mp == 7


@pytest.mark.parametrize(("dice", "hp", "conditions"), [([10, 3], 17, ()), ([100], 22, ("unconscious",))])
def test_short_of_magic_points_con_decides(pulp, psychic, dice, hp, conditions):
    pulp.set(psychic.character, MP=2)
    psychic.say(".ra Clairvoyance", [10, 6])
    psychic.answer("Roll", dice)
    assert (psychic.sheet.mp, psychic.sheet.hp, psychic.sheet.conditions) == (0, hp, conditions)
    assert any("works" in line for line in psychic.log) == (not conditions)


def test_an_insane_talent_comes_in_madness_and_costs_sanity_once_sane(pulp):
    ada = pulp.ann.character
    with pytest.raises(Refusal, match="only during"):
        pulp.keeper.do(GrantInsaneTalent(ada))
    pulp.keeper.do(GrantInsaneTalent(ada, overrule=True), [16])
    pulp.ann.tap("Insane hearing: 1D4 Sanity", [2])
    pulp.ann.say(".ra Listen", [92, 82])
    pulp.ann.say("/stand")
    assert pulp.ann.sheet.san == 48
    assert pulp.keeper.log[-1] == "Insane hearing turns on Ada Marsh. The Keeper says how."
    pulp.ann.say(".ra Listen", [12])


def test_a_hero_is_exported_and_imported_whole(pulp, psychic):
    pulp.keeper.do(GrantInsaneTalent(psychic.character, "Insane vision", overrule=True))
    pulp.keeper.tap("The cost of Clairvoyance", on=psychic.character, cost="3")
    (imported,) = read_characters(psychic.ask(ExportCharacter()).json.encode()).characters
    assert (imported.sheet, imported.unread) == (psychic.sheet, ())


@pytest.mark.parametrize(("talent", "is_spell"), [("Quick Study", False), ("Arcane Insight", True)])
def test_a_talent_halves_its_own_kind_of_study(pulp, give, talent, is_spell):
    give(pulp.ann.character, talent)
    pulp.keeper.press({"command": {"type": "define-spell", "name": "Ward"}})
    pulp.keeper.press({"command": {"type": "define-tome", "name": "Book", "weeks": 8}})
    (spell,), (tome,), ada = pulp.state.all(Spell), pulp.state.all(Tome), pulp.ann.character
    pulp.keeper.do(LearnSpell(spell.id, ada), [4, 4])
    pulp.keeper.do(StudyTome(tome.id, ada, overrule=True))
    assert ["4 weeks" in line for line in pulp.ann.log[-2:]] == [is_spell, not is_spell]


def test_arcane_insight_helps_a_first_casting(pulp, give):
    give(pulp.ann.character, "Arcane Insight")
    pulp.keeper.press({"command": {"type": "define-spell", "name": "Ward"}})
    (spell,) = pulp.state.all(Spell)
    pulp.keeper.do(LearnSpell(spell.id, pulp.ann.character, "known"))
    pulp.ann.do(CastSpell(spell.id), [92, 12])
    assert pulp.ann.log[-1] == "Ward takes effect."
