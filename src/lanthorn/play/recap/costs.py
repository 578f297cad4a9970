"""What a session cost the investigators."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator

from lanthorn.language import _, listed, plural, term
from lanthorn.play.characters.corrections import ConditionsEnded
from lanthorn.play.characters.details import ConditionSet
from lanthorn.play.checks.rolling import SpentLuck
from lanthorn.play.hack.breaking_points import BreakingPointRolled
from lanthorn.play.hack.stress import StressTaken
from lanthorn.play.harm.announcements import ConditionWorsened
from lanthorn.play.harm.hit_points import HitPointsLost
from lanthorn.play.harm.recovery import LastingInjuryNoted
from lanthorn.play.harm.wounds import Wounded
from lanthorn.play.magic.casting import PowerSpent
from lanthorn.play.sanity.insanity import WentInsane
from lanthorn.play.seventh.sanity import SanityLost
from lanthorn.table import Event

COSTLY = (
    *(HitPointsLost, Wounded, ConditionWorsened, LastingInjuryNoted, ConditionSet, ConditionsEnded),
    *(SanityLost, BreakingPointRolled, StressTaken, WentInsane, SpentLuck, PowerSpent),
)


class _Toll:
    """One investigator's."""

    def __init__(self) -> None:
        self.hit_points = self.sanity = self.luck = 0
        self.stress: list[int] = []
        self.given_up: Counter[str] = Counter()
        self.suffered: set[str | None] = set()

    def add(self, event: Event) -> None:
        match event:
            case HitPointsLost(damage=damage, hp=hp, major=major, became=became) if damage != 0:
                self.hit_points += hp[0] - hp[1] if hp else 0
                self.suffered |= {"hurt", "major wound" if major else None, became}
            case Wounded(harm=harm, became=became) if harm:
                self.suffered |= {"hurt", became}
            case ConditionWorsened(condition=condition) | ConditionSet(condition=condition, on=True):
                self.suffered.add(condition)
            case ConditionSet(condition="dead", on=False):
                self.suffered.discard("dead")
            case ConditionsEnded(conditions=conditions):
                self.suffered -= {*conditions}  # A correction: it was never so.
            case LastingInjuryNoted():
                self.suffered.add("injury")
            case WentInsane(insanity=insanity):
                self.suffered.add(insanity)
            case SanityLost(before=before, after=after) | BreakingPointRolled(before=before, after=after):
                self.sanity += before - after
            case StressTaken(die=die):
                self.stress.append(die)
            case SpentLuck(before=before, after=after):
                self.luck += before - after
            case PowerSpent(trait=trait, before=before, after=after):
                self.given_up[trait] += before - after

    def sentences(self, name: str) -> Iterator[str]:
        if self.hit_points:
            yield plural(
                "{name} lost {count} hit point.", "{name} lost {count} hit points.", self.hit_points, name=name
            )
        elif "hurt" in self.suffered:
            yield _("{name} was hurt.", name=name)
        if self.sanity:
            yield _("{name} lost {points} Sanity.", name=name, points=self.sanity)
        if self.stress:
            dice = listed(_("d{sides}", sides=sides) for sides in sorted(self.stress))
            yield _("{name} took {dice} stress.", name=name, dice=dice)
        if self.luck:
            yield _("{name} spent {points} Luck.", name=name, points=self.luck)
        for trait, points in self.given_up.items():
            yield _("{name} gave up {points} {trait}.", name=name, points=points, trait=term(trait))
        yield from (words for fate, words in _fates(name).items() if fate in self.suffered)
        if "dead" in self.suffered:
            yield _("{name} died.", name=name)
        elif "dying" in self.suffered:
            yield _("{name} came close to death.", name=name)


def _fates(name: str) -> dict[str, str]:
    return {
        "major wound": _("{name} took a major wound.", name=name),
        "injury": _("{name} was left with a lasting injury.", name=name),
        "temporary insanity": _("{name} went insane for a time.", name=name),
        "indefinite insanity": _("{name} went indefinitely insane.", name=name),
        "permanent insanity": _("{name} went insane for good.", name=name),
    }


def costs_in(events: Iterable[Event], investigators: Collection[str]) -> list[str]:
    """Sentences, an investigator at a time. What was regained afterwards is not taken off."""
    tolls: defaultdict[str, _Toll] = defaultdict(_Toll)
    for event in events:
        if isinstance(event, COSTLY):
            for name in event.names if isinstance(event, StressTaken) else (event.name,):
                tolls[name].add(event)
    return [words for name, toll in tolls.items() if name in investigators for words in toll.sentences(name)]
