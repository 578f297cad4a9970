"""Which layout reads a sheet. It goes by the sheet and not the table: 7th edition NPCs play at a Hack table."""

from lanthorn.rules.hack.layout import HackLayout
from lanthorn.rules.layout import Layout
from lanthorn.rules.pulp.layout import PulpLayout
from lanthorn.rules.pulp.traits import TALENTS_AT
from lanthorn.rules.seventh.layout import SeventhLayout
from lanthorn.rules.sheet import Sheet

SEVENTH = SeventhLayout()
PULP_LEVELS = {level: PulpLayout(level) for level in TALENTS_AT}
PULP = PULP_LEVELS["standard"]
HACK = HackLayout()
_LAYOUTS: dict[str, Layout] = {"seventh": SEVENTH, "pulp": PULP, "hack": HACK}


def layout_of(sheet: Sheet) -> Layout:
    return _LAYOUTS[sheet.layout]
