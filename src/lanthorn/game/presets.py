"""The rule sets. This is the only place that knows a preset by its name."""

from functools import lru_cache

from lanthorn.chat import Chat
from lanthorn.language import _
from lanthorn.play.aiming import Aiming
from lanthorn.play.calendar.feature import Calendar
from lanthorn.play.case_file.feature import CaseFiles
from lanthorn.play.characters.handing import Handing
from lanthorn.play.characters.masks import Masks
from lanthorn.play.characters.roster import Roster
from lanthorn.play.characters.sheets import Sheets
from lanthorn.play.chase.feature import Chases
from lanthorn.play.checks.feature import Checks
from lanthorn.play.clock.feature import Timekeeping
from lanthorn.play.creation.wizard import Creation
from lanthorn.play.endings import Endings
from lanthorn.play.fight.combat import DefendedAttacks, OpposedAttacks
from lanthorn.play.fight.feature import Fights
from lanthorn.play.formulas import Formulas
from lanthorn.play.growth.luck import LuckRecovery
from lanthorn.play.hack.advancement import Advancement
from lanthorn.play.hack.credit import Credit
from lanthorn.play.hack.relief import Relief
from lanthorn.play.hack.rolling_again import RollingAgain
from lanthorn.play.hack.stress_dice import StressDice
from lanthorn.play.hack.teaching import Teaching
from lanthorn.play.hack.threats import NpcThreats
from lanthorn.play.hack.violence import ViolenceStress
from lanthorn.play.harm.dying import Dying
from lanthorn.play.harm.hazards import Hazards
from lanthorn.play.harm.healing import HealingHitPoints, HealingWounds
from lanthorn.play.harm.hit_points import HitPoints
from lanthorn.play.harm.medicine import Medicine
from lanthorn.play.harm.recovery import Recovery
from lanthorn.play.harm.wound_care import WoundCare
from lanthorn.play.harm.wounds import BruisesAndWounds
from lanthorn.play.importing.feature import Importing
from lanthorn.play.journal.feature import Journal
from lanthorn.play.journal.keepers_pages import KeepersPages
from lanthorn.play.library.settings import CopyingSettings
from lanthorn.play.magic.feature import Magic
from lanthorn.play.magic.points import MagicPoints, OptionalMagicPoints
from lanthorn.play.module.clue_ways import ClueWays
from lanthorn.play.module.dice_tables import DiceTables
from lanthorn.play.module.feature import Modules
from lanthorn.play.odds.feature import ShownOdds
from lanthorn.play.pause import Pausing
from lanthorn.play.prompts.answering_all import AnsweringAll
from lanthorn.play.prompts.feature import Prompts
from lanthorn.play.pulp.attacks import PulpAttacks
from lanthorn.play.pulp.blows import PulpHitPoints
from lanthorn.play.pulp.creation import HeroCreation
from lanthorn.play.pulp.falling import Falling
from lanthorn.play.pulp.opponents import Opponents
from lanthorn.play.pulp.psychic import Psychics
from lanthorn.play.pulp.recovery import PulpLuckRecovery, PulpMedicine, PulpRecovery
from lanthorn.play.pulp.sanity import PulpSanity
from lanthorn.play.pulp.spends import LuckSpends
from lanthorn.play.pulp.talents import Talents
from lanthorn.play.recap.feature import Recaps
from lanthorn.play.sanity.insanity_effects import InsanityEffects
from lanthorn.play.sanity.rewards import SanityRewards
from lanthorn.play.sanity.treatment import SanityTreatment
from lanthorn.play.scenes.feature import Scenes
from lanthorn.play.scenes.spotlight import Spotlights
from lanthorn.play.search.feature import Searching
from lanthorn.play.seats.feature import Seats
from lanthorn.play.setup import Setup
from lanthorn.play.seventh.development import Development
from lanthorn.play.seventh.pushing import Pushing
from lanthorn.play.seventh.sanity import Sanity
from lanthorn.play.seventh.self_help import SelfHelp
from lanthorn.play.sound.feature import Sounds
from lanthorn.play.splitting.feature import Splitting
from lanthorn.play.talk import Talk
from lanthorn.play.undo import Undoing
from lanthorn.play.versions.feature import Versions
from lanthorn.rules.creation.recipe import HACK_RECIPE, SEVENTH_RECIPE
from lanthorn.rules.grading import Grading
from lanthorn.rules.layouts import HACK, PULP_LEVELS, SEVENTH
from lanthorn.rules.presets import GRADINGS, Preset
from lanthorn.rules.pulp.creation import pulp_recipe
from lanthorn.table import Feature, RuleSet, Settings
from lanthorn.table.feature import compose

