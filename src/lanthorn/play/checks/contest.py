"""Opposed rolls. Both sides roll, whoever is losing may spend Luck once, and then the stakes are settled."""

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.play.checks.check import Check, FollowsRolls, Result, Stakes
from lanthorn.play.checks.requests import ask, waiting_rolls
from lanthorn.play.checks.rolling import STAND, SecondChance, prepared, roll
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.rules.grading import Outcome
from lanthorn.rules.opposed import Verdict, oppose
from lanthorn.table import EVERYONE, Audience, Character, Event, Record, Table, Turn
from lanthorn.value import Value, Variant

_WINS: tuple[Verdict, Verdict] = ("first", "second")


class ContestStakes(Variant):
    """What hangs on a contest, and how it is judged."""

    __slots__ = ()

    def judge(self, first: Outcome, second: Outcome) -> Verdict:
        return oppose(first, second)

    def settle(self, turn: Turn, first: Result, second: Result, verdict: Verdict) -> None:
        raise NotImplementedError


class Contest(Record, tag="contest"):
    checks: tuple[Check, Check]
    stakes: ContestStakes
    results: tuple[Result | None, Result | None] = (None, None)
    offered: tuple[int, ...] = ()
    """The sides that have had their chance to spend Luck."""


def start_contest(turn: Turn, first: Check, second: Check, stakes: ContestStakes, ready: tuple[int, ...] = ()) -> None:
    """Oppose two checks. The sides in `ready` (0 and 1) roll now; the others' players are asked."""
    for check in (first, second):
        prepared(turn, check)
    contest = turn.put(Contest(turn.new_id("contest"), (first, second), stakes))
    for side, check in enumerate(contest.checks):
        # Luck and advancement wait until both have rolled.
        check = check.but(stakes=Side(contest.id, side), luck=False, retry=False, marks=False)
        (roll if side in ready or check.character is None else ask)(turn, check)


def drop_contests(turn: Turn, character: Character) -> None:
    for contest in turn.all(Contest):
        if any(check.character == character.id for check in contest.checks):
            Side(contest.id, 0).abandon(turn)


class Side(Value, Stakes, tag="contest-side"):
    contest: str
    side: int

    def settle(self, turn: Turn, result: Result) -> None:
        if contest := turn.get(Contest, self.contest):
            first, second = contest.results
            _advance(turn, turn.put(contest.but(results=(first, result) if self.side else (result, second))))

    def abandon(self, turn: Turn) -> None:
        turn.remove(turn.get(Contest, self.contest))
        for prompt, check in waiting_rolls(turn):
            if isinstance(check.stakes, Side) and check.stakes.contest == self.contest:
                turn.remove(prompt)


def _advance(turn: Turn, contest: Contest) -> None:
    first, second = contest.results
    if first is None or second is None:
        return
    verdict = contest.stakes.judge(first.outcome, second.outcome)
    for side in (0, 1):
        if verdict != _WINS[side] and side not in contest.offered and _offer_luck(turn, contest, side, first, second):
            return
    turn.remove(contest)
    for side, result in enumerate((first, second)):
        # A success that lost earns no tick, and is no failure either.
        marks = contest.checks[side].marks and (verdict == _WINS[side] or not result.passed)
        for feature in turn.rules.each(FollowsRolls):
            feature.after_roll(turn, result.but(check=result.check.but(marks=marks)))
    contest.stakes.settle(turn, first, second, verdict)


def _offer_luck(turn: Turn, contest: Contest, side: int, first: Result, second: Result) -> bool:
    """Offer a side the Luck that would win it the contest, if it has that much."""
    mine, theirs = (second, first) if side else (first, second)
    if theirs.check.secrecy in ("blind", "secret"):  # The price would give the other roll away.
        return False
    result = mine.but(check=mine.check.but(luck=contest.checks[side].luck))
    offer = SecondChance(turn.new_id("offer"), result.check.character, result)

    def wins(outcome: Outcome) -> bool:
        pair = (theirs.outcome, outcome) if side else (outcome, theirs.outcome)
        return contest.stakes.judge(*pair) == _WINS[side]

    offer = offer.but(
        at_most=max((each.outcome.roll for each in offer.purchases(turn) if wins(each.outcome)), default=0)
    )
    if not offer.has_choices(turn):
        return False
    turn.put(contest.but(offered=(*contest.offered, side)))
    turn.put(offer)
    return True


class Contested(Event, tag="contested"):
    names: tuple[str, str]
    verdict: Verdict
    on_skill: bool

    def words(self) -> Line:
        first, second = self.names
        if self.verdict == "impasse":
            return Line(_("{first} and {second} are at an impasse.", first=first, second=second), "alarm")
        if self.verdict == "neither":
            return Line(_("Neither {first} nor {second} succeeds.", first=first, second=second), "alarm")
        winner, loser = self.names if self.verdict == "first" else (second, first)
        if self.on_skill:
            return Line(_("{winner} beats {loser}, on the higher skill.", winner=winner, loser=loser), "alarm")
        return Line(_("{winner} beats {loser}.", winner=winner, loser=loser), "alarm")


class Opposition(Value, ContestStakes, tag="opposition"):
    """A plain opposed roll, which decides nothing but who wins."""

    checks: tuple[Check, Check]
    names: tuple[str, str]
    audience: Audience = EVERYONE

    def settle(self, turn: Turn, first: Result, second: Result, verdict: Verdict) -> None:
        turn.tell(Contested(self.names, verdict, first.outcome.level == second.outcome.level), self.audience)
        for earlier in turn.all(Undecided):
            turn.remove(earlier)
        if verdict in ("impasse", "neither"):
            turn.put(Undecided(turn.new_id("undecided"), None, self))


class Undecided(Prompt, tag="undecided"):
    opposition: Opposition

    def question(self, table: Table) -> Question:
        options = (Option("again", _("Both roll again"), rolls=True), STAND)
        first, second = self.opposition.names
        title = _("No winner between {first} and {second}", first=first, second=second)
        return Question(title, options, pressing=False)

    def answer(self, turn: Turn, answer: Answer) -> None:
        if answer.option == "again":
            start_contest(turn, *self.opposition.checks, self.opposition)
