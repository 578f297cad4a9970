"""The Hack's Sanity rolls and breaking points, at which every stress die is rolled."""

from collections.abc import Iterable

from lanthorn.dice import RolledFormula
from lanthorn.language import Wording, _, joined
from lanthorn.narration import Line, formula_card, with_reason
from lanthorn.play.checks import CheckResult, CheckSpec, RollRequest, roll
from lanthorn.play.checks.check import CheckPrompt
from lanthorn.play.hack.stress import DIE, drop_offer, give_stress, stress_of
from lanthorn.play.hack.stress_warnings import stake, warning
from lanthorn.play.prompts import Answer, KeepersPrompt, Option, Question
from lanthorn.play.sanity.insanity import play_madness
from lanthorn.play.sanity.rolls import SanityStakes, sanity_rollers
from lanthorn.play.sanity.state import gain_mythos, note_in_backstory, sanity_audience, sanity_of
from lanthorn.play.secrecy import Secrecy
from lanthorn.play.steps import TableCast, to_handle
from lanthorn.refusal import Refusal
from lanthorn.rules.hack.sanity import BreakDown, RollStress, StressRoll, StressSpent, TakeStress
from lanthorn.rules.hack.stress import stepped, stress_die, with_die
from lanthorn.rules.sanity.insanity import insanity_of
from lanthorn.rules.steps import Next
from lanthorn.table import Character, Command, Event, Table, TextField, Transaction
from lanthorn.table.inputs import Ids, ShortText, tidy

GRIEVES_FOR = "Grieves for"
"""A heading of the backstory."""


class BreakingPointRolled(Event, tag="broke", omit_defaults=True):
    name: str
    rolled: RolledFormula
    before: int
    after: int
    source: Wording = ""
    fumbled: int | None = None

    def words(self) -> Line:
        if not self.rolled.dice:
            text = _("{name} reaches a breaking point with no stress to roll.", name=self.name)
            return Line(with_reason(text, self.source))
        text = _(
            "{name} reaches a breaking point and loses {points} Sanity, leaving {left}.",
            name=self.name,
            points=self.before - self.after,
            left=self.after,
        )
        notes = (_("the fumbled d{die} counts in full", die=self.fumbled),) if self.fumbled else ()
        return Line(with_reason(text, self.source), "alarm", cards=(formula_card(self.rolled, *notes),))


def play_stress(tx: Transaction, character: Character, items: Next, secrecy: Secrecy, source: str = "") -> None:
    for item in to_handle(tx, items):
        match item:
            case TakeStress():
                reason = _("the books were true") if item.for_belief else source
                give_stress(tx, character, die=item.die, source=reason, secrecy=secrecy)
            case BreakDown():
                play_stress(tx, character, item.follow(TableCast(tx)), secrecy, source)
            case RollStress():
                _roll_stress(tx, character, item, secrecy, source)
            case _:
                play_madness(tx, character, item, secrecy)


def _roll_stress(tx: Transaction, character: Character, step: RollStress, secrecy: Secrecy, source: str) -> None:
    rolled = step.dice(cast := TableCast(tx)).roll(tx.dice)
    for item in to_handle(tx, step.follow(cast, rolled.total)):
        if isinstance(item, StressSpent):
            drop_offer(tx, character)
            event = BreakingPointRolled(character.name, rolled, item.before, item.after, source, step.fumbled)
            tx.tell(event, sanity_audience(character, secrecy))
        else:
            play_madness(tx, character, item, secrecy)


class CallBreakingPoint(Command, tag="breaking-point"):
    characters: Ids = ()
    """All of the party who are conscious, if empty."""
    source: ShortText = ""
    secrecy: Secrecy = "public"
    mythos: bool = False

    def decide(self, tx: Transaction) -> None:
        for character in sanity_rollers(tx, self.characters, conscious=True):
            play_stress(tx, character, [BreakDown(character.id, self.mythos)], self.secrecy, tidy(self.source))