TITLES: dict[Preset, str] = {
    "basic": _("Basic Rules"),
    "seventh": _("7th edition"),
    "pulp": _("Pulp"),
    "hack": _("CoC Hack"),
}
BLURBS: dict[Preset, str] = {
    "basic": _("The simplest start. 96–100 always fumbles, and a bonus die is a second d100."),
    "seventh": _("By the book. Skilled investigators fumble less, and a bonus die is a second tens die."),
    "pulp": _("Heroes with archetypes, talents and twice the hit points, and Luck that can cheat death."),
    "hack": _("Four abilities, no perception rolls, and stress dice that pile up until you break."),
}


@lru_cache(maxsize=256)
def rule_set(preset: Preset, settings: Settings) -> RuleSet:
    usual = GRADINGS[preset]
    grading = Grading(settings.ranges or usual.ranges, settings.extra_dice or usual.extra_dice)
    layout, own = (HACK, _hack(settings)) if preset == "hack" else (SEVENTH, _seventh(settings))
    features = [*_first(), *own, *_last()]
    if preset == "pulp":
        layout, features = PULP_LEVELS[settings.pulp_level], _pulp(features, settings)
    return compose(TITLES[preset], layout, grading, tuple(features))


def _first() -> list[Feature]:
    """What every table has. Features come in the order in which their actions and topics are listed."""
    return [
        Setup(),
        Seats(),
        Talk(),
        Chat(),
        Pausing(),
        Undoing(),
        Aiming(),
        Prompts(),
        AnsweringAll(),
        Sheets(),
        Checks(),
        Formulas(),
    ]


def _seventh(settings: Settings) -> list[Feature]:
    return [
        Pushing(),
        *_hit_points(),
        Sanity(),
        InsanityEffects(),
        SelfHelp(),
        SanityTreatment(among_investigators=True),
        MagicPoints(),
        Development(),
        Creation(SEVENTH_RECIPE),
    ]


def _pulp(seventh: list[Feature], settings: Settings) -> list[Feature]:
    """The 7th edition's features, with others in place of a few."""
    instead: dict[type[Feature], list[Feature]] = {
        HitPoints: [PulpAttacks(), Opponents(), PulpHitPoints(), Falling()],
        Medicine: [PulpMedicine()],
        Recovery: [PulpRecovery()],
        Sanity: [PulpSanity()],
        Creation: [HeroCreation(pulp_recipe(settings.pulp_level)), Talents(), Psychics()],
        LuckRecovery: [LuckSpends(), PulpLuckRecovery()],
    }
    return [each for feature in seventh for each in instead.get(type(feature), [feature])]


def _hack(settings: Settings) -> list[Feature]:
    return [
        RollingAgain(),
        StressDice(),
        *(_wounds() if settings.harm == "wounds" else _hit_points()),
        ViolenceStress(),
        NpcThreats(),
        Relief(),
        InsanityEffects(),
        SanityTreatment(among_investigators=False),
        OptionalMagicPoints(used=settings.magic_points),
        *([MagicPoints()] if settings.magic_points else []),
        Advancement(),
        Teaching(),
        Credit(),
        Creation(HACK_RECIPE),
    ]


def _hit_points() -> list[Feature]:
    return [Fights(), OpposedAttacks(), HitPoints(), Dying(), Medicine(), Recovery(), HealingHitPoints(), Hazards()]


def _wounds() -> list[Feature]:
    return [Fights(), DefendedAttacks(), BruisesAndWounds(), WoundCare(), HealingWounds()]


def _last() -> list[Feature]:
    return [
        Chases(),
        SanityRewards(),
        Magic(),
        LuckRecovery(),
        Modules(),
        DiceTables(),
        ClueWays(),
        Journal(),
        KeepersPages(),
        CaseFiles(),
        Scenes(),
        Spotlights(),
        Sounds(),
        Versions(),
        ShownOdds(),
        Handing(),
        Roster(),
        Masks(),
        Importing(),
        CopyingSettings(),
        Splitting(),
        Timekeeping(),
        Calendar(),
        Endings(),
        Recaps(),
        Searching(),
    ]
