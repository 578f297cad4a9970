"""What the Keeper can grant a mind: a night's sleep, Sanity, and knowledge of the Mythos."""

from collections.abc import Iterable

from lanthorn.language import _, listed
from lanthorn.narration import Line
from lanthorn.play.checks.commands import chosen
from lanthorn.play.mind.horrors import SOURCE, WHOM, SanityRules, minds_chosen
from lanthorn.play.mind.insanity import recover
from lanthorn.play.mind.wits import gain_mythos, gain_sanity
from lanthorn.rules.mind.loss import parse_amount
from lanthorn.table import Action, Command, Event, Feature, Flag, Seat, Table, Turn, Words
from lanthorn.table.inputs import Ids, Phrase, tidy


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

    def decide(self, turn: Turn) -> None:
        sleepers = chosen(turn, self.characters)
        turn.fallback_label = _("A night’s sleep")
        if names := tuple(each.name for each in sleepers if each.is_investigator):
            turn.tell(Slept(names, self.safe))
        for character in sleepers:
            turn.rules.part(SanityRules).day_ends(turn, character)
            if self.safe:
                recover(turn, character, "temporary insanity")


class AwardSanity(Command, tag="award-sanity"):
    amount: Phrase
    characters: Ids = ()
    source: Phrase = ""

    def decide(self, turn: Turn) -> None:
        parse_amount(self.amount)
        for character in minds_chosen(turn, self.characters):
            gain_sanity(turn, character, self.amount, tidy(self.source))


class TeachMythos(Command, tag="teach-mythos"):
    amount: Phrase
    characters: Ids = ()

    def decide(self, turn: Turn) -> None:
        amount = parse_amount(self.amount)
        for character in chosen(turn, self.characters):
            gain_mythos(turn, character, amount.roll(turn.dice).total)


class Rewards(Feature):
    messages = (Sleep, AwardSanity, TeachMythos)

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        safe = Flag("safe", _("Somewhere safe"), hint=_("Ends temporary insanity."))
        yield Action(
            _("A night’s sleep"), Sleep(), (WHOM, safe), "Mind", _("A new day for the mind. The clock stays put.")
        )
        amount = Words("amount", _("How much each"), "1D6")
        yield Action(_("Award Sanity"), AwardSanity("1D6"), (amount, WHOM, SOURCE), "Mind", rolls=True)
        hint = _("Each point lowers the ceiling on Sanity.")
        yield Action(_("Give Cthulhu Mythos"), TeachMythos("1"), (amount, WHOM), "Mind", hint, rolls=True)
