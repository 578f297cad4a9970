"""What each step of the wizard asks."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from lanthorn.dice import Die
from lanthorn.language import _, joined, listed, plural, term
from lanthorn.narration import RollCard
from lanthorn.play.creation.drafts import RollForDraft
from lanthorn.play.creation.wizard_parts import (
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
from lanthorn.rules.creation.backgrounds import BACKSTORIES
from lanthorn.rules.creation.characteristics import roll_name
from lanthorn.rules.creation.occupations import OWN, Occupation, occupations_of
from lanthorn.rules.creation.plan import Step
from lanthorn.rules.creation.recipe import BOUGHT_POINTS, HOBBIES, HOBBY_POINTS, OLDEST, YOUNGEST
from lanthorn.rules.creation.sheet_builder import STAPLES, SheetBuilder
from lanthorn.rules.fight.weapons import WEAPONS
from lanthorn.rules.skills import CREDIT
from lanthorn.table import Action, Choice

ERAS = (Choice("1920s", _("1920s")), Choice("modern", _("Modern day")))
_METHODS = {
    "rolled": _("Roll", context="a way to get characteristics"),
    "quick": _("Quick-fire"),
    "points": _("Spend points"),
    "typed": _("Type them in"),
}
_SWAP = _("Tap two to swap their values")


def _person(making: SheetBuilder) -> Iterator[WizardPart]:
    plan = making.plan
    yield TextPart(_("Name"), "name", plan.name)
    yield ChoicePart(_("Era"), "era", plan.era, ERAS)
    if not making.recipe.ages:
        yield TextPart(_("Age"), "age", plan.age)
    yield TextPart(_("Pronouns"), "pronouns", plan.pronouns)
    yield TextPart(_("Lives in"), "residence", plan.residence)
    yield TextPart(_("Born in"), "birthplace", plan.birthplace)


def _dice(making: SheetBuilder, step: Literal["scores", "age"], label: str, button: str) -> DicePart:
    dice, unrolled = making.dice_for(step), making.unrolled(step)
    cards = tuple(RollCard(roll_name(name), each.dice, each.total) for name in dice if (each := making.rolls.get(name)))
    formulas = ((roll_name(name), formula.replace("*", "×")) for name, formula in (unrolled or dice).items())
    order = joined("; ", (joined(" ", each) for each in formulas))
    throw = Action(button, RollForDraft(step), hint=order, often=True, rolls=True)
    again = (
        Action(_("Roll again"), RollForDraft(step, again=True), hint=order, rolls=True) if step == "scores" else None
    )
    return DicePart(label, cards, throw if unrolled else again)


def _scores(making: SheetBuilder) -> Iterator[WizardPart]:
    methods = tuple(Choice(method, _METHODS[method]) for method in making.recipe.methods)
    yield ChoicePart(_("How"), "method", making.method, methods)
    button = _("Roll the dice") if making.method == "rolled" else _("Roll for Luck")
    yield _dice(making, "scores", _("The Keeper sees every throw"), button)
    if making.method == "quick":
        yield RankPart(_SWAP, "score_order", making.born)
    elif making.method != "rolled":
        least, most = making.recipe.limits
        budget, stride = (BOUGHT_POINTS, 5) if making.method == "points" else (None, 1)
        rows = tuple(PointsRow(name, 0, value, most) for name, value in making.born.items())
        yield PointsPart(_("Each from {least} to {most}", least=least, most=most), "scores", rows, budget, stride)


def _age(making: SheetBuilder) -> Iterator[WizardPart]:
    band, born = making.band, making.born
    weakened = listed(map(term, band.weakened), "or")
    effects = [
        plural("{count} chance to improve EDU", "{count} chances to improve EDU", band.checks) if band.checks else "",
        _("5 less EDU, the better of two Luck rolls") if band.youthful else "",
        _("{points} less APP", points=band.looks) if band.looks else "",
        plural("{count} point from {names}", "{count} points from {names}", band.loss, names=weakened)
        if band.loss
        else "",
    ]
    hint = _("At this age: {effects}.", effects=listed(filter(None, effects)))
    yield TextPart(_("Age, {least} to {most}", least=YOUNGEST, most=OLDEST), "age", making.plan.age, hint=hint)
    if band.youthful:
        yield _dice(making, "age", _("Beginner’s luck"), _("Roll for Luck again"))
    else:
        cards = tuple(
            RollCard(term("EDU"), (Die(100, test),), after, f"+{after - before}" if after > before else _("no change"))
            for test, before, after in making.schooling
        )
        yield _dice(making, "age", _("A d100 over EDU adds a d10"), _("Roll for EDU")).but(cards=cards)
    if band.loss and born:
        rows = tuple(PointsRow(name, born[name], loss, born[name] - 1) for name, loss in making.ageing.items())
        yield PointsPart(_("Share out the loss"), "ageing", rows, band.loss, 5, subtracts=True)


def _blurb(making: SheetBuilder, occupation: Occupation) -> str:
    fixed = [place[0] for place in making.adapted(occupation).places if len(place) == 1]
    return joined(", ", map(term, fixed[:3]))


def _occupation(making: SheetBuilder) -> Iterator[WizardPart]:
    offered = {each.name: each for each in occupations_of(making.plan.era)}
    choices = [Choice(name, term(name), _blurb(making, offered[name])) for name in making.language.in_order(offered)]
    choices.append(Choice(OWN, _("My own", context="occupation"), _("Any eight skills")))
    yield ChoicePart(_("Occupation"), "occupation", making.plan.occupation, tuple(choices))
    if making.occupation is None:
        return
    own, places = making.plan.occupation == OWN, list(zip(making.picks, making.occupation.places, strict=True))
    fixed = listed(term(skill) for skill, place in places if not making.is_open(place))
    label = _("What it is called") if own else _("Call it something else, if you like")
    hint = fixed and _("It brings {skills}, and those below.", skills=fixed)
    yield TextPart(label, "title", making.plan.title, hint=hint)
    if own and "points" in making.recipe.skill_methods:
        aptitudes = tuple(Choice(name, term(name)) for name in making.recipe.layout.characteristics)
        yield ChoicePart(_("Points come from EDU and"), "aptitude", making.plan.aptitude, aptitudes)
    for number, (skill, place) in enumerate(places):
        if making.is_open(place):
            free = making.language.in_order(each for each in making.candidates(place) if each not in making.picks)
            label = listed(map(term, place), "or") or _("Any skill")
            yield SkillPart(label, "picks", str(number), skill, (skill, *free))


def points_row(making: SheetBuilder, skill: str, points: dict[str, int]) -> PointsRow:
    """Its base takes in what the other steps have added."""
    base, most, note = making.skills.get(skill, making.base(skill)) - points.get(skill, 0), making.most(skill), ""
    if skill == CREDIT and making.occupation:
        least, richest = making.occupation.credit
        most, note = min(most, richest), _("needs {least} to {most}", least=least, most=richest)
    return PointsRow(skill, base, points.get(skill, 0), max(0, most - base), note)


def _training(making: SheetBuilder) -> Iterator[WizardPart]:
    if making.occupation is None:
        return
    if len(making.recipe.skill_methods) > 1:
        methods = tuple(Choice(method, _METHODS[method]) for method in making.recipe.skill_methods)
        yield ChoicePart(_("How"), "skill_method", making.skill_method, methods)
    if making.skill_method == "quick":
        yield RankPart(_SWAP, "skill_order", making.placed)
    else:
        rows = (points_row(making, skill, making.training) for skill in (CREDIT, *making.trade[:-1]))
        yield PointsPart(_("Occupation points"), "training", tuple(rows), making.occupation_points, 5)


def _interests(making: SheetBuilder) -> Iterator[WizardPart]:
    staples = [skill for skill in STAPLES if skill in making.catalogue]
    named = [skill for skill in making.interests if skill not in making.catalogue]
    skills = dict.fromkeys((*named, *staples, *making.language.in_order(making.catalogue)))
    if making.skill_method == "quick":
        choices = tuple(
            Choice(each, term(each), _("from {base}", base=making.base(each)))
            for each in skills
            if each not in making.trade
        )
        label = _("Hobbies gain {points} each", points=HOBBY_POINTS)
        yield TicksPart(label, "hobbies", tuple(making.interests), choices, HOBBIES, searchable=True)
    else:
        rows = tuple(points_row(making, skill, making.interests) for skill in skills)
        yield PointsPart(_("Interest points"), "interests", rows, making.interest_points, 5, searchable=True)


def _money(making: SheetBuilder) -> FactsPart:
    money = making.means
    facts = ((_("Cash"), money.cash), (_("Assets"), money.assets), (_("Spending level"), money.spending))
    return FactsPart(_("Means: {standard}", standard=money.standard), facts)


def _belongings(making: SheetBuilder) -> Iterator[WizardPart]:
    yield _money(making)
    yield TextPart(_("Gear"), "gear", making.plan.gear, long=True, hint=_("One thing to a line."))
    skilled = {weapon: making.skills.get(weapon.skill, making.base(weapon.skill)) for weapon in WEAPONS}
    choices = tuple(
        Choice(each.name, term(each.name), _("{damage} · skill {value}", damage=each.damage, value=value))
        for each, value in skilled.items()
    )
    yield TicksPart(_("Weapons"), "weapons", making.plan.weapons, choices)


def _story(making: SheetBuilder) -> Iterator[WizardPart]:
    yield PortraitPart(_("Portrait"), making.plan.portrait)
    for heading in BACKSTORIES:
        yield TextPart(term(heading), "backstory", making.plan.backstory.get(heading, ""), heading, long=True)


def _finish(making: SheetBuilder) -> Iterator[WizardPart]:
    best = sorted(making.skills.items(), key=lambda skill: -skill[1])
    for label, values in ((_("Characteristics"), making.scores), (_("Skills"), dict(best))):
        if values:
            yield FactsPart(label, tuple((term(name), str(value)) for name, value in values.items()))
    yield _money(making)


class WizardPage(NamedTuple):
    title: str
    advice: str
    parts: Callable[[SheetBuilder], Iterator[WizardPart]]
    suggestion: str = _("Choose for me")


PAGES: dict[Step, WizardPage] = {
    "person": WizardPage(
        _("Who", context="a step in making an investigator"),
        _("Only the name is needed."),
        _person,
        _("Suggest a name"),
    ),
    "scores": WizardPage(_("Characteristics"), _("Health and Sanity follow from these."), _scores, ""),
    "age": WizardPage(_("Age"), _("The years teach, and the years take."), _age, _("Share it for me")),
    "occupation": WizardPage(_("Occupation"), _("It decides your eight best skills."), _occupation),
    "training": WizardPage(_("Skills"), _("What your work has taught you."), _training),
    "interests": WizardPage(_("Interests"), _("What you have picked up on the side."), _interests),
    "belongings": WizardPage(
        _("Belongings"), _("Money follows from Credit Rating. A weapon is optional."), _belongings
    ),
    "story": WizardPage(
        _("Story", context="a step in making an investigator"),
        _("All optional, and all of it something to lose."),
        _story,
        _("Fill the gaps"),
    ),
    "finish": WizardPage(
        _("Ready", context="a step in making an investigator"), _("The sheet can be edited later, too."), _finish, ""
    ),
}
