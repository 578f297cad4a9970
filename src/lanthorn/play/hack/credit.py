"""Credit Rating in play: promotion and dismissal, and the debts that are rolled off it when the story ends."""

from collections.abc import Collection, Iterable
from typing import Literal, get_args

from lanthorn.language import _, listed, plural
from lanthorn.narration import Line
from lanthorn.play.acting import Deed
from lanthorn.play.checks import CheckResult, CheckSpec, Stakes, roll
from lanthorn.play.checks.requests import waiting_rolls
from lanthorn.play.clock import FollowsTime
from lanthorn.play.growth.gains import come_due, raise_trait, tell_gains
from lanthorn.play.harm.vitals import VITALS
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.refusal import Refusal
from lanthorn.rules.hack.stress import written
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.skills import CREDIT
from lanthorn.table import (
    Action,
    Character,
    Choice,
    ChoiceField,
    Command,
    Event,
    Feature,
    Moment,
    Panel,
    Record,
    ReferenceTopic,
    Seat,
    Table,
    TextField,
    Transaction,
)
from lanthorn.table.inputs import Id, Name, tidy
from lanthorn.value import Value

MAX_CREDIT = 99
MAX_DEBTS = 50
DebtDie = Literal[2, 4, 6, 8, 10, 12, 20]
_USUAL = (4, 6)


class Loan(Value):
    id: str
    die: int
    item: str


class Debts(Record, tag="debts"):
    loans: tuple[Loan, ...]


def loans_of(table: Table, character: Character) -> tuple[Loan, ...]:
    return debts.loans if (debts := table.get(Debts, character.id)) else ()


def _item(written: str) -> str:
    if not tidy(written):
        raise Refusal(_("Say what it is for."), "bad-input")
    return tidy(written)


class ChangeCreditRating(Command, tag="change-standing"):
    character: Id
    cause: Literal["promotion", "dismissal"]

    def decide(self, tx: Transaction) -> None:
        character, change = tx.find(Character, self.character), "5" if self.cause == "promotion" else "-5"
        tell_gains(tx, character, self.cause, raise_trait(tx, character.id, CREDIT, change, MAX_CREDIT))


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


def _acquire(tx: Transaction, character: Character, item: str) -> None:
    tx.write(character, character.sheet.but(gear=(*character.sheet.gear, item)))


def _can_buy(buyer: Character | None) -> bool:
    return buyer is not None and not (buyer.is_lost or is_down(buyer.sheet))


def _purchases(table: Table, buyer: Character, seat: Seat) -> object:
    """What they have, and how many purchases hang on a roll."""
    if not (buyer.is_investigator and buyer.is_played_by(seat)):
        return None
    stakes = (check.stakes for _prompt, check in waiting_rolls(table))
    return len(buyer.sheet.gear), sum(isinstance(each, PurchaseStakes) and each.buyer == buyer.id for each in stakes)


class Buy(Deed, tag="buy"):
    item: Name
    character: Id = ""

    for_players = True
    aimed_at = (Moment("purchases", Character, _purchases, VITALS.passed),)

    def decide(self, tx: Transaction) -> None:
        character, item = tx.played_by(tx.seat, self.character), _item(self.item)
        if not character.is_investigator:
            raise Refusal(_("Only investigators roll to buy things."))
        stakes = PurchaseStakes(item, character.id)
        roll(tx, CheckSpec(character.id, CREDIT, reason=_("to buy {item}", item=item), stakes=stakes))


class PurchaseStakes(Value, Stakes, tag="buying"):
    item: str
    buyer: str | None = None
    """Who gets the item or the debt, even if another tries the roll for them."""

    def is_moot(self, table: Table, check: CheckSpec) -> bool:
        return not _can_buy(table.get(Character, self.buyer or check.character))

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        buyer = tx.find(Character, self.buyer or result.check.character)
        if result.passed:
            _acquire(tx, buyer, self.item)
            tx.tell(CreditUsed(buyer.name, self.item, "bought"))
        else:
            tx.put(DebtOffer(tx.new_id("debt"), buyer.id, self.item))


