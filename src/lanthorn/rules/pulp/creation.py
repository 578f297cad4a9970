"""Making a hero: an investigator with an archetype, its core characteristic and points, and talents."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from lanthorn.language import _, joined, plural, term
from lanthorn.rules.creation.characteristics import ranked
from lanthorn.rules.creation.flaws import Flaw
from lanthorn.rules.creation.plan import Plan, Step
from lanthorn.rules.creation.random_choices import CHOOSERS, Choosers, drawn, topped_up, unless_spent
from lanthorn.rules.creation.recipe import SEVENTH_RECIPE, Recipe
from lanthorn.rules.creation.sheet_builder import SheetBuilder
from lanthorn.rules.layouts import PULP_LEVELS
from lanthorn.rules.pulp.archetypes import ARCHETYPE_POINTS, ARCHETYPES, Archetype
from lanthorn.rules.pulp.layout import PulpLayout
from lanthorn.rules.pulp.talents import HANDGUN, LORE_SKILLS, TALENTS, opened_skills
from lanthorn.rules.pulp.traits import TALENTS_AT, PulpLevel
from lanthorn.rules.sheet import Sheet
from lanthorn.rules.skills import COMMON, FAMILIES, MYTHOS, PSYCHIC_SKILLS, UNCOMMON, family

CORE, CORE_DICE = "Core characteristic", "(1D6+13)*5"  # plain: a term
QUICK_SCORES = (90, 80, 70, 60, 60, 50, 50, 40)
SKILLS_FOR = {  # plain: terms
    "Fast Load": tuple(dict.fromkeys((HANDGUN, *(each for each in COMMON | UNCOMMON if family(each) == "Firearms")))),
    "Lore": LORE_SKILLS,
    "Psychic Power": PSYCHIC_SKILLS,
}
"""The talents that go with a skill, and what it can be. Any other Lore can be named."""


def pulp_recipe(level: PulpLevel) -> Recipe:
    return replace(SEVENTH_RECIPE, layout=PULP_LEVELS[level], methods=("rolled", "quick"), ages=(), luck="(2D6+6)*5")


def skill_for(talent: str, wanted: str) -> str:
    """The skill that a talent goes with: the one wanted, if it can be. Empty for most talents."""
    skills = SKILLS_FOR.get(talent, ("",))
    return wanted if wanted in skills or family(wanted) == talent == "Lore" != wanted else skills[0]


@dataclass(frozen=True)
class HeroBuilder(SheetBuilder):
    @property
    def archetype(self) -> Archetype | None:
        return ARCHETYPES.get(self.plan.archetype)

    @property
    def core(self) -> str | None:
        cores = self.archetype.cores if self.archetype else ()
        return self.plan.core if self.plan.core in cores else next(iter(cores), None)

    @property
    def talents_allowed(self) -> int:
        assert isinstance(self.recipe.layout, PulpLayout)
        return TALENTS_AT[self.recipe.layout.level]

    @cached_property
    def talents(self) -> dict[str, str]:
        """Each with the skill that it goes with."""
        names = (self.archetype.talent if self.archetype else "", *self.plan.talents)
        return {name: skill_for(name, self.plan.talent_skills.get(name, "")) for name in names if name in TALENTS}

    def dice_for(self, step: Step) -> dict[str, str]:
        """The core's roll is kept apart, so that it goes with a change of archetype."""
        dice = super().dice_for(step)
        return dict((CORE, CORE_DICE) if name == self.core else (name, each) for name, each in dice.items())

    @cached_property
    def born(self) -> dict[str, int]:
        names = self.recipe.layout.characteristics
        if self.method == "quick":
            return ranked(names, self.plan.score_order or (self.core or "",), QUICK_SCORES)
        rolls = {name: self.rolls.get(CORE if name == self.core else name) for name in names}
        return {name: rolled.total for name, rolled in rolls.items() if rolled}

    @cached_property
    def opened(self) -> dict[str, int]:
        return {skill: value for each in self.talents.items() for skill, value in opened_skills(*each).items()}

    @cached_property
    def catalogue(self) -> list[str]:
        return [*(skill for skill in self.opened if skill != MYTHOS), *super().catalogue]

    @cached_property
    def archetype_skills(self) -> list[str]:
        """Those that its points can go to. A speciality that has been named anywhere in the plan is among them."""
        named = (*self.picks, *self.interests, *self.plan.archetype_points)
        specialities = (each for each in named if family(each) in FAMILIES and each not in FAMILIES)
        skills = dict.fromkeys((*self.catalogue, *specialities))
        return sorted(each for each in skills if self.archetype and self.archetype.trains(each))

    @cached_property
    def archetype_points(self) -> dict[str, int]:
        return {skill: points for skill in self.archetype_skills if (points := self.plan.archetype_points.get(skill))}

    @cached_property
    def skills(self) -> dict[str, int]:
        skills = self.opened | super().skills
        more = self.archetype_points.items()
        return skills | {skill: skills.get(skill, self.base(skill)) + points for skill, points in more}

    @cached_property
    def sheet(self) -> Sheet:
        sheet, archetype = super().sheet, self.archetype.name if self.archetype else ""
        fast_load = self.talents.get("Fast Load", "")  # plain: a term
        return sheet.but(pulp=sheet.pulp.but(archetype=archetype, talents=tuple(self.talents), fast_load=fast_load))


