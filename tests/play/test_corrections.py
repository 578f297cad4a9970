"""A correction brings no roll, loss or new condition, but limits hold and a condition that it contradicts ends."""

import pytest

from lanthorn import Refusal
from lanthorn.play.characters.details import EditDetails, SetCondition, SheetDetails
from lanthorn.play.characters.handing import AssignCharacter
from lanthorn.play.characters.roster import NewCharacter
from lanthorn.play.characters.values import RemoveSkill
from lanthorn.play.harm.healing import Heal
from lanthorn.play.harm.injury import wounds_of
from lanthorn.play.harm.wounds import CorrectWounds, DealWound
from lanthorn.play.importing.feature import ImportCharacters, IncomingCharacter
from lanthorn.play.setup import Configure
from lanthorn.rules.sheet import Sheet
from lanthorn.table import Character

CARD = ".st str60 con60 siz60 dex50 pow60 edu70 int80 san60 luck45 spot hidden70 listen45 stealth55"


@pytest.fixture
def ann(new_game):
    """Has 12 HP, 12 MP and 60 Sanity."""
    game = new_game(investigators=False)
    game.ann.say(CARD)
    return game.ann


@pytest.fixture
def wounded(new_game):
    """Is dying, with 4 wounds of 4."""
    game = new_game("hack", harm="wounds")
    game.set(game.ann.character, Fortitude=42)
    for _ in range(4):
        game.ann.do(DealWound())
    return game.ann


def harm(person):
    return wounds_of(person.game.state, person.game.state.find(Character, person.character)).harm


@pytest.mark.parametrize(
    ("line", "left"),
    [
        (".st hp12", {"prone"}),
        (".st hp7", {"prone"}),
        (".st hp6", {"prone", "major wound"}),
        (".st hp+1", {"prone", "major wound"}),
        (".st dex60", {"prone", "major wound", "unconscious", "dying"}),
    ],
)
def test_hit_points_end_the_conditions_that_they_contradict(ann, line, left):
    ann.say(".st hp-12")
    ann.say(line)
    assert set(ann.sheet.conditions) == left


def test_healing_that_leaves_no_harm_ends_dying_too(ann):
    ann.say(".st hp-12")
    ann.game.keeper.do(Heal("11"))
    assert "dying" in ann.sheet.conditions
    ann.game.keeper.do(Heal("1"))
    assert ann.sheet.conditions == ("prone",)


def test_the_story_says_what_ended_and_one_undo_brings_it_back(ann):
    ann.say(".st hp-13")
    ann.say(".st hp99")
    assert ann.log[-2:] == [
        "Ann changes Ann’s sheet: HP 0 → 12 (the most it can be).",
        "That clears “dead” on Ann’s sheet.",
    ]
    ann.game.undo()
    assert ann.sheet.conditions == ("dead",)


@pytest.mark.parametrize(
    ("lines", "pools"),
    [
        ([".st cm+45"], (12, 12, 54)),
        ([".st con40"], (10, 12, 60)),
        ([".st hp11", ".st con40"], (10, 12, 60)),
        ([".st hp5 mp3 san40", ".st con80 pow80"], (5, 3, 40)),
        ([".st con80 pow80"], (14, 16, 80)),
        ([".st pow+10"], (12, 14, 60)),
        ([".st hp30 mp30 san120"], (12, 12, 99)),
        ([".st hp0 san0"], (0, 12, 0)),
    ],
)
def test_limits_hold_and_what_was_untouched_follows_its_start(ann, lines, pools):
    for line in lines:
        ann.say(line)
    assert (ann.sheet.hp, ann.sheet.mp, ann.sheet.san, ann.sheet.conditions) == (*pools, ())
    assert ann.game.keeper.prompts == []


def test_what_follows_from_a_value_is_told_with_it(ann):
    ann.say(".st cm+45")
    assert ann.log[-1] == "Ann changes Ann’s sheet: Cthulhu Mythos 0 → 45, Sanity 60 → 54."


def test_a_slip_on_a_blank_sheet_leaves_no_trace(new_game):
    ann = new_game(investigators=False).ann
    ann.do(NewCharacter("Edith"))
    for line in (".st siz60", ".st con5", ".st pow6", ".st con50", ".st pow60"):
        ann.say(line)
    assert (ann.sheet.hp, ann.sheet.mp, ann.sheet.san) == (11, 12, 60)


def test_an_npc_or_a_first_card_has_the_hit_points_that_are_stated(ann):
    game = ann.game
    game.bob.say(".st con50 siz50 hp13")
    for sheet in (game.bob.sheet, game.sheet(game.npc("Ghoul", HP=13))):
        assert (sheet.hp, sheet.max_hp) == (13, 13)


def test_a_stated_value_goes_back_to_the_derived_one_when_it_is_removed_or_matches(ann):
    ann.say(".st move3 db+1d6 build2 hpmax20 hp20")
    ann.do(RemoveSkill("HP max"))
    ann.say(".st del move")
    ann.say(".st del db")
    ann.say(".st build0")
    sheet = ann.sheet
    assert (sheet.move, sheet.damage_bonus, sheet.build, sheet.max_hp, sheet.hp) == (None, None, None, None, 12)


def test_an_age_can_be_taken_off(ann):
    ann.say(".st age30")
    ann.do(EditDetails(SheetDetails(age=0)))
    assert ann.sheet.age is None


