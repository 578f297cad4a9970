"""Buying something costly with a Credit Rating roll, or on credit if that fails."""

from collections.abc import Collection
from typing import get_args

from lanthorn.language import _
from lanthorn.play.acting import Deed
from lanthorn.play.checks import CheckResult, CheckSpec, Stakes, roll
from lanthorn.play.checks.requests import waiting_rolls
from lanthorn.play.hack.debts import CreditUsed, DebtDie, borrow, checked_item
from lanthorn.play.harm.vitals import VITALS
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.refusal import Refusal
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.skills import CREDIT
from lanthorn.table import (
    Character,
    Moment,
    Seat,
    Table,
    Transaction,
)
from lanthorn.table.inputs import Id, Name
from lanthorn.value import Value

_USUAL = (4, 6)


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
        character, item = tx.played_by(tx.seat, self.character), checked_item(self.item)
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
            borrow(tx, buyer, self.die, self.item)
            _acquire(tx, buyer, self.item)
