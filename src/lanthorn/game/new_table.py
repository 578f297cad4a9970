"""A new table."""

from lanthorn.language import ENGLISH, Language, _
from lanthorn.play.setup import checked_setup
from lanthorn.rules.presets import Preset
from lanthorn.table import Seat, Settings, TableInfo
from lanthorn.table.history import Batch
from lanthorn.table.info import TABLE
from lanthorn.table.record import Change
from lanthorn.table.seat import KEEPER


def first_batch(
    name: str, preset: Preset, settings: Settings, salt: str, keepers_key: str, language: Language = ENGLISH
) -> Batch:
    """The Keeper's seat is named in the founder's language. From then on that is a name, like any player's."""
    name, settings = checked_setup(name, settings)
    keeper = Seat(KEEPER, language.say(_("Keeper")), (keepers_key,), language.code)
    records = TableInfo(TABLE, name, preset, settings, salt), keeper
    return Batch("founding", tuple(Change(None, record) for record in records), ())
