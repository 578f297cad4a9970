"""The sheet that a plan comes to, legal or not."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from lanthorn.language import ENGLISH, Language
from lanthorn.rules.creation.characteristics import CharacteristicsBuilder, ranked
from lanthorn.rules.creation.money import Wealth, means
from lanthorn.rules.creation.occupations import OCCUPATIONS, OWN, Occupation, Place, fits, own_occupation
from lanthorn.rules.creation.recipe import HOBBY_POINTS, QUICK_SKILLS, SkillMethod
from lanthorn.rules.fight.weapons import WEAPONS
from lanthorn.rules.sheet import Sheet
from lanthorn.rules.skills import CREDIT, MYTHOS, SPECIALITIES, UNCOMMON, UNSPECIALISED

STAPLES = (
    *("Spot Hidden", "Listen", "Library Use", "Persuade", "Psychology", "Stealth", "Dodge", "First Aid", "Occult"),
    *("History", "Fighting (Brawl)", "Firearms (Handgun)", "Drive Auto", "Climb", "Toughness", "Teaching"),
)
"""Skills that most stories call for. They fill a free place until the player chooses."""


@dataclass(frozen=True)
class SheetBuilder(CharacteristicsBuilder):
    cap: int | None = None
    """The table's limit on starting skills."""
    language: Language = ENGLISH
    """Of the words that we write on the sheet, which are the player's own from then on."""

    @property
    def skill_method(self) -> SkillMethod:
        allowed = self.recipe.skill_methods
        return self.plan.skill_method if self.plan.skill_method in allowed else allowed[0]

    @cached_property
    def catalogue(self) -> list[str]:
        """The skills on offer. Any other speciality can be named."""
        named = (f"{family} ({each})" for family, names in SPECIALITIES.items() for each in names)
        return [each for each in (*self.recipe.layout.skills(self.body_sheet), *UNCOMMON, *named) if each != MYTHOS]

    def base(self, skill: str) -> int:
        return self.recipe.layout.base(self.body_sheet, skill) or 0

    def most(self, skill: str) -> int:
        """The highest that a skill may start. A cap never takes away a base, or the least that an occupation earns."""
        floor = self.occupation.credit[0] if skill == CREDIT and self.occupation else self.base(skill)
        return max(floor, 99 if self.cap is None else self.cap)

    @cached_property
    def occupation(self) -> Occupation | None:
        chosen = self.plan.occupation
        occupation = own_occupation(self.plan.aptitude) if chosen == OWN else OCCUPATIONS.get(chosen)
        return occupation and self.adapted(occupation)

    def adapted(self, occupation: Occupation) -> Occupation:
        """An occupation under these rules. A skill that they lack leaves its place free."""
        layout = self.recipe.layout
        places = (
            tuple(layout.stand_ins.get(skill, skill) for skill in place if skill not in layout.absent)
            for place in occupation.places
        )
        return occupation.but(places=tuple(places))

    def candidates(self, place: Place) -> list[str]:
        """What could fill a place, the likeliest first."""
        staples = [each for each in STAPLES if each in self.catalogue]
        offered = dict.fromkeys((*(each for each in place if each in self.catalogue), *staples, *self.catalogue))
        return [skill for skill in offered if fits(skill, place) and skill != CREDIT]

    def is_open(self, place: Place) -> bool:
        return len(place) != 1 or place[0] in UNSPECIALISED

    @cached_property
    def picks(self) -> list[str]:
        """The occupation's eight skills."""
        places = self.occupation.places if self.occupation else ()
        picks = [self.plan.picks.get(str(n), "") if self.is_open(each) else each[0] for n, each in enumerate(places)]
        for number in sorted(range(len(places)), key=lambda number: not places[number]):
            spare = (skill for skill in self.candidates(places[number]) if skill not in picks)
            picks[number] = picks[number] or next(spare, places[number][0] if places[number] else "")
        return picks

    @property
    def trade(self) -> list[str]:
        """The skills that take occupation points."""
        return list(dict.fromkeys((*self.picks, CREDIT))) if self.occupation else []

    @property
    def occupation_points(self) -> int:
        aptitudes = self.occupation.aptitudes if self.occupation else ()
        return 2 * (self.scores.get("EDU", 0) + max((self.scores.get(each, 0) for each in aptitudes), default=0))

    @property
    def interest_points(self) -> int:
        return 2 * self.scores.get("INT", 0)

    @cached_property
    def placed(self) -> dict[str, int]:
        """The quick-fire values."""
        return ranked(self.trade, self.plan.skill_order, QUICK_SKILLS)

    @cached_property
    def training(self) -> dict[str, int]:
        """What the occupation adds to each of its skills."""
        if self.skill_method == "points":
            return {skill: self.plan.training.get(skill, 0) for skill in self.trade}
        return {skill: max(0, min(value, self.most(skill)) - self.base(skill)) for skill, value in self.placed.items()}

    @cached_property
    def interests(self) -> dict[str, int]:
        if self.skill_method == "points":
            return {skill: points for skill, points in self.plan.interests.items() if points}
        hobbies = (skill for skill in self.plan.hobbies if skill not in self.trade)
        return {skill: min(HOBBY_POINTS, self.most(skill) - self.base(skill)) for skill in hobbies}

    @cached_property
    def skills(self) -> dict[str, int]:
        """An occupation's speciality is written down even at its base, as no sheet prints it."""
        printed = self.recipe.layout.skills(self.body_sheet)
        chosen = {skill: 0 for skill in self.picks if skill and skill not in (*printed, *UNSPECIALISED)}
        added = chosen | (Counter(self.training) + Counter(self.interests))
        return {skill: self.base(skill) + points for skill, points in added.items()}

    @property
    def means(self) -> Wealth:
        return means(self.skills.get(CREDIT, 0), self.plan.era)

    @cached_property
    def sheet(self) -> Sheet:
        plan, money, say = self.plan, self.means, self.language.say
        sheet = self.body_sheet.but(
            occupation=plan.title or ("" if plan.occupation == OWN else plan.occupation),
            pronouns=plan.pronouns,
            residence=plan.residence,
            birthplace=plan.birthplace,
            skills=self.skills,
            weapons=tuple(weapon for weapon in WEAPONS if weapon.name in plan.weapons),
            gear=tuple(filter(None, map(str.strip, plan.gear.splitlines()))),
            cash=say(money.cash),
            assets=say(money.assets),
            spending=say(money.spending),
            backstory={heading: text.strip() for heading, text in plan.backstory.items() if text.strip()},
        )
        return self.recipe.layout.filled(sheet)
