"""What is missing from a plan, what is against the rules, and what would be a pity."""

from collections.abc import Iterator
from typing import Literal

from lanthorn.language import _, joined, listed, plural, term
from lanthorn.rules.creation.occupations import OWN, fits
from lanthorn.rules.creation.plan import Step
from lanthorn.rules.creation.recipe import BOUGHT_POINTS, HOBBIES, OLDEST, YOUNGEST
from lanthorn.rules.creation.sheet_builder import SheetBuilder
from lanthorn.rules.skills import CREDIT, FAMILIES, MYTHOS, family
from lanthorn.rules.traits import LUCK
from lanthorn.value import Value


class Flaw(Value):
    step: Step
    kind: Literal["missing", "illegal", "wasted"]
    """Nobody can finish with something missing. The Keeper can allow what is illegal. Waste is only a warning."""
    text: str


def flaws(making: SheetBuilder) -> list[Flaw]:
    return [flaw for find in (_person, _scores, _age, _occupation, _training, _interests) for flaw in find(making)]


def _person(making: SheetBuilder) -> Iterator[Flaw]:
    if not making.plan.name:
        yield Flaw("person", "missing", _("Give your investigator a name."))
    if not YOUNGEST <= making.plan.age <= OLDEST:
        text = _("Age must be from {least} to {most}.", least=YOUNGEST, most=OLDEST)
        yield Flaw("age" if making.recipe.ages else "person", "illegal", text)


def _scores(making: SheetBuilder) -> Iterator[Flaw]:
    if unrolled := making.unrolled("scores"):
        yield Flaw(
            "scores", "missing", _("Roll for Luck.") if [*unrolled] == [LUCK] else _("Roll your characteristics.")
        )
    if making.method in ("points", "typed"):
        least, most = making.recipe.limits
        for name, value in making.born.items():
            if not least <= value <= most:
                text = _(
                    "{name} is {value}, and must be from {least} to {most}.",
                    name=term(name),
                    value=value,
                    least=least,
                    most=most,
                )
                yield Flaw("scores", "illegal", text)
    if making.method == "points":
        yield from _budget("scores", sum(making.born.values()), BOUGHT_POINTS, "scores")


def _age(making: SheetBuilder) -> Iterator[Flaw]:
    if making.unrolled("age"):
        yield Flaw("age", "missing", _("Roll for what the years have brought."))
    if (taken := sum(making.ageing.values())) != making.band.loss:
        text = plural(
            "This age takes {count} point from {names}; you have taken {taken}.",
            "This age takes {count} points from {names}; you have taken {taken}.",
            making.band.loss,
            names=joined(", ", map(term, making.band.weakened)),
            taken=taken,
        )
        yield Flaw("age", "illegal", text)
    for name, loss in making.ageing.items():
        if name in making.born and loss >= making.born[name]:
            yield Flaw("age", "illegal", _("Age cannot take {name} below 1.", name=term(name)))


def _occupation(making: SheetBuilder) -> Iterator[Flaw]:
    if making.occupation is None:
        yield Flaw("occupation", "missing", _("Choose an occupation."))
        return
    if making.occupation.modern and making.plan.era != "modern":
        text = _("{occupation} is an occupation of the modern day.", occupation=term(making.occupation.name))
        yield Flaw("occupation", "illegal", text)
    if making.plan.occupation == OWN and not making.plan.title:
        yield Flaw("occupation", "missing", _("Give your occupation a name."))
    for number, (skill, place) in enumerate(zip(making.picks, making.occupation.places, strict=True)):
        if skill in (*making.picks[:number], CREDIT):
            text = _("{skill} is among the occupation’s skills already. Choose another.", skill=term(skill))
            yield Flaw("occupation", "illegal", text)
        elif not fits(skill, place):
            text = _("{skill} cannot stand in for {others}.", skill=term(skill), others=listed(map(term, place), "or"))
            yield Flaw("occupation", "illegal", text)
        yield from _unknown(making, "occupation", skill)


def _training(making: SheetBuilder) -> Iterator[Flaw]:
    if making.occupation is None or making.skill_method != "points":
        return
    yield from _budget("training", sum(making.training.values()), making.occupation_points, "training")
    (least, most), credit = making.occupation.credit, making.skills.get(CREDIT, 0)
    if not least <= credit <= most:
        text = _(
            "Credit Rating is {value}, and this occupation needs {least} to {most}.",
            value=credit,
            least=least,
            most=most,
        )
        yield Flaw("training", "illegal", text)


def _interests(making: SheetBuilder) -> Iterator[Flaw]:
    if making.skill_method == "points":
        yield from _budget("interests", sum(making.interests.values()), making.interest_points, "interests")
    else:
        yield from _budget("interests", len(making.interests), HOBBIES, "hobbies")
    for skill in making.interests:
        yield from _unknown(making, "interests", skill)
    for skill, value in making.skills.items():
        if value > (most := making.most(skill)):
            step: Step = "interests" if skill in making.interests else "training"
            text = _(
                "{skill} is {value}, and may start no higher than {most}.", skill=term(skill), value=value, most=most
            )
            yield Flaw(step, "illegal", text)


def _budget(step: Step, spent: int, budget: int, what: str) -> Iterator[Flaw]:
    if spent > budget:
        yield Flaw(step, "illegal", _overspent(spent, budget)[what])
    elif spent < budget:
        yield Flaw(step, "wasted", joined(" ", (_underspent(spent, budget)[what], _("The rest will be lost."))))


def _overspent(spent: int, budget: int) -> dict[str, str]:
    return {
        "scores": plural(
            "That takes {count} characteristic point, and you have {budget}.",
            "That takes {count} characteristic points, and you have {budget}.",
            spent,
            budget=budget,
        ),
        "training": plural(
            "That takes {count} occupation point, and you have {budget}.",
            "That takes {count} occupation points, and you have {budget}.",
            spent,
            budget=budget,
        ),
        "interests": plural(
            "That takes {count} interest point, and you have {budget}.",
            "That takes {count} interest points, and you have {budget}.",
            spent,
            budget=budget,
        ),
        "hobbies": plural(
            "That takes {count} hobby, and you have {budget}.",
            "That takes {count} hobbies, and you have {budget}.",
            spent,
            budget=budget,
        ),
    }


def _underspent(spent: int, budget: int) -> dict[str, str]:
    return {
        "scores": plural(
            "You have used {spent} of {count} characteristic point.",
            "You have used {spent} of {count} characteristic points.",
            budget,
            spent=spent,
        ),
        "training": plural(
            "You have used {spent} of {count} occupation point.",
            "You have used {spent} of {count} occupation points.",
            budget,
            spent=spent,
        ),
        "interests": plural(
            "You have used {spent} of {count} interest point.",
            "You have used {spent} of {count} interest points.",
            budget,
            spent=spent,
        ),
        "hobbies": plural(
            "You have used {spent} of {count} hobby.", "You have used {spent} of {count} hobbies.", budget, spent=spent
        ),
    }


def _unknown(making: SheetBuilder, step: Step, skill: str) -> Iterator[Flaw]:
    if skill == MYTHOS:
        yield Flaw(step, "illegal", _("Nobody starts with points in {skill}.", skill=term(skill)))
    elif skill in FAMILIES:
        yield Flaw(step, "illegal", _("Say which kind of {skill}, in brackets after it.", skill=term(skill)))
    elif skill not in making.catalogue and family(skill) not in FAMILIES:
        yield Flaw(step, "illegal", _("{skill} is not a skill of these rules and this era.", skill=term(skill)))
