"""What a thousand runs come to. `lanthorn rehearse --json` prints these as they are."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import get_args

from lanthorn.rehearsal.fight import FightResult, Winner
from lanthorn.rehearsal.sanity import SanityRun
from lanthorn.rehearsal.script import FightScript, SanityScript
from lanthorn.rules.actor import Actor
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.sanity.insanity import Insanity
from lanthorn.value import Value

_Z = NormalDist().inv_cdf(0.975)


class Estimate(Value):
    value: float
    margin: float
    """The true figure is within this of the value, 95 times in 100."""


def chance(happened: Iterable[bool]) -> Estimate:
    """The margin reaches the far end of Wilson's interval, so what was never seen is not called impossible."""
    trials = list(happened)
    share, slack = fmean(trials), _Z**2 / len(trials)
    centre = (share + slack / 2) / (1 + slack)
    reach = sqrt(slack * share * (1 - share) + slack**2 / 4) / (1 + slack)
    return Estimate(round(share, 4), round(abs(centre - share) + reach, 4))


def average(amounts: Sequence[int]) -> Estimate:
    return Estimate(round(fmean(amounts), 2), round(_Z * stdev(amounts) / sqrt(len(amounts)), 2))


class FighterStatistics(Value):
    name: str
    major_wound: Estimate
    """Or any wound, where harm is counted in those."""
    down: Estimate
    dying: Estimate
    dead: Estimate


class FightStatistics(Value):
    seed: int
    runs: int
    wins: dict[Winner, Estimate]
    rounds: Estimate
    lengths: dict[int, int]
    """How many fights took each number of rounds."""
    any_dead_or_dying: Estimate
    party: list[FighterStatistics]


def of_fights(script: FightScript, fights: Sequence[FightResult]) -> FightStatistics:
    lengths = [each.rounds for each in fights]
    return FightStatistics(
        script.seed,
        len(fights),
        {side: chance(each.winner == side for each in fights) for side in get_args(Winner)},
        average(lengths),
        dict(sorted(Counter(lengths).items())),
        chance(any({"dead", "dying"} & {*body.sheet.conditions} for body in each.party) for each in fights),
        [_of_body(fights, place) for place in range(len(script.party))],
    )


def _of_body(fights: Sequence[FightResult], place: int) -> FighterStatistics:
    bodies = [each.party[place] for each in fights]
    return FighterStatistics(
        bodies[0].sheet.name,
        chance(bodies[0].id in each.badly_hurt for each in fights),
        chance(is_down(each.sheet) for each in bodies),
        chance("dying" in each.sheet.conditions for each in bodies),
        chance("dead" in each.sheet.conditions for each in bodies),
    )


class InvestigatorStatistics(Value):
    name: str
    lost: Estimate
    """Points of Sanity."""
    breaks: Estimate
    """Goes insane in any degree, or being so already has a bout."""
    temporary: Estimate
    indefinite: Estimate
    permanent: Estimate
    first_breaks_at: list[Estimate]
    """For each roll."""


class SanityRollStatistics(Value):
    section: str
    loss: str
    any_breaks: Estimate
    """That somebody breaks here for the first time."""


class SanityStatistics(Value):
    seed: int
    runs: int
    any_breaks: Estimate
    rolls: list[SanityRollStatistics]
    party: list[InvestigatorStatistics]


def of_sanity_runs(script: SanityScript, parties: Sequence[Sequence[SanityRun]]) -> SanityStatistics:
    breaks = [{min(mind.madness_at) for mind in party if mind.madness_at} for party in parties]
    rolls = [
        SanityRollStatistics(sanity_roll.section, sanity_roll.loss, chance(place in each for each in breaks))
        for place, sanity_roll in enumerate(script.sanity_rolls)
    ]
    party = [
        _of_investigator(role, [each[place] for each in parties], len(rolls)) for place, role in enumerate(script.party)
    ]
    return SanityStatistics(script.seed, len(parties), chance(map(bool, breaks)), rolls, party)


def _of_investigator(role: Actor, minds: Sequence[SanityRun], rolls: int) -> InvestigatorStatistics:
    def suffers(insanity: Insanity) -> Estimate:
        return chance(insanity in each.madness_at.values() for each in minds)

    firsts = [min(each.madness_at, default=None) for each in minds]
    return InvestigatorStatistics(
        role.sheet.name,
        average([(role.sheet.san or 0) - (each.actor.sheet.san or 0) for each in minds]),
        chance(each is not None for each in firsts),
        suffers("temporary insanity"),
        suffers("indefinite insanity"),
        suffers("permanent insanity"),
        [chance(each == place for each in firsts) for place in range(rolls)],
    )


Statistics = FightStatistics | SanityStatistics
