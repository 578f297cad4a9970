"""Credit Rating at a Hack table: promotion and dismissal, and the buttons for buying and for debts."""

from collections.abc import Iterable
from typing import Literal, get_args

from lanthorn.language import _, listed
from lanthorn.play.clock import FollowsTime
from lanthorn.play.growth.gains import come_due, raise_trait, tell_gains
from lanthorn.play.hack.buying import Buy
from lanthorn.play.hack.debts import (
    AddDebt,
    DebtDie,
    DebtRollPrompt,
    Debts,
    RepayDebt,
    debt_dice,
    debt_roll_id,
    loans_of,
)
from lanthorn.rules.skills import CREDIT
from lanthorn.table import (
    Action,
    Character,
    Choice,
    ChoiceField,
    Command,
    Feature,
    Panel,
    ReferenceTopic,
    Seat,
    Table,
    TextField,
    Transaction,
)
from lanthorn.table.inputs import Id

MAX_CREDIT = 99


class ChangeCreditRating(Command, tag="change-standing"):
    character: Id
    cause: Literal["promotion", "dismissal"]

    def decide(self, tx: Transaction) -> None:
        character, change = tx.find(Character, self.character), "5" if self.cause == "promotion" else "-5"
        tell_gains(tx, character, self.cause, raise_trait(tx, character.id, CREDIT, change, MAX_CREDIT))


class Credit(Feature, FollowsTime):
    accepts = (ChangeCreditRating, Buy, AddDebt, RepayDebt)

    def story_ends(self, tx: Transaction) -> None:
        for debts in tx.all(Debts):
            if debts.loans:
                at_once = bool(tx.dice.typed_left) or not tx.settings.typed_dice
                come_due(tx, DebtRollPrompt(debt_roll_id(debts.id), debts.id), at_once=at_once)

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        if loans := loans_of(table, character):
            # Of two debts that are alike, it does not matter which is repaid.
            repayments = tuple(
                Action(_("Repay {item} (d{die})", item=item, die=die), RepayDebt(loan.id, character.id), group="Growth")
                for (item, die), loan in {(each.item, each.die): each for each in loans}.items()
            )
            owed = _("Owed for {debts}.", debts=listed(f"{loan.item} (d{loan.die})" for loan in loans))
            yield Panel(_("Debt"), (owed,), debt_dice(table, character), repayments)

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
