"""Opposed rolls. Both sides roll, whoever is losing may spend Luck once, and then the stakes are settled."""

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.play.checks.check import CheckResult, CheckSpec, FollowsRolls, Stakes, is_beyond
from lanthorn.play.checks.requests import ask, waiting_rolls
from lanthorn.play.checks.rolling import STAND, SecondChance, prepared, roll
from lanthorn.play.checks.scale import on_one_scale
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.rules.grading import Outcome
from lanthorn.rules.opposed import Verdict, oppose
from lanthorn.table import EVERYONE, Audience, Character, Event, Record, Table, Transaction
from lanthorn.value import Value, Variant

_WINS: tuple[Verdict, Verdict] = ("first", "second")


class ContestStakes(Variant):
    """What hangs on a contest, and how it is judged."""

    __slots__ = ()

    def judge(self, first: Outcome, second: Outcome) -> Verdict:
        return oppose(first, second)

    def is_moot(self, table: Table) -> bool:
        return False

    def settle(self, tx: Transaction, first: CheckResult, second: CheckResult, verdict: Verdict) -> None:
        raise NotImplementedError


class Contest(Record, tag="contest"):
    checks: tuple[CheckSpec, CheckSpec]
    stakes: ContestStakes
    results: tuple[CheckResult | None, CheckResult | None] = (None, None)
    offered: tuple[int, ...] = ()
    """The sides that have had their chance to spend Luck."""


def start_contest(
    tx: Transaction, first: CheckSpec, second: CheckSpec, stakes: ContestStakes, ready: tuple[int, ...] = ()
) -> None:
    """Oppose two checks. The sides in `ready` (0 and 1) roll now; the others' players are asked."""
    for check in (first, second):
        prepared(tx, check)
    contest = tx.put(Contest(tx.new_id("contest"), on_one_scale(tx, first, second), stakes))
    for side, check in enumerate(contest.checks):
        # Luck and advancement wait until both have rolled.
        check = check.but(stakes=ContestSideStakes(contest.id, side), luck=False, retry=False, marks=False)
        (roll if side in ready or check.character is None else ask)(tx, check)


def drop_contests(tx: Transaction, character: Character) -> None:
    for contest in tx.all(Contest):
        if any(check.character == character.id for check in contest.checks):
            ContestSideStakes(contest.id, 0).abandon(tx)


class ContestSideStakes(Value, Stakes, tag="contest-side"):
    contest: str
    side: int

    def is_moot(self, table: Table, check: CheckSpec) -> bool:
        contest = table.get(Contest, self.contest)
        return contest is None or contest.stakes.is_moot(table) or _has_died(table, contest.checks)

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        if contest := tx.get(Contest, self.contest):
            first, second = contest.results
            _advance(tx, tx.put(contest.but(results=(first, result) if self.side else (result, second))))

    def abandon(self, tx: Transaction) -> None:
        tx.remove(tx.get(Contest, self.contest))
        for prompt, check in waiting_rolls(tx):
            if isinstance(check.stakes, ContestSideStakes) and check.stakes.contest == self.contest:
                tx.remove(prompt)


def _has_died(table: Table, checks: tuple[CheckSpec, CheckSpec]) -> bool:
    sides = (table.get(Character, check.character) for check in checks if check.character)
    return any(each is None or "dead" in each.sheet.conditions for each in sides)


def _advance(tx: Transaction, contest: Contest) -> None:
    first, second = contest.results
    if first is None or second is None:
        return
    verdict = contest.stakes.judge(first.outcome, second.outcome)
    for side in (0, 1):
        if verdict != _WINS[side] and side not in contest.offered and _offer_luck(tx, contest, side, first, second):
            return
    tx.remove(contest)
    for side, result in enumerate((first, second)):
        # A success that lost earns no tick, and is no failure either.
        marks = contest.checks[side].marks and (verdict == _WINS[side] or not result.passed)
        check = result.check.but(marks=marks)
        if result.passed and (second, first)[side].check.secrecy in ("blind", "secret"):
            check = check.but(secrecy="secret")  # A tick would give away how the hidden roll went.
        for feature in tx.rules.each(FollowsRolls):
            feature.after_roll(tx, result.but(check=check))
    contest.stakes.settle(tx, first, second, verdict)


def _offer_luck(tx: Transaction, contest: Contest, side: int, first: CheckResult, second: CheckResult) -> bool:
    """Offer a side the Luck that would win it the contest, if it has that much."""
    mine, theirs = (second, first) if side else (first, second)
    if theirs.check.secrecy in ("blind", "secret"):  # The price would give the other roll away.
        return False
    result = mine.but(check=mine.check.but(luck=contest.checks[side].luck and not mine.bought))
    offer = SecondChance(tx.new_id("offer"), result.check.character, result)

    def wins(outcome: Outcome) -> bool:
        pair = (theirs.outcome, outcome) if side else (outcome, theirs.outcome)
        return contest.stakes.judge(*pair) == _WINS[side]

    offer = offer.but(at_most=max((each.outcome.roll for each in offer.purchases(tx) if wins(each.outcome)), default=0))
    if not offer.has_choices(tx):
        return False
    tx.put(contest.but(offered=(*contest.offered, side)))
    tx.put(offer)
    return True


class ContestDecided(Event, tag="contested"):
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


class OpposedRollStakes(Value, ContestStakes, tag="opposition"):
    """A plain opposed roll, which decides nothing but who wins."""

    checks: tuple[CheckSpec, CheckSpec]
    names: tuple[str, str]
    audience: Audience = EVERYONE

    def settle(self, tx: Transaction, first: CheckResult, second: CheckResult, verdict: Verdict) -> None:
        tx.tell(ContestDecided(self.names, verdict, first.outcome.level == second.outcome.level), self.audience)
        for earlier in tx.all(UndecidedContestPrompt):
            tx.remove(earlier)
        if verdict in ("impasse", "neither"):
            tx.put(UndecidedContestPrompt(tx.new_id("undecided"), None, self))


class UndecidedContestPrompt(Prompt, tag="undecided"):
    opposition: OpposedRollStakes

    fleeting = True

    def is_moot(self, table: Table) -> bool:
        checks = self.opposition.checks
        return _has_died(table, checks) or any(
            is_beyond(table.find(Character, check.character), check.trait) for check in checks if check.character
        )

    def question(self, table: Table) -> Question:
        options = (Option("again", _("Both roll again"), rolls=True), STAND)
        first, second = self.opposition.names
        title = _("No winner between {first} and {second}", first=first, second=second)
        return Question(title, options, pressing=False)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        if answer.option == "again":
            start_contest(tx, *self.opposition.checks, self.opposition)
