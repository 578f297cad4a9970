import pytest

from lanthorn import Refusal
from lanthorn.play.clock import PassTime
from lanthorn.play.fight.rounds import StartFight
from lanthorn.play.hack.stress import stress_of
from lanthorn.play.magic.casting import CastSpell
from lanthorn.play.magic.learning import LearnSpell
from lanthorn.play.magic.library import DefineSpell, DefineTome, RemoveSpellOrTome, Spell, Tome
from lanthorn.play.magic.points import SpendMagic
from lanthorn.play.magic.tomes import ReadTome, StudyTome
from lanthorn.play.sanity.rolls import AskSanity

openly_and_blind = pytest.mark.parametrize("secrecy", ["public", "blind"])


@pytest.fixture
def game(game):
    game.set(game.ann.character, SAN=60, POW=60, MP=12, INT=60, Luck=0, **{"Language (Latin)": 50})
    return game


def define(game, *, known=True, **costs):
    game.keeper.do(DefineSpell("Call the Tide", **costs))
    spell = game.state.all(Spell)[-1].id
    if known:
        game.keeper.do(LearnSpell(spell, game.ann.character, "known"))
    return spell


def shelve(game, **more):
    game.keeper.do(DefineTome("The Salt Psalter", "Latin", "1D4", initial=2, full=5, rating=18, weeks=3, **more))
    return game.state.all(Tome)[-1].id


def mythos(person):
    return person.sheet.skills.get("Cthulhu Mythos", 0)


def test_overspending_costs_hit_points_and_magic_returns_by_the_hour(any_game):
    game, before = any_game, any_game.ann.sheet
    game.ann.tap("Spend magic points", amount=str(before.mp + 2))
    assert (game.ann.sheet.mp, game.ann.sheet.hp) == (0, before.hp - 2)
    game.keeper.do(PassTime(3))
    assert game.ann.sheet.mp == 3
    game.keeper.do(PassTime(20))
    assert game.ann.sheet.mp == before.mp


@pytest.mark.parametrize(("power", "returned"), [(100, 1), (101, 2), (201, 3)])
def test_great_power_returns_faster(game, power, returned):
    sorcerer = game.npc("Sorcerer", POW=power, MP=0)
    game.keeper.do(PassTime(1))
    assert game.sheet(sorcerer).mp == returned
    assert "magic point" not in " ".join(game.ann.log)


def test_a_hack_table_can_do_without_magic_points(new_game):
    game = new_game("hack", magic_points=False)
    assert "MP" not in [each["name"] for each in game.ann.view["sheets"][game.ann.character]["vitals"]]
    with pytest.raises(Refusal, match="no place in the rules"):
        game.ann.do(SpendMagic("1"))
    before = game.ann.sheet
    game.ann.do(CastSpell(define(game, mp="50", san="1D6")), [2])
    assert game.ann.sheet == before
    assert "Ada Marsh takes d6 stress · Call the Tide" in game.ann.log


@openly_and_blind
def test_a_price_in_sanity_is_no_failed_roll(game, secrecy):
    game.ann.do(CastSpell(define(game, san="3"), secrecy=secrecy), [30])
    assert game.ann.sheet.san == 57
    assert game.keeper.prompts == []


@openly_and_blind
def test_a_casting_that_is_taken_back_costs_nothing_and_leaves_the_formula(game, secrecy):
    spell = define(game, mp="1D6+2")
    game.ann.do(CastSpell(spell, secrecy=secrecy), [4, 30])
    assert (game.ann.sheet.mp, game.state.find(Spell, spell).mp) == (6, "1D6+2")
    game.undo()
    assert (game.ann.sheet.mp, game.state.find(Spell, spell).mp) == (12, "1D6+2")


def test_only_the_first_casting_takes_a_hard_pow_roll(game):
    define(game, mp="2")
    game.ann.tap("Cast Call the Tide", [31])
    game.ann.answer("Let it stand")
    assert game.bob.log[-1] == "Call the Tide does not come. The price is paid."
    game.ann.tap("Cast Call the Tide", [30])
    game.ann.tap("Cast Call the Tide")
    assert (game.bob.log[-1], game.ann.sheet.mp) == ("Call the Tide takes effect.", 6)


def test_pushing_a_casting_pays_again(game):
    game.ann.do(CastSpell(define(game, mp="2", san="1")), [31])
    assert "another try pays again" in game.ann.prompts[0]["detail"]
    game.ann.answer("Push", [30])
    assert (game.ann.sheet.mp, game.ann.sheet.san) == (8, 58)


