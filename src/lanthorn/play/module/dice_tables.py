"""Rolling on a table of the module."""

from lanthorn.dice import RolledFormula
from lanthorn.language import _
from lanthorn.narration import Line, formula_card
from lanthorn.play.module.loading import playing
from lanthorn.refusal import Refusal
from lanthorn.scenario.dice_tables import find_table, outcome_of
from lanthorn.table import EVERYONE, KEEPER_ONLY, Command, Event, Feature, Transaction
from lanthorn.table.inputs import MAX_LINE, Id


class RolledOnTable(Event, tag="rolled-on-table"):
    rolled: RolledFormula
    row: str

    def words(self) -> Line:
        text = (
            _("Rolled on a table: {row}", row=self.row)
            if self.row
            else _("Rolled on a table, which says nothing of this total")
        )
        return Line(text, "roll", cards=(formula_card(self.rolled),))


class RollOnTable(Command, tag="roll-on-table"):
    """Roll a table's dice and tell the row that they give. In the open, the Keeper's notes are left out of it."""

    table: Id
    secret: bool = True

    def decide(self, tx: Transaction) -> None:
        if (grid := find_table(playing(tx).read(), self.table)) is None:
            raise Refusal(_("That table is no longer in the module."), "not-found")
        rolled = tx.roll(grid.dice)
        outcome = outcome_of(grid, rolled.total)
        cells = (
            "".join(span.text for span in cell if self.secret or "secret" not in span.styles).strip()
            for cell in (outcome.cells if outcome else ())
        )
        row = " · ".join(filter(None, cells))[:MAX_LINE]
        tx.tell(RolledOnTable(rolled, row), KEEPER_ONLY if self.secret else EVERYONE)


class DiceTables(Feature):
    accepts = (RollOnTable,)
