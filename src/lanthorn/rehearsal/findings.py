"""What a thousand performances come to. `lanthorn rehearse --json` prints these as they are."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import get_args

from lanthorn.rehearsal.fight import FightResult, Winner
from lanthorn.rehearsal.minds import RehearsedMind
from lanthorn.rehearsal.script import FightScript, SanityScript
from lanthorn.rules.actor import Actor
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.mind.insanity import Insanity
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


class BodyFindings(Value):
    name: str
    major_wound: Estimate
    """Or any wound, where harm is counted in those."""
    down: Estimate
    dying: Estimate
    dead: Estimate


class FightFindings(Value):
    seed: int
    runs: int
    wins: dict[Winner, Estimate]
    rounds: Estimate
    lengths: dict[int, int]
    """How many fights took each number of rounds."""
    any_dead_or_dying: Estimate
    party: list[BodyFindings]


def of_fights(script: FightScript, fights: Sequence[FightResult]) -> FightFindings:
    lengths = [each.rounds for each in fights]
    return FightFindings(
        script.seed,
        len(fights),
        {side: chance(each.winner == side for each in fights) for side in get_args(Winner)},
        average(lengths),
        dict(sorted(Counter(lengths).items())),
        chance(any({"dead", "dying"} & {*body.sheet.conditions} for body in each.party) for each in fights),
        [_of_body(fights, place) for place in range(len(script.party))],
    )


def _of_body(fights: Sequence[FightResult], place: int) -> BodyFindings:
    bodies = [each.party[place] for each in fights]
    return BodyFindings(
        bodies[0].sheet.name,
        chance(bodies[0].id in each.badly_hurt for each in fights),
        chance(is_down(each.sheet) for each in bodies),
        chance("dying" in each.sheet.conditions for each in bodies),
        chance("dead" in each.sheet.conditions for each in bodies),
    )


class MindFindings(Value):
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


class RollFindings(Value):
    section: str
    loss: str
    any_breaks: Estimate
    """That somebody breaks here for the first time."""


class SanityFindings(Value):
    seed: int
    runs: int
    any_breaks: Estimate
    rolls: list[RollFindings]
    party: list[MindFindings]


def of_minds(script: SanityScript, parties: Sequence[Sequence[RehearsedMind]]) -> SanityFindings:
    breaks = [{min(mind.tolls) for mind in party if mind.tolls} for party in parties]
    rolls = [
        RollFindings(fright.section, fright.loss, chance(place in each for each in breaks))
        for place, fright in enumerate(script.frights)
    ]
    party = [_of_mind(role, [each[place] for each in parties], len(rolls)) for place, role in enumerate(script.party)]
    return SanityFindings(script.seed, len(parties), chance(map(bool, breaks)), rolls, party)


def _of_mind(role: Actor, minds: Sequence[RehearsedMind], rolls: int) -> MindFindings:
    def suffers(insanity: Insanity) -> Estimate:
        return chance(insanity in each.tolls.values() for each in minds)

    firsts = [min(each.tolls, default=None) for each in minds]
    return MindFindings(
        role.sheet.name,
        average([(role.sheet.san or 0) - (each.actor.sheet.san or 0) for each in minds]),
        chance(each is not None for each in firsts),
        suffers("temporary insanity"),
        suffers("indefinite insanity"),
        suffers("permanent insanity"),
        [chance(each == place for each in firsts) for place in range(rolls)],
    )


Findings = FightFindings | SanityFindings
