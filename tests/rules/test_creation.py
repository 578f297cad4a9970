from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lanthorn.dice import Dice, RolledFormula, parse_formula
from lanthorn.rules.creation.flaws import flaws
from lanthorn.rules.creation.money import means
from lanthorn.rules.creation.occupations import OCCUPATIONS, OWN, fits
from lanthorn.rules.creation.plan import Plan
from lanthorn.rules.creation.random_choices import left_to_chance, suggested, thrown
from lanthorn.rules.creation.recipe import HACK_RECIPE, SEVENTH_RECIPE
from lanthorn.rules.creation.sheet_builder import SheetBuilder
from lanthorn.rules.layouts import HACK, SEVENTH
from lanthorn.rules.ready_made import READY_MADE

SEEDS = st.integers(0, 10**6)


def quick(age_dice=(), cap=None, **choices):
    """STR 80, CON 70, SIZ 60, DEX 60, APP 50, INT 50, POW 50, EDU 40 and Luck 45."""
    plan = Plan(name="Ida", method="quick", **{"occupation": "Doctor"} | choices)
    making = thrown(SheetBuilder(SEVENTH_RECIPE, plan, {}, cap), "scores", Dice([3, 3, 3]))
    return thrown(making, "age", Dice(age_dice, lambda sides: 1))


def illegal(making):
    return [flaw.text for flaw in flaws(making) if flaw.kind != "wasted"]


@settings(max_examples=150)
@given(
    SEEDS,
    st.sampled_from([SEVENTH_RECIPE, HACK_RECIPE]),
    st.sampled_from(["", *OCCUPATIONS]),
    st.sampled_from(["1920s", "modern"]),
    st.sampled_from([None, 75, 60, 30]),
)
def test_a_random_investigator_is_complete_and_legal(seed, recipe, occupation, era, cap):
    making = left_to_chance(SheetBuilder(recipe, Plan(era=era, occupation=occupation), {}, cap), Random(seed))
    sheet, layout = making.sheet, recipe.layout
    assert illegal(making) == []
    assert all((sheet.name, sheet.hp, sheet.san, sheet.luck, sheet.cash, sheet.gear, sheet.backstory))
    assert sheet.occupation == (occupation or sheet.occupation) and sheet.occupation in OCCUPATIONS
    assert not {"Cthulhu Mythos", *layout.absent} & sheet.skills.keys()
    assert all(value <= (cap or 99) for skill, value in sheet.skills.items() if skill != "Credit Rating")
    if recipe is SEVENTH_RECIPE:
        scores, listed = sheet.characteristics, OCCUPATIONS[sheet.occupation]
        points = 2 * (scores["EDU"] + max(scores[each] for each in listed.aptitudes) + scores["INT"])
        spent = sum(value - layout.base(sheet, skill) for skill, value in sheet.skills.items())
        assert spent == points if cap is None else spent <= points
        assert listed.credit[0] <= sheet.skills.get("Credit Rating", 0) <= listed.credit[1]


@settings(max_examples=40)
@given(SEEDS, st.integers(15, 89), st.sampled_from(["quick", "points"]), st.sampled_from(["quick", "points"]))
def test_taking_every_suggestion_gives_a_legal_investigator_of_any_age(seed, age, method, skill_method):
    random, plan = Random(seed), Plan(age=age, method=method, skill_method=skill_method)
    making = SheetBuilder(SEVENTH_RECIPE, plan, {})
    for step in ("person", "scores", "age", "occupation", "training", "interests"):
        making = suggested(thrown(making, step, Dice(chance=lambda sides: random.randint(1, sides))), step, random)
    assert illegal(making) == []


def test_a_suggestion_spends_what_is_left_and_keeps_what_was_chosen():
    making = quick(training={"Medicine": 80, "Credit Rating": 30}, interests={"Ride": 40})
    for step in ("training", "interests"):
        making = suggested(making, step, Random(1))
    assert (making.skills["Medicine"], making.skills["Credit Rating"], flaws(making)) == (81, 30, [])
    assert making.skills["Ride"] >= 45


def test_edu_checks_run_one_after_another():
    making = quick([41, 10, 50, 9, 51, 2], age=55, ageing={"STR": 4, "DEX": 6})
    scores = making.sheet.characteristics
    assert [scores[name] for name in ("EDU", "STR", "DEX", "APP")] == [52, 76, 54, 40]
    assert SEVENTH.move(making.sheet) == 6


def test_edu_stops_at_99():
    assert quick([100, 10] * 4, age=60, score_order=("EDU",)).scores["EDU"] == 99


def test_a_teenager_has_less_edu_and_the_better_of_two_lucks():
    sheet = quick([6, 6, 5], age=17, ageing={"SIZ": 5}).sheet
    assert (sheet.characteristics["EDU"], sheet.characteristics["SIZ"], sheet.luck, sheet.hp) == (35, 55, 85, 12)


def test_quick_fire_skills_replace_the_base_and_hobbies_add_to_it():
    making = quick(skill_method="quick", skill_order=("First Aid", "Credit Rating"), hobbies=("Swim", "Medicine"))
    assert [making.skills[each] for each in ("First Aid", "Credit Rating", "Medicine", "Swim")] == [70, 60, 60, 40]