class DebtOffer(Prompt, tag="debt-offer"):
    """After a failed purchase the Keeper names the debt, and then the player takes it or leaves it."""

    item: str
    die: int | None = None

    def is_moot(self, table: Table) -> bool:
        return not _can_buy(table.get(Character, self.character))

    def players(self, table: Table) -> Collection[str]:
        return () if self.die is None else super().players(table)

    def question(self, table: Table) -> Question:
        if self.die is None:
            sizes = (
                Option(str(die), _("Offer a d{die} of debt", die=die), rare=die not in _USUAL)
                for die in get_args(DebtDie)
            )
            title = _("{name} cannot afford {item}", name=table.find(Character, self.character).name, item=self.item)
            return Question(title, (*sizes, Option("refuse", _("No credit"))), _("How deep a debt would buy it?"))
        options = (Option("borrow", _("Take a d{die} of debt", die=self.die)), Option("refuse", _("Go without")))
        detail = _("Unless you repay it, the die comes off your Credit Rating when the story ends.")
        return Question(_("Buy {item} on credit?", item=self.item), options, detail)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        buyer = tx.find(Character, self.character)
        if answer.option == "refuse":
            tx.tell(CreditUsed(buyer.name, self.item, "refused"))
        elif self.die is None:
            tx.put(self.but(die=int(answer.option)))
        else:
            _borrow(tx, buyer, self.die, self.item)
            _acquire(tx, buyer, self.item)


def add_debt(tx: Transaction, character: Character, die: int, item: str) -> None:
    loans = loans_of(tx, character)
    if len(loans) >= MAX_DEBTS:
        raise Refusal(
            plural("A sheet holds {count} debt at most.", "A sheet holds {count} debts at most.", MAX_DEBTS),
            "too-large",
        )
    tx.put(Debts(character.id, (*loans, Loan(tx.new_id("loan"), die, item))))


def _borrow(tx: Transaction, character: Character, die: int, item: str) -> None:
    add_debt(tx, character, die, item)
    tx.tell(CreditUsed(character.name, item, "borrowed", die), character.readers)


class AddDebt(Command, tag="add-debt"):
    character: Id
    item: Name
    die: DebtDie = 4

    def decide(self, tx: Transaction) -> None:
        _borrow(tx, tx.find(Character, self.character), self.die, _item(self.item))


class RepayDebt(Deed, tag="repay-debt"):
    loan: Id
    character: Id = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        if tx.get(DebtRollPrompt, _roll_id(character.id)):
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
        dice = written(_debt_dice(table, table.find(Character, self.character)))
        detail = _("{dice} comes off Credit Rating.", dice=dice)
        return Question(_("Unpaid debts come due"), (Option("roll", _("Roll"), rolls=True),), detail)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        debtor = tx.find(Character, self.character)
        formula = "".join(f"-1D{die}" for die in _debt_dice(tx, debtor))
        tx.remove(tx.get(Debts, debtor.id))
        tell_gains(tx, debtor, "debt", raise_trait(tx, debtor.id, CREDIT, formula))


def _roll_id(debtor: str) -> str:
    return f"debt-roll-{debtor}"


def _debt_dice(table: Table, character: Character) -> tuple[int, ...]:
    return tuple(sorted(loan.die for loan in loans_of(table, character)))


class Credit(Feature, FollowsTime):
    accepts = (ChangeCreditRating, Buy, AddDebt, RepayDebt)

    def story_ends(self, tx: Transaction) -> None:
        for debts in tx.all(Debts):
            if debts.loans:
                at_once = bool(tx.dice.typed_left) or not tx.settings.typed_dice
                come_due(tx, DebtRollPrompt(_roll_id(debts.id), debts.id), at_once=at_once)

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        if loans := loans_of(table, character):
            # Of two debts that are alike, it does not matter which is repaid.
            repayments = tuple(
                Action(_("Repay {item} (d{die})", item=item, die=die), RepayDebt(loan.id, character.id), group="Growth")
                for (item, die), loan in {(each.item, each.die): each for each in loans}.items()
            )
            owed = _("Owed for {debts}.", debts=listed(f"{loan.item} (d{loan.die})" for loan in loans))
            yield Panel(_("Debt"), (owed,), _debt_dice(table, character), repayments)

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if not character.is_investigator:
            return
        item = TextField("item", _("What", context="to buy"), example=_("a motor car"))
        hint = _("Roll Credit Rating. If it fails, you may go into debt.")
        yield Action(_("Buy something costly"), Buy("", character.id), (item,), "Growth", hint, rolls=True)
        yield Action(_("Promoted: Credit Rating +5"), ChangeCreditRating(character.id, "promotion"), group="Growth")
        yield Action(_("Dismissed: Credit Rating −5"), ChangeCreditRating(character.id, "dismissal"), group="Growth")
        die = ChoiceField("die", _("Debt"), tuple(Choice(die, f"d{die}", die=die) for die in get_args(DebtDie)))
        yield Action(_("Add a debt"), AddDebt(character.id, ""), (item.but(label=_("For what")), die), "Growth")

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Credit Rating and debt"),
            _(
                "Promotion adds 5 and dismissal takes 5. Fail a roll to buy something, and you may have it for a die "
                "of debt. Dice that are not repaid by the story's end are rolled and taken off your Credit Rating."
            ),
        )