def test_a_failed_push_works_at_a_terrible_price(game):
    hp = game.ann.sheet.hp
    game.ann.do(CastSpell(define(game, mp="3", san="1")), [31])
    game.ann.answer("Push", [31, 3, 1])
    assert (game.ann.sheet.mp, game.ann.sheet.hp, game.ann.sheet.san) == (0, hp - 3, 55)
    assert "at 3 × its cost. Every flame" in " ".join(game.bob.log)
    assert game.bob.log[-1] == "Call the Tide takes effect."


def test_pow_is_lost_for_good_and_takes_magic_points_with_it(game):
    game.ann.do(CastSpell(define(game, power="10")), [25])
    assert (game.ann.sheet.characteristics["POW"], game.ann.sheet.mp) == (50, 10)


def test_an_npc_casts_without_a_roll_and_players_learn_nothing_of_the_spell(game):
    spell, cultist = define(game, known=False, mp="4"), game.npc("Cultist")
    game.keeper.do(CastSpell(spell, cultist))
    assert game.sheet(cultist).mp == 6
    assert "Tide" not in game.ann.knowledge
    for command in (CastSpell(spell), LearnSpell(spell), LearnSpell(spell, way="known")):
        with pytest.raises(Refusal, match="no longer at the table"):
            game.ann.do(command)


def test_a_teacher_takes_days_and_then_a_hard_int_roll_that_can_be_pushed(game):
    game.keeper.do(LearnSpell(define(game, known=False), game.ann.character, "teacher"), [3])
    game.keeper.do(PassTime(2, "day"))
    assert "At work on Call the Tide: 1 day to go." in game.ann.knowledge
    game.keeper.do(PassTime(1, "day"))
    game.ann.answer("Roll", [31])
    game.ann.answer("Push", [30])
    assert game.ann.log[-1] == "Ada Marsh learns the spell Call the Tide."


@openly_and_blind
def test_a_first_reading_takes_a_language_roll_and_no_sanity_roll(game, secrecy):
    game.keeper.do(ReadTome(shelve(game), game.ann.character, secrecy=secrecy))
    assert game.ann.prompts[0]["title"] == "Roll Language (Latin)"
    game.ann.answer("Roll", [50, 3])
    assert (mythos(game.ann), game.ann.sheet.san) == (2, 57)


def test_a_language_that_one_lacks_is_read_at_its_base(game):
    game.keeper.do(ReadTome(shelve(game), game.bob.character, secrecy="blind", dice=(2,)))
    assert "Language (Latin) 1 = 2" in game.keeper.log[-2]
    assert game.keeper.log[-1] == "Sal Brandt can make nothing of The Salt Psalter."


def test_english_is_a_reader_s_own_language_unless_the_sheet_lists_it(game):
    game.keeper.do(DefineTome("A Parson’s Diary", "English"))
    game.set(game.bob.character, **{"Language (English)": 30})
    for person in (game.ann, game.bob):
        game.keeper.do(ReadTome(game.state.all(Tome)[0].id, person.character))
    assert [each["title"] for each in game.keeper.prompts] == ["Roll Language (Own)", "Roll Language (English)"]


def test_at_a_hack_table_a_second_try_at_a_spell_costs_stress_and_its_price_again(new_game):
    game = new_game("hack")
    game.ann.do(CastSpell(define(game, mp="1", san="1D4")), [60])
    game.ann.answer("Roll again", [5])
    assert stress_of(game.state, game.state.investigator_of(game.ann.seat)).pool == (2, 4, 4)
    assert game.bob.log[-1] == "Call the Tide takes effect."


@openly_and_blind
@pytest.mark.parametrize(("before", "after"), [(10, 15), (20, 22)])
def test_a_full_study_teaches_less_to_one_who_knows_as_much_as_the_tome(game, secrecy, before, after):
    game.keeper.do(ReadTome(shelve(game), game.ann.character, secrecy=secrecy, dice=(50, 1)))
    game.set(game.ann.character, Cthulhu_Mythos=before)
    game.ann.tap("Study The Salt Psalter")
    game.keeper.do(PassTime(3, "week"), [2])
    assert (mythos(game.ann), game.ann.sheet.san) == (after, 57)