def test_sanity_above_0_ends_permanent_insanity(ann):
    ann.say(".st san0")
    ann.do(SetCondition("permanent insanity"))
    ann.say(".st san20")
    assert ann.sheet.conditions == ()


def test_a_marked_condition_replaces_its_rivals(ann):
    for condition in ("temporary insanity", "indefinite insanity", "dying", "dead"):
        ann.do(SetCondition(condition))
    assert ann.sheet.conditions == ("indefinite insanity", "dead")


@pytest.mark.parametrize("by_hand", [True, False])
def test_care_ends_with_the_insanity(ann, by_hand):
    keeper = ann.game.keeper
    ann.do(SetCondition("indefinite insanity"))
    keeper.tap("Begin care", on=ann.character)
    if by_hand:
        ann.do(SetCondition("indefinite insanity", on=False))
    else:
        keeper.tap("End the insanity", on=ann.character)
    assert "In private care" not in str(ann.view["sheets"])


def test_an_imported_sheet_is_held_to_its_own_numbers(game):
    sheet = Sheet("Edith", characteristics={"CON": 50, "SIZ": 50}, skills={"Cthulhu Mythos": 45}, san=60)
    game.keeper.do(ImportCharacters((IncomingCharacter(sheet.with_conditions("dying", "major wound")),)))
    arrived = game.state.all(Character)[-1].sheet
    assert (arrived.hp, arrived.san, arrived.conditions) == (10, 54, ())


class TestWounds:
    def test_fewer_wounds_end_dying_and_the_keeper_is_asked_no_more(self, wounded):
        wounded.do(CorrectWounds(wounded.character, 2))
        assert (harm(wounded), wounded.sheet.conditions) == (4, ())
        assert "No care comes" not in wounded.game.keeper.options

    def test_the_dead_go_back_by_steps(self, wounded):
        wounded.do(DealWound())
        wounded.do(CorrectWounds(wounded.character, 4))
        assert wounded.sheet.conditions == ("dying",)

    def test_a_count_that_would_fell_somebody_is_refused(self, wounded):
        wounded.do(CorrectWounds(wounded.character, 1))
        with pytest.raises(Refusal, match="can have 3 wounds and 1 bruise at most"):
            wounded.do(CorrectWounds(wounded.character, 4))

    def test_fortitude_moves_the_limit_both_ways(self, wounded):
        wounded.say(".st fortitude60")
        assert (harm(wounded), wounded.sheet.conditions) == (8, ())
        wounded.say(".st fortitude20")
        assert (harm(wounded), wounded.sheet.conditions) == (3, ())

    def test_clearing_dying_leaves_a_bruise_short_of_it(self, wounded):
        wounded.do(SetCondition("dying", on=False))
        assert harm(wounded) == 7

    def test_injuries_are_converted_when_the_kind_of_harm_changes(self, wounded):
        game = wounded.game
        game.set(game.bob.character, Fortitude=42)
        game.bob.do(DealWound())
        game.keeper.do(Configure(game.state.settings.but(harm="hit-points")))
        assert (game.bob.sheet.hp, harm(game.bob)) == (10, 0)
        assert (wounded.sheet.hp, set(wounded.sheet.conditions)) == (0, {"dying", "unconscious", "major wound"})
        assert "No care comes" not in game.keeper.options
        game.keeper.do(Configure(game.state.settings.but(harm="wounds")))
        assert (game.bob.sheet.hp, harm(game.bob)) == (14, 2)
        assert (harm(wounded), wounded.sheet.conditions) == (8, ("dying",))
        assert "No care comes" in game.keeper.options
        with pytest.raises(Refusal, match="Change the setting again"):
            game.undo()


class TestSeventhEditionValuesInTheHack:
    @pytest.mark.parametrize("blank_first", [True, False])
    def test_a_card_is_converted_and_the_story_gives_the_new_numbers(self, new_game, blank_first):
        ann = new_game("hack", investigators=False).ann
        if blank_first:
            ann.do(NewCharacter("Ann"))
        ann.say(CARD)
        assert ann.sheet.characteristics == {"Fortitude": 30, "Dexterity": 25, "Psyche": 30, "Education": 35}
        assert (ann.sheet.skills, ann.sheet.hp, ann.sheet.luck) == ({"Stealth": 55}, 10, 45)
        assert "Fortitude 30, Dexterity 25" in ann.log[-2]
        assert "no use for the stated Spot Hidden and Listen" in ann.log[-1]

    def test_listen_does_not_come_back(self, new_game):
        ann = new_game("hack").ann
        with pytest.raises(Refusal, match="There is no Listen roll"):
            ann.say(".st listen45")
        ann.say(".st listen45 climb45")
        assert ("Listen" in ann.sheet.skills, ann.sheet.skills["Climb"]) == (False, 45)

    def test_a_converted_character_starts_unhurt(self, new_game):
        game = new_game("hack", investigators=False)
        npc = game.npc("Mabel")
        game.keeper.say("/damage 10 @Mabel")
        game.keeper.do(AssignCharacter(npc, game.ann.seat_id))
        assert (game.ann.sheet.hp, game.ann.sheet.conditions) == (8, ("prone",))


def test_at_sanity_0_an_investigator_is_the_keepers_until_it_is_put_right(ann):
    ann.say(".st san0")
    with pytest.raises(Refusal, match="is the Keeper’s to play"):
        ann.say("/r Listen")
    ann.say(".st san20")
    ann.say("/r Listen", [20])