class FailedSanityPrompt(KeepersPrompt, tag="wavering"):
    """Sanity was rolled as a plain check, and failed. Only the Keeper knows whether that was against a horror."""

    secrecy: Secrecy

    fleeting = True

    def is_moot(self, table: Table) -> bool:
        return self.whose(table).is_lost

    def question(self, table: Table) -> Question:
        breaking = Option("break", _("Call a breaking point"), rolls=True)
        return Question(_("{name} failed a Sanity roll", name=self.whose(table).name), (breaking,), pressing=False)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        character = self.whose(tx)
        sanity_of(character)
        play_stress(tx, character, [BreakDown(character.id, mythos=False)], self.secrecy)


class StressStakes(SanityStakes, tag="strain"):
    die: int

    holds_up = ("relief", "time")

    @property
    def risk(self) -> int:
        return self.die

    def step(self, table: Table, character: str) -> StressRoll:
        return StressRoll(character, self.die, self.cause.mythos)

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        if character := tx.get(Character, result.check.character):
            items = self.step(tx, character.id).follow(TableCast(tx), result.outcome)
            play_stress(tx, character, items, result.check.secrecy)


class Grieved(Event, tag="grieved"):
    name: str
    whom: str

    def words(self) -> Line:
        return Line(_("{name} meets the horror with sorrow, and grieves for {whom}.", name=self.name, whom=self.whom))


class StressRollRequest(CheckPrompt, tag="strain-request"):
    """A request for a Sanity roll that says what failing it would risk."""

    check: CheckSpec

    @property
    def waiting(self) -> CheckSpec:
        return self.check

    @property
    def stakes(self) -> StressStakes:
        assert isinstance(self.check.stakes, StressStakes)
        return self.check.stakes

    def is_moot(self, table: Table) -> bool:
        return table.find(Character, self.character).is_lost

    def question(self, table: Table) -> Question:
        plain = RollRequest(self.id, self.character, self.check).question(table)
        character, die = table.find(Character, self.character), self.stakes.die
        pool = with_die(stress_of(table, character).pool, die)
        risk = (
            warning(pool, character.sheet.san or 0, insanity_of(character.sheet))
            if table.settings.show_odds
            else stake(pool)
        )
        title = _("{roll}, taking d{die} stress", roll=plain.title, die=die)
        return Question(title, (*plain.options, *self._other_ways(table)), joined(" · ", (plain.detail, risk)))

    def _other_ways(self, table: Table) -> Iterable[Option]:
        if self.stakes.cause.pitiable and table.settings.empathy:
            price = _("d{die} stress instead, and 1 more Cthulhu Mythos.", die=stepped(self.stakes.die, -1))
            whom = TextField("text", _("Whom do you grieve for?"), _("The ones who built this place"))
            yield Option("grieve", _("Roll with empathy or sorrow"), price, (whom,), rolls=True)
        yield Option("change", _("Change the die"), fields=(DIE.but(name="number"),), rare=True, keepers=True)
        yield Option("spare", _("Give the die with no roll"), rare=True, keepers=True)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        character, stakes = tx.find(Character, self.character), self.stakes
        if answer.option == "change":
            tx.put(self.but(check=self.check.but(stakes=stakes.but(die=stress_die(answer.number or 0)))))
        elif answer.option == "spare":
            give_stress(tx, character, die=stakes.die, source=self.check.reason, secrecy=self.check.secrecy)
        elif answer.option == "grieve":
            _grieve(tx, character, tidy(answer.text), self.check.secrecy)
            roll(tx, self.check.but(stakes=stakes.but(die=stepped(stakes.die, -1))))
        else:
            roll(tx, self.check)

    def hurry(self, tx: Transaction) -> None:
        tx.remove(self)
        roll(tx, self.check)


def _grieve(tx: Transaction, character: Character, whom: str, secrecy: Secrecy) -> None:
    if not whom:
        raise Refusal(_("Say whom you grieve for."), "empty")
    tx.tell(
        Grieved(character.name, whom.rstrip(".")),
        sanity_audience(character, "shared" if secrecy == "blind" else secrecy),
    )
    note_in_backstory(tx, character, GRIEVES_FOR, whom)
    gain_mythos(tx, character, 1)
