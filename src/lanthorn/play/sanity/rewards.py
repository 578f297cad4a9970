"""What the Keeper can grant a mind: a night's sleep, Sanity, and knowledge of the Mythos."""

from collections.abc import Iterable

from lanthorn.language import _, listed
from lanthorn.narration import Line
from lanthorn.play.checks.fields import WHOM
from lanthorn.play.checks.rollers import chosen
from lanthorn.play.prompts import settle_first
from lanthorn.play.sanity.bouts import end_bout
from lanthorn.play.sanity.insanity import recover
from lanthorn.play.sanity.involuntary_actions import drop_involuntary_action
from lanthorn.play.sanity.rolls import SOURCE, SanityRules, sanity_rollers
from lanthorn.play.sanity.state import gain_mythos, gain_sanity
from lanthorn.rules.sanity.loss import parse_amount
from lanthorn.table import Action, Command, Event, Feature, FlagField, Seat, Table, TextField, Transaction
from lanthorn.table.inputs import Ids, ShortText, tidy


class Slept(Event, tag="slept"):
    names: tuple[str, ...]
    safe: bool

    def words(self) -> Line:
        if self.safe:
            return Line(_("A safe night’s sleep for {names}.", names=listed(self.names)))
        return Line(_("An uneasy night’s sleep for {names}.", names=listed(self.names)))


class Sleep(Command, tag="sleep"):
    """The Keeper's word that a day is over, whatever the clock says."""

    characters: Ids = ()
    """The whole party, if empty."""
    safe: bool = True

    def decide(self, tx: Transaction) -> None:
        sleepers = chosen(tx, self.characters)
        for character in sleepers:
            settle_first(tx, "time", character)
        tx.fallback_label = _("A night’s sleep")
        if names := tuple(each.name for each in sleepers if each.is_investigator):
            tx.tell(Slept(names, self.safe))
        for character in sleepers:
            tx.rules.part(SanityRules).day_ends(tx, character)
            drop_involuntary_action(tx, character)
            end_bout(tx, character)
            if self.safe:
                recover(tx, character, "temporary insanity")


class AwardSanity(Command, tag="award-sanity"):
    amount: ShortText
    characters: Ids = ()
    source: ShortText = ""

    def decide(self, tx: Transaction) -> None:
        parse_amount(self.amount)
        for character in sanity_rollers(tx, self.characters):
            gain_sanity(tx, character, self.amount, tidy(self.source))


class TeachMythos(Command, tag="teach-mythos"):
    amount: ShortText
    characters: Ids = ()

    def decide(self, tx: Transaction) -> None:
        amount = parse_amount(self.amount)
        for character in chosen(tx, self.characters):
            gain_mythos(tx, character, amount.roll(tx.dice).total)


class SanityRewards(Feature):
    accepts = (Sleep, AwardSanity, TeachMythos)

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        safe = FlagField("safe", _("Somewhere safe"), hint=_("Ends temporary insanity. Any night ends a bout."))
        yield Action(
            _("A night’s sleep"), Sleep(), (WHOM, safe), "Mind", _("A new day for the mind. The clock stays put.")
        )
        amount = TextField("amount", _("How much each"), "1D6")
        yield Action(_("Award Sanity"), AwardSanity("1D6"), (amount, WHOM, SOURCE), "Mind", rolls=True)
        hint = _("Each point lowers the ceiling on Sanity.")
        yield Action(_("Give Cthulhu Mythos"), TeachMythos("1"), (amount, WHOM), "Mind", hint, rolls=True)
