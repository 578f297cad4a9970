"""What is missing from a plan, what is against the rules, and what would be a pity."""

from collections.abc import Iterator
from typing import Literal

from lanthorn.rules.creation.making import Making
from lanthorn.rules.creation.occupations import OWN, fits
from lanthorn.rules.creation.plan import Step
from lanthorn.rules.creation.recipe import BOUGHT_POINTS, HOBBIES, OLDEST, YOUNGEST
from lanthorn.rules.skills import CREDIT, FAMILIES, MYTHOS, family
from lanthorn.value import Value


class Flaw(Value):
    step: Step
    kind: Literal["missing", "illegal", "wasted"]
    """Nobody can finish with something missing. The Keeper can allow what is illegal. Waste is only a warning."""
    text: str


def flaws(making: Making) -> list[Flaw]:
    return [flaw for find in (_person, _scores, _age, _occupation, _training, _interests) for flaw in find(making)]


def _person(making: Making) -> Iterator[Flaw]:
    if not making.plan.name:
        yield Flaw("person", "missing", "Give your investigator a name.")
    if not YOUNGEST <= making.plan.age <= OLDEST:
        yield Flaw("age" if making.recipe.ages else "person", "illegal", f"Age must be from {YOUNGEST} to {OLDEST}.")


def _scores(making: Making) -> Iterator[Flaw]:
    if unrolled := making.unrolled("scores"):
        yield Flaw("scores", "missing", "Roll for Luck." if len(unrolled) == 1 else "Roll your characteristics.")
    if making.method in ("points", "typed"):
        least, most = making.recipe.limits
        for name, value in making.born.items():
            if not least <= value <= most:
                yield Flaw("scores", "illegal", f"{name} is {value}, and must be from {least} to {most}.")
    if making.method == "points":
        yield from _budget("scores", sum(making.born.values()), BOUGHT_POINTS, "characteristic points")


def _age(making: Making) -> Iterator[Flaw]:
    if making.unrolled("age"):
        yield Flaw("age", "missing", "Roll for what the years have brought.")
    if (taken := sum(making.ageing.values())) != making.band.loss:
        names = ", ".join(making.band.weakened)
        yield Flaw("age", "illegal", f"This age takes {making.band.loss} points from {names}; you have taken {taken}.")
    for name, loss in making.ageing.items():
        if name in making.born and loss >= making.born[name]:
            yield Flaw("age", "illegal", f"Age cannot take {name} below 1.")


def _occupation(making: Making) -> Iterator[Flaw]:
    if making.occupation is None:
        yield Flaw("occupation", "missing", "Choose an occupation.")
        return
    if making.occupation.modern and making.plan.era != "modern":
        yield Flaw("occupation", "illegal", f"{making.occupation.name} is an occupation of the modern day.")
    if making.plan.occupation == OWN and not making.plan.title:
        yield Flaw("occupation", "missing", "Give your occupation a name.")
    for number, (skill, place) in enumerate(zip(making.picks, making.occupation.places, strict=True)):
        if skill in (*making.picks[:number], CREDIT):
            yield Flaw("occupation", "illegal", f"{skill} is among the occupation’s skills already. Choose another.")
        elif not fits(skill, place):
            yield Flaw("occupation", "illegal", f"{skill} cannot stand in for {' or '.join(place)}.")
        yield from _unknown(making, "occupation", skill)


def _training(making: Making) -> Iterator[Flaw]:
    if making.occupation is None or making.skill_method != "points":
        return
    yield from _budget("training", sum(making.training.values()), making.occupation_points, "occupation points")
    (least, most), credit = making.occupation.credit, making.skills.get(CREDIT, 0)
    if not least <= credit <= most:
        yield Flaw("training", "illegal", f"Credit Rating is {credit}, and this occupation needs {least} to {most}.")


def _interests(making: Making) -> Iterator[Flaw]:
    if making.skill_method == "points":
        yield from _budget("interests", sum(making.interests.values()), making.interest_points, "interest points")
    else:
        yield from _budget("interests", len(making.interests), HOBBIES, "hobbies")
    for skill in making.interests:
        yield from _unknown(making, "interests", skill)
    for skill, value in making.skills.items():
        if value > making.most(skill):
            step: Step = "interests" if skill in making.interests else "training"
            yield Flaw(step, "illegal", f"{skill} is {value}, and may start no higher than {making.most(skill)}.")


def _budget(step: Step, spent: int, budget: int, what: str) -> Iterator[Flaw]:
    if spent > budget:
        yield Flaw(step, "illegal", f"That takes {spent} {what}, and you have {budget}.")
    elif spent < budget:
        yield Flaw(step, "wasted", f"You have used {spent} of {budget} {what}. The rest will be lost.")


def _unknown(making: Making, step: Step, skill: str) -> Iterator[Flaw]:
    if skill == MYTHOS:
        yield Flaw(step, "illegal", f"Nobody starts with points in {MYTHOS}.")
    elif skill in FAMILIES:
        yield Flaw(step, "illegal", f"Say which kind of {skill}, in brackets after it.")
    elif skill not in making.catalogue and family(skill) not in FAMILIES:
        yield Flaw(step, "illegal", f"{skill} is not a skill of these rules and this era.")
