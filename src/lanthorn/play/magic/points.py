"""Magic points: spending them, overspending them, and their return."""

from collections.abc import Iterable

from lanthorn.dice import RolledFormula
from lanthorn.language import Wording, _, plural
from lanthorn.narration import Line, cards_of, with_reason
from lanthorn.play.acting import Deed
from lanthorn.play.clock import FollowsTime, TimeSpan
from lanthorn.play.harm.vitals import VITALS
from lanthorn.play.parts import Harm
from lanthorn.play.secrecy import chosen_secrecy
from lanthorn.refusal import Refusal
from lanthorn.rules.magic import hourly_return, overspent
from lanthorn.rules.sanity.loss import parse_amount
from lanthorn.table import (
    Action,
    Character,
    Event,
    Feature,
    FlagField,
    ReferenceTopic,
    Seat,
    Table,
    TextField,
    Transaction,
)
from lanthorn.table.inputs import Id, ShortText, tidy


class MagicSpent(Event, tag="magic-spent"):
    name: str
    rolled: RolledFormula
    before: int
    after: int
    source: Wording = ""
    owing: bool = False
    """What is short is yet to be settled."""

    def words(self) -> Line:
        text = plural(
            "{name} spends {count} magic point, leaving {left}.",
            "{name} spends {count} magic points, leaving {left}.",
            self.before - self.after,
            name=self.name,
            left=self.after,
        )
        if (short := overspent(self.rolled.total, self.before)) and not self.owing:
            text = plural(
                "{name} spends {count} magic point, leaving {left}, and pays {short} more in blood.",
                "{name} spends {count} magic points, leaving {left}, and pays {short} more in blood.",
                self.before - self.after,
                name=self.name,
                left=self.after,
                short=short,
            )
        return Line(with_reason(text, self.source), cards=cards_of(self.rolled))


def spend_magic(tx: Transaction, character: Character, cost: str, source: str) -> None:
    """What cannot be paid in magic points is harm. At a table that does without them, it costs nothing."""
    amount = parse_amount(cost)
    if not (amount.maximum and tx.rules.each(MagicPoints)):
        return
    character = tx.find(Character, character.id)
    if (before := character.sheet.mp) is None:
        raise Refusal(
            _("{name} has no value for MP. Set one on the sheet first.", name=character.name), "unknown-skill"
        )
    rolled = amount.roll(tx.dice)
    after = max(0, before - max(0, rolled.total))
    character = tx.write(character, character.sheet.but(mp=after))
    tx.tell(MagicSpent(character.name, rolled, before, after, source), character.readers)
    if harm := overspent(rolled.total, before):
        tx.rules.part(Harm).hurt(tx, character, harm, chosen_secrecy(tx.seat, character, None))


class SpendMagic(Deed, tag="spend-magic"):
    amount: ShortText
    character: Id = ""
    source: ShortText = ""

    for_players = True
    aimed_at = (VITALS,)

    def decide(self, tx: Transaction) -> None:
        spend_magic(tx, tx.played_by(tx.seat, self.character), self.amount, tidy(self.source))


class MagicReturned(Event, tag="magic-returned"):
    name: str
    before: int
    after: int

    def words(self) -> Line:
        text = plural(
            "{name} regains {count} magic point, reaching {total}.",
            "{name} regains {count} magic points, reaching {total}.",
            self.after - self.before,
            name=self.name,
            total=self.after,
        )
        return Line(text)


class MagicPoints(Feature, FollowsTime):
    accepts = (SpendMagic,)

    def time_passes(self, tx: Transaction, span: TimeSpan) -> None:
        for character in tx.all(Character):
            sheet, most = character.sheet, character.layout.max_mp(character.sheet)
            if sheet.mp is not None and most is not None and sheet.mp < most and "dead" not in sheet.conditions:
                after = min(most, sheet.mp + span.hours * hourly_return(sheet.characteristics.get("POW", 0)))
                tx.write(character, sheet.but(mp=after))
                tx.tell(MagicReturned(character.name, sheet.mp, after), character.readers)

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if character.sheet.mp is not None:
            fields = (
                TextField("amount", _("How many"), _("3, or 1D6")),
                TextField("source", _("What for"), optional=True),
            )
            hint = _("Any more than are left is taken as harm.")
            yield Action(_("Spend magic points"), SpendMagic("1", character.id), fields, "Magic", hint, rolls=True)

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Magic points"), _("They return at one an hour. Spend more than you have, and the rest is damage.")
        )


class OptionalMagicPoints(Feature):
    """Lets a table do without `MagicPoints`."""

    settings = (
        FlagField("magic_points", _("Use magic points"), hint=_("Without them, a spell costs only stress and Psyche.")),
    )

    def __init__(self, *, used: bool) -> None:
        self.hides = () if used else ("MP",)
