"""Debts: each is a die, which comes off Credit Rating if it is unpaid when the story ends."""

from typing import Literal

from lanthorn.language import _, plural
from lanthorn.narration import Line
from lanthorn.play.acting import Deed
from lanthorn.play.growth.gains import raise_trait, tell_gains
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.refusal import Refusal
from lanthorn.rules.hack.stress import written
from lanthorn.rules.skills import CREDIT
from lanthorn.table import (
    Character,
    Command,
    Event,
    Record,
    Table,
    Transaction,
)
from lanthorn.table.inputs import Id, Name, tidy
from lanthorn.value import Value

MAX_DEBTS = 50
DebtDie = Literal[2, 4, 6, 8, 10, 12, 20]


class Loan(Value):
    id: str
    die: int
    item: str


class Debts(Record, tag="debts"):
    loans: tuple[Loan, ...]


def loans_of(table: Table, character: Character) -> tuple[Loan, ...]:
    return debts.loans if (debts := table.get(Debts, character.id)) else ()


def checked_item(item: str) -> str:
    if not tidy(item):
        raise Refusal(_("Say what it is for."), "bad-input")
    return tidy(item)


class CreditUsed(Event, tag="dealt", omit_defaults=True):
    name: str
    item: str
    deal: Literal["bought", "borrowed", "repaid", "refused"]
    die: int | None = None

    def words(self) -> Line:
        name, item, die = self.name, self.item, self.die or 0
        deals = {
            "bought": _("{name} buys {item}.", name=name, item=item),
            "borrowed": _("{name} takes on a d{die} of debt for {item}.", name=name, die=die, item=item),
            "repaid": _("{name} repays the d{die} of debt for {item}.", name=name, die=die, item=item),
            "refused": _("{name} goes without {item}.", name=name, item=item),
        }
        return Line(deals[self.deal])


def add_debt(tx: Transaction, character: Character, die: int, item: str) -> None:
    loans = loans_of(tx, character)
    if len(loans) >= MAX_DEBTS:
        raise Refusal(
            plural("A sheet holds {count} debt at most.", "A sheet holds {count} debts at most.", MAX_DEBTS),
            "too-large",
        )
    tx.put(Debts(character.id, (*loans, Loan(tx.new_id("loan"), die, item))))


def borrow(tx: Transaction, character: Character, die: int, item: str) -> None:
    add_debt(tx, character, die, item)
    tx.tell(CreditUsed(character.name, item, "borrowed", die), character.readers)


class AddDebt(Command, tag="add-debt"):
    character: Id
    item: Name
    die: DebtDie = 4

    def decide(self, tx: Transaction) -> None:
        borrow(tx, tx.find(Character, self.character), self.die, checked_item(self.item))


class RepayDebt(Deed, tag="repay-debt"):
    loan: Id
    character: Id = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        if tx.get(DebtRollPrompt, debt_roll_id(character.id)):
            tx.forbid(_("The story has ended, and it is too late to repay."))
        loans = {loan.id: loan for loan in loans_of(tx, character)}
        if (loan := loans.pop(self.loan, None)) is None:
            raise Refusal(_("That debt is settled already."), "not-found")
        tx.put(Debts(character.id, tuple(loans.values())))
        tx.tell(CreditUsed(character.name, loan.item, "repaid", loan.die), character.readers)


class DebtRollPrompt(Prompt, tag="debt-roll"):
    outlasts_story = True

    def is_moot(self, table: Table) -> bool:
        return not loans_of(table, table.find(Character, self.character))

    def question(self, table: Table) -> Question:
        dice = written(debt_dice(table, table.find(Character, self.character)))
        detail = _("{dice} comes off Credit Rating.", dice=dice)
        return Question(_("Unpaid debts come due"), (Option("roll", _("Roll"), rolls=True),), detail)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        debtor = tx.find(Character, self.character)
        formula = "".join(f"-1D{die}" for die in debt_dice(tx, debtor))
        tx.remove(tx.get(Debts, debtor.id))
        tell_gains(tx, debtor, "debt", raise_trait(tx, debtor.id, CREDIT, formula))


def debt_roll_id(debtor: str) -> str:
    return f"debt-roll-{debtor}"


def debt_dice(table: Table, character: Character) -> tuple[int, ...]:
    return tuple(sorted(loan.die for loan in loans_of(table, character)))
