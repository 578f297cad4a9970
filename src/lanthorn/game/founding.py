"""A new table."""

from lanthorn.play.setup import checked_setup
from lanthorn.rules.presets import Preset
from lanthorn.table import Info, Seat, Settings
from lanthorn.table.history import Batch
from lanthorn.table.info import TABLE
from lanthorn.table.record import Change
from lanthorn.table.seat import KEEPER


def founding(name: str, preset: Preset, settings: Settings, salt: str, keepers_key: str) -> Batch:
    name, settings = checked_setup(name, settings)
    records = Info(TABLE, name, preset, settings, salt), Seat(KEEPER, "Keeper", (keepers_key,))
    return Batch("founding", tuple(Change(None, record) for record in records), ())
