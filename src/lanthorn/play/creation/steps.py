"""What each step of the wizard asks."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple, get_args

from lanthorn.dice import Die
from lanthorn.narration import Card, counted, listed
from lanthorn.play.creation.drafts import RollForDraft
from lanthorn.play.creation.parts import (
    ChoicePart,
    DicePart,
    FactsPart,
    PointsPart,
    PointsRow,
    PortraitPart,
    RankPart,
    SkillPart,
    TextPart,
    TicksPart,
    WizardPart,
)
from lanthorn.rules.creation.lives import BACKSTORIES
from lanthorn.rules.creation.making import STAPLES, Making
from lanthorn.rules.creation.occupations import OWN, Occupation, occupations_of
from lanthorn.rules.creation.plan import Step
from lanthorn.rules.creation.recipe import BOUGHT_POINTS, HOBBIES, HOBBY_POINTS, OLDEST, YOUNGEST
from lanthorn.rules.fight.weapons import WEAPONS
from lanthorn.rules.sheet import Era
from lanthorn.rules.skills import CREDIT
from lanthorn.table import Action, Choice

ERAS = tuple(Choice(era, "Modern day" if era == "modern" else era) for era in get_args(Era))
_METHODS = {"rolled": "Roll", "quick": "Quick-fire", "points": "Spend points", "typed": "Type them in"}
_SWAP = "Tap two to swap their values"


def _person(making: Making) -> Iterator[WizardPart]:
    plan = making.plan
    yield TextPart("Name", "name", plan.name)
    yield ChoicePart("Era", "era", plan.era, ERAS)
    if not making.recipe.ages:
        yield TextPart("Age", "age", plan.age)
    yield TextPart("Pronouns", "pronouns", plan.pronouns)
    yield TextPart("Lives in", "residence", plan.residence)
    yield TextPart("Born in", "birthplace", plan.birthplace)


def _dice(making: Making, step: Literal["scores", "age"], label: str, button: str) -> DicePart:
    dice, unrolled = making.dice_for(step), making.unrolled(step)
    cards = tuple(Card(name, each.dice, each.total) for name in dice if (each := making.rolls.get(name)))
    order = "; ".join(f"{name} {formula.replace('*', '×')}" for name, formula in (unrolled or dice).items())
    throw = Action(button, RollForDraft(step), hint=order, often=True, rolls=True)
    again = Action("Roll again", RollForDraft(step, again=True), hint=order, rolls=True) if step == "scores" else None
    return DicePart(label, cards, throw if unrolled else again)


def _scores(making: Making) -> Iterator[WizardPart]:
    methods = tuple(Choice(method, _METHODS[method]) for method in making.recipe.methods)
    yield ChoicePart("How", "method", making.method, methods)
    button = "Roll the dice" if making.method == "rolled" else "Roll for Luck"
    yield _dice(making, "scores", "The Keeper sees every throw", button)
    if making.method == "quick":
        yield RankPart(_SWAP, "score_order", making.born)
    elif making.method != "rolled":
        least, most = making.recipe.limits
        budget, stride = (BOUGHT_POINTS, 5) if making.method == "points" else (None, 1)
        rows = tuple(PointsRow(name, 0, value, most) for name, value in making.born.items())
        yield PointsPart(f"Each from {least} to {most}", "scores", rows, budget, stride)


def _age(making: Making) -> Iterator[WizardPart]:
    band, born = making.band, making.born
    effects = [
        f"{counted(band.checks, 'chance')} to improve EDU" if band.checks else "",
        "5 less EDU, the better of two Luck rolls" if band.youthful else "",
        f"{band.looks} less APP" if band.looks else "",
        f"{band.loss} points from {listed(band.weakened, 'or')}" if band.loss else "",
    ]
    hint = f"At this age: {listed(filter(None, effects))}."
    yield TextPart(f"Age, {YOUNGEST} to {OLDEST}", "age", making.plan.age, hint=hint)
    if band.youthful:
        yield _dice(making, "age", "Beginner’s luck", "Roll for Luck again")
    else:
        cards = tuple(
            Card("EDU", (Die(100, test),), after, f"+{after - before}" if after > before else "no change")
            for test, before, after in making.schooling
        )
        yield _dice(making, "age", "A d100 over EDU adds a d10", "Roll for EDU").but(cards=cards)
    if band.loss and born:
        rows = tuple(PointsRow(name, born[name], loss, born[name] - 1) for name, loss in making.ageing.items())
        yield PointsPart("Share out the loss", "ageing", rows, band.loss, 5, subtracts=True)


def _blurb(making: Making, occupation: Occupation) -> str:
    fixed = [place[0] for place in making.adapted(occupation).places if len(place) == 1]
    return ", ".join(fixed[:3])


def _occupation(making: Making) -> Iterator[WizardPart]:
    choices = [Choice(each.name, each.name, _blurb(making, each)) for each in occupations_of(making.plan.era)]
    choices.append(Choice(OWN, OWN, "Any eight skills"))
    yield ChoicePart("Occupation", "occupation", making.plan.occupation, tuple(choices))
    if making.occupation is None:
        return
    own, places = making.plan.occupation == OWN, list(zip(making.picks, making.occupation.places, strict=True))
    fixed = listed(skill for skill, place in places if not making.is_open(place))
    label = "What it is called" if own else "Call it something else, if you like"
    yield TextPart(label, "title", making.plan.title, hint=fixed and f"It brings {fixed}, and those below.")
    if own and "points" in making.recipe.skill_methods:
        aptitudes = tuple(Choice(name, name) for name in making.recipe.layout.characteristics)
        yield ChoicePart("Points come from EDU and", "aptitude", making.plan.aptitude, aptitudes)
    for number, (skill, place) in enumerate(places):
        if making.is_open(place):
            free = sorted(each for each in making.candidates(place) if each not in making.picks)
            yield SkillPart(listed(place, "or") or "Any skill", "picks", str(number), skill, (skill, *free))


def _row(making: Making, skill: str, points: dict[str, int], others: dict[str, int]) -> PointsRow:
    base, most, note = making.base(skill) + others.get(skill, 0), making.most(skill), ""
    if skill == CREDIT and making.occupation:
        least, richest = making.occupation.credit
        most, note = min(most, richest), f"needs {least} to {richest}"
    return PointsRow(skill, base, points.get(skill, 0), max(0, most - base), note)


def _training(making: Making) -> Iterator[WizardPart]:
    if making.occupation is None:
        return
    if len(making.recipe.skill_methods) > 1:
        methods = tuple(Choice(method, _METHODS[method]) for method in making.recipe.skill_methods)
        yield ChoicePart("How", "skill_method", making.skill_method, methods)
    if making.skill_method == "quick":
        yield RankPart(_SWAP, "skill_order", making.placed)
    else:
        rows = (_row(making, skill, making.training, making.interests) for skill in (CREDIT, *making.trade[:-1]))
        yield PointsPart("Occupation points", "training", tuple(rows), making.occupation_points, 5)


def _interests(making: Making) -> Iterator[WizardPart]:
    staples = [skill for skill in STAPLES if skill in making.catalogue]
    named = [skill for skill in making.interests if skill not in making.catalogue]
    skills = dict.fromkeys((*named, *staples, *sorted(making.catalogue)))
    if making.skill_method == "quick":
        choices = tuple(Choice(each, each, f"from {making.base(each)}") for each in skills if each not in making.trade)
        label = f"Hobbies gain {HOBBY_POINTS} each"
        yield TicksPart(label, "hobbies", tuple(making.interests), choices, HOBBIES, searchable=True)
    else:
        rows = tuple(_row(making, skill, making.interests, making.training) for skill in skills)
        yield PointsPart("Interest points", "interests", rows, making.interest_points, 5, searchable=True)


def _money(making: Making) -> FactsPart:
    money = making.means
    return FactsPart(
        f"Means: {money.standard}", {"Cash": money.cash, "Assets": money.assets, "Spending level": money.spending}
    )


def _belongings(making: Making) -> Iterator[WizardPart]:
    yield _money(making)
    yield TextPart("Gear", "gear", making.plan.gear, long=True, hint="One thing to a line.")
    skilled = {weapon: making.skills.get(weapon.skill, making.base(weapon.skill)) for weapon in WEAPONS}
    choices = tuple(Choice(each.name, each.name, f"{each.damage} · skill {value}") for each, value in skilled.items())
    yield TicksPart("Weapons", "weapons", making.plan.weapons, choices)


def _story(making: Making) -> Iterator[WizardPart]:
    yield PortraitPart("Portrait", making.plan.portrait)
    for heading in BACKSTORIES:
        yield TextPart(heading, "backstory", making.plan.backstory.get(heading, ""), heading, long=True)


def _finish(making: Making) -> Iterator[WizardPart]:
    best = sorted(making.skills.items(), key=lambda skill: -skill[1])
    for label, values in (("Characteristics", making.scores), ("Skills", dict(best))):
        if values:
            yield FactsPart(label, {name: str(value) for name, value in values.items()})
    yield _money(making)


class Page(NamedTuple):
    title: str
    advice: str
    parts: Callable[[Making], Iterator[WizardPart]]
    suggestion: str = "Choose for me"


PAGES: dict[Step, Page] = {
    "person": Page("Who", "Only the name is needed.", _person, "Suggest a name"),
    "scores": Page("Characteristics", "Health and Sanity follow from these.", _scores, ""),
    "age": Page("Age", "The years teach, and the years take.", _age, "Share it for me"),
    "occupation": Page("Occupation", "It decides your eight best skills.", _occupation),
    "training": Page("Skills", "What your work has taught you.", _training),
    "interests": Page("Interests", "What you have picked up on the side.", _interests),
    "belongings": Page("Belongings", "Money follows from Credit Rating. A weapon is optional.", _belongings),
    "story": Page("Story", "All optional, and all of it something to lose.", _story, "Fill the gaps"),
    "finish": Page("Ready", "The sheet can be edited later, too.", _finish, ""),
}
