"""The wizard's steps for a hero, and the table's level of Pulp."""

from collections.abc import Iterator

from lanthorn.language import _, joined, listed, term
from lanthorn.play.creation.drafts import HasRecipe
from lanthorn.play.creation.wizard import Creation
from lanthorn.play.creation.wizard_parts import (
    ChoicePart,
    DicePart,
    FactsPart,
    PointsPart,
    SkillPart,
    TicksPart,
    WizardPart,
)
from lanthorn.play.creation.wizard_steps import PAGES, WizardPage, points_row
from lanthorn.play.pulp.talents import in_words
from lanthorn.rules.creation.flaws import Flaw
from lanthorn.rules.creation.plan import Step
from lanthorn.rules.creation.recipe import SEVENTH_RECIPE
from lanthorn.rules.creation.sheet_builder import SheetBuilder
from lanthorn.rules.pulp.archetypes import ARCHETYPE_POINTS, ARCHETYPES
from lanthorn.rules.pulp.creation import CORE, HERO_CHOOSERS, SKILLS_FOR, HeroBuilder, as_hero, hero_flaws
from lanthorn.rules.pulp.talents import TALENTS
from lanthorn.table import Choice, ChoiceField


def _archetype(making: SheetBuilder) -> Iterator[WizardPart]:
    hero = as_hero(making)
    choices = (
        Choice(each.name, term(each.name), joined(" · ", (listed(map(term, each.cores), "or"), each.blurb)))
        for each in ARCHETYPES.values()
    )
    yield ChoicePart(term("Archetype"), "archetype", hero.archetype.name if hero.archetype else "", tuple(choices))
    if hero.archetype and hero.core and len(hero.archetype.cores) > 1:
        cores = tuple(Choice(each, term(each)) for each in hero.archetype.cores)
        yield ChoicePart(term(CORE), "core", hero.core, cores)


def _scores(making: SheetBuilder) -> Iterator[WizardPart]:
    """The core's roll is shown under the characteristic's own name."""
    core = joined(" ", (term(as_hero(making).core or ""), "★"))
    for part in PAGES["scores"].parts(making):
        if isinstance(part, DicePart):
            part = part.but(cards=tuple(it.but(title=core) if it.title == CORE else it for it in part.cards))
        yield part


def _talents(making: SheetBuilder) -> Iterator[WizardPart]:
    hero = as_hero(making)
    choices = tuple(Choice(name, term(name), in_words(talent)) for name, talent in TALENTS.items())
    yield TicksPart(_("Chosen", context="talents"), "talents", tuple(hero.talents), choices, hero.talents_allowed)
    yield from _skills_of_talents(hero)


def _skills_of_talents(hero: HeroBuilder) -> Iterator[WizardPart]:
    for talent, skill in hero.talents.items():
        if skill:
            skills = tuple(dict.fromkeys((*SKILLS_FOR[talent], skill)))
            yield SkillPart(term(talent), "talent_skills", talent, skill, skills)


def _archetype_points(making: SheetBuilder) -> Iterator[WizardPart]:
    hero = as_hero(making)
    yield from _skills_of_talents(hero)  # They are easily missed below forty talents.
    if rows := tuple(points_row(hero, skill, hero.archetype_points) for skill in hero.archetype_skills):
        yield PointsPart(term(hero.plan.archetype), "archetype_points", rows, ARCHETYPE_POINTS, 5, searchable=True)


def _finish(making: SheetBuilder) -> Iterator[WizardPart]:
    traits = making.sheet.pulp
    if traits.archetype:
        yield FactsPart(term(traits.archetype), tuple((term(each), "✓") for each in traits.talents))
    yield from PAGES["finish"].parts(making)


_PAGES: dict[Step, WizardPage] = {
    "person": PAGES["person"],
    "archetype": WizardPage(
        term("Archetype"), _("What kind of hero you are. Its characteristic starts high."), _archetype
    ),
    "scores": PAGES["scores"]._replace(parts=_scores),
    "talents": WizardPage(_("Talents"), _("What you can do that others cannot."), _talents),
    "occupation": PAGES["occupation"],
    "training": PAGES["training"],
    "archetype_points": WizardPage(_("Archetype points"), _("What your kind of hero is good at."), _archetype_points),
    "interests": PAGES["interests"],
    "belongings": PAGES["belongings"],
    "story": PAGES["story"],
    "finish": PAGES["finish"]._replace(parts=_finish),
}
_LEVELS = (
    Choice("low", _("Low", context="level of Pulp"), _("Ordinary hit points, and one talent at most.")),
    Choice("standard", _("Standard", context="level of Pulp"), _("Double hit points, and two talents.")),
    Choice("high", _("High", context="level of Pulp"), _("Double hit points, and three talents.")),
)


class HeroCreation(Creation):
    settings = (ChoiceField("pulp_level", _("Level of Pulp"), _LEVELS), *Creation.settings)
    builder = HeroBuilder
    choosers = HERO_CHOOSERS
    pages = _PAGES

    @property
    def for_npcs(self) -> HasRecipe:
        return Creation(SEVENTH_RECIPE)

    def flaws(self, making: SheetBuilder) -> list[Flaw]:
        found = (*super().flaws(making), *hero_flaws(as_hero(making)))
        return sorted(found, key=lambda flaw: list(self.pages).index(flaw.step))
