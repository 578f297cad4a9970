"""Each player's percentile rolls, beside what chance predicts for those very rolls."""

from collections import Counter, defaultdict
from math import sqrt

from lanthorn.language import _
from lanthorn.narration import LEVEL_NAMES
from lanthorn.odds import checks
from lanthorn.play.checks.check import CheckRolled
from lanthorn.rules.grading import Grading, Outcome
from lanthorn.rules.levels import LEVELS, Level, meets
from lanthorn.table import Character, History, Query, Seat, Table
from lanthorn.value import Value

_FEW = 10
_NOTABLE = 2
"""Standard deviations. Fair dice go beyond it about one time in twenty."""


class LevelTally(Value):
    label: str
    rolled: int
    expected: float


class RollersRecord(Value):
    name: str
    rolls: int
    passed: int
    expected: float
    remark: str
    levels: list[LevelTally]


class DiceRecord(Value):
    rollers: list[RollersRecord]


class ReadDiceRecord(Query, tag="read-dice-record"):
    """Only rolls that were made in the open are counted, and of a split party's only those that this seat saw."""

    for_players = True
    slow = True

    def answer(self, table: Table, seat: Seat, history: History) -> DiceRecord:
        played = (each for each in table.all(Character) if each.is_investigator)
        players = {each.name: player.name for each in played if (player := table.get(Seat, each.player))}
        rolls: defaultdict[str, list[Outcome]] = defaultdict(list)
        for entry in history.entries():
            event, audience = entry.event, entry.audience
            in_the_open = audience.players or (audience.group is not None and audience.includes(seat))
            if isinstance(event, CheckRolled) and in_the_open and not (event.masked or entry.undone):
                rolls[players.get(event.name, event.name)].append(event.readings[0].outcome)
        return DiceRecord([_record(table.rules.grading, name, rolls[name]) for name in sorted(rolls)])


def _record(grading: Grading, name: str, rolls: list[Outcome]) -> RollersRecord:
    predicted: defaultdict[Level, float] = defaultdict(float)
    expected = variance = 0.0
    for (value, difficulty, bonus), times in Counter(
        (each.value, each.difficulty, each.bonus) for each in rolls
    ).items():
        chances = checks.levels(grading, value, difficulty, bonus).chances(LEVELS)
        for level, chance in chances.items():
            predicted[level] += times * float(chance)
        passing = float(sum(chance for level, chance in chances.items() if meets(level, difficulty)))
        expected += times * passing
        variance += times * passing * (1 - passing)
    rolled, passed = Counter(each.level for each in rolls), sum(each.passed for each in rolls)
    levels = [LevelTally(LEVEL_NAMES[level], rolled[level], round(predicted[level], 1)) for level in LEVELS]
    remark = _remark(len(rolls), passed - expected, sqrt(variance))
    return RollersRecord(name, len(rolls), passed, round(expected, 1), remark, levels)


def _remark(rolls: int, surplus: float, deviation: float) -> str:
    if rolls < _FEW:
        return _("Too few rolls to tell.")
    if abs(surplus) <= _NOTABLE * deviation:
        return _("Well within chance.")
    if surplus > 0:
        return _("Luckier than most: fair dice stray this far about one time in twenty.")
    return _("Unluckier than most: fair dice stray this far about one time in twenty.")