def test_a_study_ticks_the_language_opens_the_tome_to_questions_and_doubles_the_next(game):
    game.keeper.do(StudyTome(shelve(game), game.ann.character, overrule=True))
    game.keeper.do(PassTime(3, "week"), [2])
    assert list(game.ann.view["marks"][game.ann.character]["skills"]) == ["Language (Latin)"]
    game.ann.tap("Consult", [3, 18])
    assert game.ann.log[-1].endswith("3 hours of searching The Salt Psalter: Mythos rating 18 = 18, Regular success")
    game.ann.tap("Study")
    assert game.ann.log[-1].endswith("It will take 6 weeks.")


def test_a_player_learns_a_spell_from_a_tome_that_they_have_read(game):
    spell = define(game, known=False)
    game.keeper.do(ReadTome(shelve(game, spells="call the tide"), game.ann.character, dice=(50, 1)))
    game.ann.tap("Learn Call the Tide", [1, 2])
    assert game.ann.log[-1].endswith("It will take 3 weeks.")
    game.keeper.do(RemoveSpellOrTome(spell))
    game.ann.tap("Study")
    game.keeper.do(PassTime(3, "week"), [1])
    assert game.ann.prompts == []


def test_a_sceptic_pays_nothing_until_they_meet_the_mythos(game):
    game.keeper.do(ReadTome(shelve(game), game.ann.character, believes=False, dice=(50,)))
    assert (mythos(game.ann), game.ann.sheet.san) == (2, 60)
    for left in (57, 56):
        game.keeper.do(AskSanity("1/1", (game.ann.character,), mythos=True, dice=(20,)))
        assert game.ann.sheet.san == left


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (DefineSpell(" "), "Give the spell a name"),
        (DefineSpell("call the tide"), "already a spell"),
        (DefineSpell("Other", mp="lots"), "lots"),
        (DefineSpell("Other", san="1d1000000"), "10,000 at most"),
        (DefineTome("Book", spells="Call the Tide, Unbinding"), "no spell called “Unbinding”"),
    ],
)
def test_a_faulty_definition_is_refused_with_its_fault(game, command, words):
    define(game)
    with pytest.raises(Refusal, match=words):
        game.keeper.do(command)


@pytest.mark.parametrize("secrecy", ["public", "shared", "blind"])
def test_the_players_learn_nothing_when_a_hidden_npc_reads_a_tome(game, secrecy):
    sorcerer, tome = game.npc("Sorcerer", shown=False, **{"Language (Latin)": 50}), shelve(game)
    before = game.ann.knowledge
    game.keeper.do(ReadTome(tome, sorcerer, secrecy=secrecy), [30, 3])
    game.keeper.do(StudyTome(tome, sorcerer))
    assert (game.sheet(sorcerer).skills["Cthulhu Mythos"], game.sheet(sorcerer).san) == (2, 47)
    assert game.ann.knowledge == before


def test_magic_points_that_a_sheet_leaves_out_are_not_paid_in_blood(new_game):
    game = new_game(investigators=False)
    game.ann.say(".st san60 hp12")
    with pytest.raises(Refusal, match="no value for MP"):
        game.ann.do(SpendMagic("3"))


def test_a_caster_whom_the_price_kills_loses_no_sanity_and_makes_no_roll(game):
    game.set(game.ann.character, Luck=90)
    game.ann.do(CastSpell(define(game, mp="40", san="1D6")))
    assert (game.ann.sheet.conditions, game.ann.sheet.san, game.ann.prompts) == (("dead",), 60, [])


def test_casting_in_a_fight_takes_the_casters_turn(game):
    spell, ghoul = define(game, mp="1"), game.npc("Ghoul", DEX=99)
    game.keeper.do(StartFight((ghoul,)))
    with pytest.raises(Refusal, match="It is Ghoul’s turn"):
        game.ann.do(CastSpell(spell))
    game.keeper.do(CastSpell(spell, game.ann.character), [10])
    with pytest.raises(Refusal, match="no turn left"):
        game.ann.do(CastSpell(spell))


def test_the_dying_finish_no_study_until_they_are_up_again(game):
    game.keeper.do(LearnSpell(define(game, known=False), game.ann.character, "teacher"), [1])
    game.ann.say(f".st hp-{game.ann.sheet.hp}")
    game.keeper.do(PassTime(2, "day"))
    assert [each["title"] for each in game.ann.prompts] == ["Roll CON"]
    game.keeper.answer("Reaches medical care")
    game.keeper.do(PassTime(1))
    assert [each["title"] for each in game.ann.prompts] == ["Roll Hard INT"]
