import pytest

from lanthorn.refusal import Refusal
from lanthorn.rehearsal.from_table import newcomer
from lanthorn.rehearsal.module_rolls import sanity_rolls_of
from lanthorn.rehearsal.running import rehearse
from lanthorn.rehearsal.script import FightScript, HouseRules, ModuleSanityRoll, SanityScript
from lanthorn.rehearsal.statistics import chance
from lanthorn.rules.presets import GRADINGS
from lanthorn.rules.sheet import Sheet, Weapon
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.source import from_upload

RULES = HouseRules(GRADINGS["seventh"])
IDA = newcomer(Sheet("Ida", characteristics={"DEX": 50, "INT": 70}, hp=10, san=60))


def near(estimate, truth):
    return abs(estimate.value - truth) <= estimate.margin


def test_the_margin_is_wilsons_and_never_nothing():
    assert chance([True, False] * 500).margin == 0.0309
    assert chance([False] * 1000).margin == 0.0038


def test_a_mind_breaks_as_often_as_arithmetic_says_and_at_the_right_roll():
    stats = rehearse(
        SanityScript(RULES, 1, (IDA,), (ModuleSanityRoll("0/0", "Porch"), ModuleSanityRoll("0/6", "Attic")))
    )
    (ida,) = stats.party
    assert near(ida.temporary, 0.4 * 0.7)
    assert near(ida.lost, 0.4 * 6)
    assert [each.value for each in ida.first_breaks_at] == [0, ida.breaks.value]
    assert [each.any_breaks for each in stats.rolls] == ida.first_breaks_at
    assert ida.indefinite.value == ida.permanent.value == 0


def test_a_night_between_two_losses_spares_a_mind():
    loss = ModuleSanityRoll("4/4", "Book", unavoidable=True)
    in_a_day, over_two = (
        rehearse(SanityScript(RULES, 1, (IDA,), (loss, loss, loss.but(new_day=night)))) for night in (False, True)
    )
    assert (in_a_day.party[0].indefinite.value, over_two.party[0].indefinite.value) == (1, 0)


def test_a_marksman_who_cannot_be_hurt_kills_in_as_many_rounds_as_arithmetic_says():
    gun = Weapon("Cannon", "Firearms (Handgun)", "50")
    ida = IDA.but(sheet=IDA.sheet.but(weapons=(Weapon("Feather", "Throw", "0"), Weapon("Unarmed", "Throw", "0"))))
    marksman = newcomer(Sheet("Marksman", skills={gun.skill: 50}, hp=10, weapons=(gun,)))
    stats = rehearse(FightScript(RULES, 1, (ida,), (marksman,)))
    assert stats.wins["opponents"].value == stats.party[0].dead.value == 1
    assert near(stats.rounds, 2)
    assert sum(stats.lengths.values()) == 1000


@pytest.mark.parametrize(
    ("opponents", "words"),
    [
        ((), "no opponents"),
        ((IDA,) * 31, "30 opponents at most"),
        ((newcomer(Sheet("Swarm", hp=5, attacks=60)),), "60 attacks a round"),
        ((newcomer(Sheet("Ghost")),), "Ghost has no hit points"),
        ((newcomer(Sheet("Corpse", hp=0, conditions=("dead",))),), "Corpse is in no state"),
    ],
)
def test_a_fight_that_cannot_be_played_is_refused_at_once(opponents, words):
    with pytest.raises(Refusal, match=words):
        FightScript(RULES, 1, (IDA,), opponents)


STORY = """# Fog

## The quay

- It is cold. The body costs SAN 0/1D3.

> [!note] Later
> Seeing the Ghoul costs SAN 0/1D6.

## Ending: Flight

Each survivor loses 1D4 Sanity.

## Ghoul

STR 80 CON 65 SIZ 65 DEX 65 INT 65 POW 65 HP 13
Sanity loss: 0/1D6

## Hound

STR 80 CON 65 SIZ 65 DEX 65 INT 65 POW 65 HP 13
Sanity loss: 1/1D8
"""


def test_a_modules_rolls_come_in_order_and_a_creature_is_not_counted_twice():
    assert sanity_rolls_of(read_module(from_upload("fog.md", STORY.encode()).source)) == [
        ModuleSanityRoll("0/1D3", "The quay", "The body costs SAN 0/1D3"),
        ModuleSanityRoll("0/1D6", "The quay", "Seeing the Ghoul costs SAN 0/1D6", creature="Ghoul"),
        ModuleSanityRoll(
            "1D4/1D4", "Ending: Flight", "Each survivor loses 1D4 Sanity", unavoidable=True, in_ending=True
        ),
        ModuleSanityRoll("1/1D8", "Hound", "Sanity loss: 1/1D8", creature="Hound"),
    ]


def test_each_roll_of_a_long_paragraph_keeps_only_the_words_just_before_it():
    story = "# Fog\n\n## The quay\n\n" + "and then SAN 1/1D8, " * 40 + "at last. A gull costs SAN 0/1."
    *others, late, last = sanity_rolls_of(read_module(from_upload("fog.md", story.encode()).source))
    assert (len(others), others[0].words, last.words) == (39, "and then SAN 1/1D8", "A gull costs SAN 0/1")
    assert late.words == "…" + ("and then SAN 1/1D8, " * 5)[-92:-2]