def as_hero(making: SheetBuilder) -> HeroBuilder:
    assert isinstance(making, HeroBuilder)
    return making


def too_many_talents(allowed: int) -> str:
    return plural("A hero here has {count} talent at most.", "A hero here has {count} talents at most.", allowed)


def hero_flaws(hero: HeroBuilder) -> Iterator[Flaw]:
    if hero.archetype is None:
        yield Flaw("archetype", "missing", _("Choose an archetype."))
        return
    if len(hero.talents) > hero.talents_allowed:
        yield Flaw("talents", "illegal", too_many_talents(hero.talents_allowed))
    elif len(hero.talents) < hero.talents_allowed:
        yield Flaw("talents", "wasted", _("You can take another talent."))
    spent = sum(hero.archetype_points.values())
    used = _("You have used {spent} of the archetype’s {budget} points.", spent=spent, budget=ARCHETYPE_POINTS)
    if spent > ARCHETYPE_POINTS:
        yield Flaw("archetype_points", "illegal", used)
    elif spent < ARCHETYPE_POINTS:
        yield Flaw("archetype_points", "wasted", joined(" ", (used, _("The rest will be lost."))))
    for skill, points in hero.plan.archetype_points.items():
        if points and skill not in hero.archetype_skills:
            text = _("{skill} is not among this archetype’s skills, and gets no points.", skill=term(skill))
            yield Flaw("archetype_points", "wasted", text)


def _archetype(making: SheetBuilder, random: Random) -> Plan:
    archetype = random.choice(list(ARCHETYPES.values()))
    return making.plan.but(archetype=archetype.name, core=random.choice(archetype.cores), archetype_points={})


def _talents(making: SheetBuilder, random: Random) -> Plan:
    """What the player has begun is finished for them."""
    hero = as_hero(making)
    if len(hero.talents) >= hero.talents_allowed:
        hero = replace(hero, plan=hero.plan.but(talents=()))
    others = [name for name in TALENTS if name not in hero.talents]
    more = random.sample(others, hero.talents_allowed - len(hero.talents))
    skills = {name: random.choice(SKILLS_FOR[name]) for name in more if name in SKILLS_FOR}
    return hero.plan.but(talents=(*hero.talents, *more), talent_skills=hero.plan.talent_skills | skills)


def _archetype_points(making: SheetBuilder, random: Random) -> Plan:
    kept = unless_spent(as_hero(making).archetype_points, ARCHETYPE_POINTS)
    hero = as_hero(replace(making, plan=making.plan.but(archetype_points=kept)))
    psychic = [each for each in hero.archetype_skills if each in PSYCHIC_SKILLS]
    skills = list(dict.fromkeys((*psychic, *drawn(hero.archetype_skills, 6, random))))
    return hero.plan.but(archetype_points=topped_up(hero, kept, ARCHETYPE_POINTS, skills, random))


HERO_CHOOSERS: Choosers = {
    "person": CHOOSERS["person"],
    "archetype": _archetype,
    "scores": CHOOSERS["scores"],
    "talents": _talents,
    "occupation": CHOOSERS["occupation"],
    "archetype_points": _archetype_points,
    **{step: CHOOSERS[step] for step in ("training", "interests", "belongings", "story")},
}