LEGAL = {"training": {"Credit Rating": 30}}


@pytest.mark.parametrize(
    ("choices", "reason"),
    [
        ({"age": 14, "ageing": {"STR": 5}}, "Age must be from 15 to 89."),
        ({"age": 45}, "This age takes 5 points from STR, CON, DEX; you have taken 0."),
        ({"age": 85, "ageing": {"STR": 80}}, "Age cannot take STR below 1."),
        ({"training": {"Credit Rating": 29}}, "Credit Rating is 29, and this occupation needs 30 to 80."),
        ({"training": {"Credit Rating": 80, "Medicine": 81}}, "That takes 161 occupation points, and you have 160."),
        ({"interests": {"Swim": 51, "Law": 50}}, "That takes 101 interest points, and you have 100."),
        ({"interests": {"Cthulhu Mythos": 1}}, "Nobody starts with points in Cthulhu Mythos."),
        ({"interests": {"Computer Use": 1}}, "Computer Use is not a skill of these rules and this era."),
        ({"interests": {"Pilot": 1}}, "Say which kind of Pilot, in brackets after it."),
        ({"interests": {"Swim": 56}, "cap": 75}, "Swim is 76, and may start no higher than 75."),
        ({"picks": {"6": "Medicine"}}, "Medicine is among the occupation’s skills already. Choose another."),
        ({"occupation": "Librarian", "picks": {"3": "Swim"}}, "Swim cannot stand in for Language."),
        ({"occupation": OWN}, "Give your occupation a name."),
    ],
)
def test_a_breach_of_the_rules_is_named(choices, reason):
    assert illegal(quick(**LEGAL | choices)) == [reason]


def test_bought_characteristics_have_a_budget_and_limits():
    making = quick(**LEGAL)
    bought = replace(making, plan=making.plan.but(method="points", scores={"STR": 95, "CON": 70}))
    assert illegal(bought) == [
        "STR is 95, and must be from 15 to 90.",
        "That takes 465 characteristic points, and you have 460.",
    ]


def test_the_hack_turns_perception_into_free_choices_and_intimidate_into_coercion():
    places = SheetBuilder(HACK_RECIPE, Plan(occupation="Police detective"), {}).occupation.places
    assert places.count(()) == 3
    assert ("Persuade", "Charm", "Fast Talk", "Coercion") in places


@pytest.mark.parametrize(
    ("credit", "era", "sums"),
    [
        (0, "1920s", ("$0.50", "None", "$0.50")),
        (9, "1920s", ("$9", "$90", "$2")),
        (10, "1920s", ("$20", "$500", "$10")),
        (50, "1920s", ("$250", "$25,000", "$50")),
        (98, "1920s", ("$1,960", "$196,000", "$250")),
        (99, "1920s", ("$50,000", "$5,000,000", "$5,000")),
        (41, "modern", ("$1,640", "$41,000", "$200")),
    ],
)
def test_money_follows_from_credit_rating(credit, era, sums):
    money = means(credit, era)
    assert (money.cash, money.assets, money.spending) == sums


@pytest.mark.parametrize("sheet", READY_MADE, ids=lambda sheet: sheet.name)
class TestReadyMades:
    def test_the_wizard_could_have_made_it_with_no_point_to_spare(self, sheet):
        listed = sheet.occupation if sheet.occupation in OCCUPATIONS else OWN
        plan = Plan(name=sheet.name, occupation=listed, title=sheet.occupation, aptitude="DEX")
        rolls = {name: RolledFormula("", (), value) for name, value in sheet.characteristics.items()}
        making = SheetBuilder(SEVENTH_RECIPE, plan, rolls, cap=75)
        points = {skill: value - making.base(skill) for skill, value in sheet.skills.items()}

        spare = [each for each in sorted(points, key=points.get, reverse=True) if each != "Credit Rating"]
        spare = [each for each in spare if (each,) not in making.occupation.places]
        picks = {}
        for number, place in enumerate(making.occupation.places):
            if making.is_open(place):
                picks[str(number)] = next(each for each in spare if fits(each, place) and each not in picks.values())
        making = replace(making, plan=plan.but(picks=picks))
        training = {}
        for skill in making.trade:
            training[skill] = min(points.get(skill, 0), making.occupation_points - sum(training.values()))
        interests = {skill: each - training.get(skill, 0) for skill, each in points.items()}
        making = replace(making, plan=making.plan.but(training=training, interests=interests))

        assert [flaw.text for flaw in flaws(making) if flaw.step not in ("scores", "age")] == []
        made = making.sheet
        assert (made.skills, made.cash, made.assets) == (sheet.skills, sheet.cash, sheet.assets)

    def test_the_dice_could_have_given_its_characteristics(self, sheet):
        for name, value in sheet.characteristics.items():
            formula = parse_formula(SEVENTH_RECIPE.dice[name])
            assert formula.minimum <= value <= formula.maximum
            assert value % 5 == 0 or name == "EDU"

    def test_it_converts_to_a_sound_hack_investigator(self, sheet):
        converted = HACK.adopt(sheet)
        assert all(18 <= value <= 45 for value in converted.characteristics.values())
        assert converted.san >= 50 and converted.hp >= 7
        assert all(value > HACK.base(converted, skill) for skill, value in converted.skills.items())
