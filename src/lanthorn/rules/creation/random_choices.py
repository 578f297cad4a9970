"""Leaving a step, or a whole investigator, to chance. What comes out is legal, and made to be played."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random

from lanthorn.dice import Dice, parse_formula
from lanthorn.rules.creation import backgrounds
from lanthorn.rules.creation.occupations import OCCUPATIONS, occupations_of
from lanthorn.rules.creation.plan import Plan, Step
from lanthorn.rules.creation.recipe import BOUGHT_POINTS, HOBBIES, QUICK_SKILLS
from lanthorn.rules.creation.sheet_builder import STAPLES, SheetBuilder
from lanthorn.rules.fight.weapons import WEAPONS
from lanthorn.rules.skills import CREDIT, OWN_LANGUAGE, UNCOMMON, is_combat

_EXPERT = 75
"""Points go past this only when there is nowhere else to put them."""
_ARMED_FROM = 40

Choosers = dict[Step, Callable[[SheetBuilder, Random], Plan]]
"""What makes the choices of each step, in the order in which they are made."""


def thrown(making: SheetBuilder, step: Step, dice: Dice) -> SheetBuilder:
    """With the dice that a step still lacks rolled."""
    rolls = {name: parse_formula(formula).roll(dice) for name, formula in making.unrolled(step).items()}
    return replace(making, rolls={**making.rolls, **rolls})


def suggested(making: SheetBuilder, step: Step, random: Random, choosers: Choosers | None = None) -> SheetBuilder:
    """With the choices of one step made."""
    choose = (choosers or CHOOSERS).get(step)
    return replace(making, plan=choose(making, random)) if choose else making


def left_to_chance(making: SheetBuilder, random: Random, choosers: Choosers | None = None) -> SheetBuilder:
    """A whole investigator. Only the era, and any name or occupation, are kept from the plan."""
    plan, dice = making.plan, Dice(chance=lambda sides: random.randint(1, sides))
    age = round(random.triangular(21, 66, 30))
    era = "modern" if plan.occupation in OCCUPATIONS and OCCUPATIONS[plan.occupation].modern else plan.era
    making = replace(making, plan=Plan(era=era, age=age, occupation=plan.occupation, step="finish"), rolls={})
    for step in choosers or CHOOSERS:
        making = suggested(thrown(making, step, dice), step, random, choosers)
    return replace(making, plan=making.plan.but(name=plan.name, pronouns=plan.pronouns)) if plan.name else making


def _person(making: SheetBuilder, random: Random) -> Plan:
    gender, names = random.choice(list(backgrounds.GIVEN_NAMES[making.plan.era].items()))
    name = f"{random.choice(names.split())} {random.choice(backgrounds.SURNAMES.split())}"
    residence, birthplace = map(making.language.say, random.choices(backgrounds.TOWNS, k=2))
    pronouns = making.language.say(backgrounds.PRONOUNS[gender])
    return making.plan.but(name=name, pronouns=pronouns, residence=residence, birthplace=birthplace)


def _scores(making: SheetBuilder, random: Random) -> Plan:
    names = making.recipe.layout.characteristics
    if making.method != "points":
        return making.plan.but(score_order=tuple(random.sample(names, len(names))))
    extra = _shared(BOUGHT_POINTS - 40 * len(names), dict.fromkeys(names, 45), random)
    return making.plan.but(scores={name: 40 + extra.get(name, 0) for name in names})


def _age(making: SheetBuilder, random: Random) -> Plan:
    """The strongest gives way first."""
    left = {name: making.born.get(name, 50) for name in making.ageing}
    for _ in range(making.band.loss):
        left[max(left, key=left.__getitem__)] -= 1
    return making.plan.but(ageing={name: making.born.get(name, 50) - value for name, value in left.items()})


def _occupation(making: SheetBuilder, random: Random) -> Plan:
    occupation = making.plan.occupation or random.choice(occupations_of(making.plan.era)).name
    plan = making.plan.but(occupation=occupation, picks={})
    making = replace(making, plan=plan)
    places = making.occupation.places if making.occupation else ()
    taken, picks = {place[0] for place in places if not making.is_open(place)}, {}
    for number, place in sorted(enumerate(places), key=lambda numbered: not numbered[1]):
        if making.is_open(place):
            (picks[str(number)],) = drawn((each for each in making.candidates(place) if each not in taken), 1, random)
            taken.add(picks[str(number)])
    return plan.but(picks=picks)


def _training(making: SheetBuilder, random: Random) -> Plan:
    if making.occupation is None:
        return making.plan
    (least, most), skills = making.occupation.credit, making.trade[:-1]
    credit = random.randint(least, min(most, making.most(CREDIT), max(least, making.occupation_points // 3)))
    if making.skill_method == "quick":
        order = sorted(skills, key=lambda skill: skills.index(skill) + random.uniform(0, 4))
        order.insert(sum(value > max(credit, min(QUICK_SKILLS)) for value in QUICK_SKILLS), CREDIT)
        return making.plan.but(skill_order=tuple(order))
    kept = unless_spent(making.training, making.occupation_points)
    begun = sum(kept.values()) > least  # The least Credit Rating is filled in from the start.
    kept[CREDIT] = max(kept.get(CREDIT, 0), (least if begun else credit) - making.interests.get(CREDIT, 0))
    making = replace(making, plan=making.plan.but(training=kept))
    return making.plan.but(training=topped_up(making, kept, making.occupation_points, skills, random))


def _interests(making: SheetBuilder, random: Random) -> Plan:
    others = [skill for skill in making.catalogue if skill not in (*making.trade, CREDIT, OWN_LANGUAGE)]
    if making.skill_method == "quick":
        hobbies = tuple(making.interests) if len(making.interests) < HOBBIES else ()
        return making.plan.but(hobbies=tuple(dict.fromkeys((*hobbies, *drawn(others, HOBBIES, random))))[:HOBBIES])
    kept = unless_spent(making.interests, making.interest_points)
    making = replace(making, plan=making.plan.but(interests=kept))
    skills = drawn(others, 6, random)
    return making.plan.but(interests=topped_up(making, kept, making.interest_points, skills, random))


def _belongings(making: SheetBuilder, random: Random) -> Plan:
    skills = [skill for skill, value in making.skills.items() if is_combat(skill) and value >= _ARMED_FROM]
    racks = ([weapon.name for weapon in WEAPONS if weapon.skill == skill] for skill in skills)
    gear = "\n".join(map(making.language.say, making.occupation.gear if making.occupation else ()))
    return making.plan.but(weapons=tuple(random.choice(rack) for rack in racks if rack), gear=making.plan.gear or gear)


def _story(making: SheetBuilder, random: Random) -> Plan:
    """What the player wrote stays."""
    backstory = dict(making.plan.backstory)
    for heading, messages in backgrounds.BACKSTORIES.items():
        scraps = list(map(making.language.say, messages))
        if backstory.get(heading, "") in ("", *scraps):
            backstory[heading] = random.choice(scraps)
    return making.plan.but(backstory=backstory)


CHOOSERS: Choosers = {
    "person": _person,
    "scores": _scores,
    "age": _age,
    "occupation": _occupation,
    "training": _training,
    "interests": _interests,
    "belongings": _belongings,
    "story": _story,
}


def drawn(skills: Iterable[str], count: int, random: Random) -> list[str]:
    """Some skills at random, the useful ones likelier and the outlandish ones seldom."""

    def wait(skill: str) -> float:
        return random.expovariate(12 if skill in STAPLES else 0.2 if skill in UNCOMMON else 1)

    return sorted(skills, key=wait)[:count]


def unless_spent(points: dict[str, int], budget: int) -> dict[str, int]:
    """What a player has begun is finished for them. What is complete is dealt again."""
    return dict(points) if sum(points.values()) < budget else {}


def topped_up(
    making: SheetBuilder, kept: dict[str, int], budget: int, skills: list[str], random: Random
) -> dict[str, int]:
    added = Counter[str]()
    for ceiling in (_EXPERT, 99):
        now = {skill: making.skills.get(skill, making.base(skill)) + added[skill] for skill in skills}
        room = {skill: min(ceiling, making.most(skill)) - value for skill, value in now.items()}
        added.update(_shared(budget - sum(kept.values()) - added.total(), room, random))
    return dict(Counter(kept) + added)


def _shared(points: int, room: dict[str, int], random: Random) -> dict[str, int]:
    """Deal out points five at a time, favouring the first names, until they or the room for them run out."""
    shares = dict.fromkeys(room, 0)
    while points > 0 and (names := [name for name in room if shares[name] < room[name]]):
        (name,) = random.choices(names, range(2 * len(names), len(names), -1))
        share = min(5, points, room[name] - shares[name])
        shares[name] += share
        points -= share
    return shares
