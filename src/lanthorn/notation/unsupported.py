"""Commands of other tools that have no meaning here, each with what to use instead."""

import re

from lanthorn.language import _
from lanthorn.refusal import Refusal

_SHEETS = _("Make, import or change investigators from your sheet, or set values with .st.")
_HOUSE_RULES = _(
    "House rules for criticals and fumbles go by name here: the Keeper picks them in the table's settings."
)

INSTEAD = {
    **dict.fromkeys(("coc", "pc", "sn"), _SHEETS),
    **dict.fromkeys(("setcoc", "setrav", "set"), _HOUSE_RULES),
    **dict.fromkeys(("selfroll", "sr"), _("The Keeper sees every roll. Use /gmroll for one that the others do not.")),
    **dict.fromkeys(("ri", "init"), _("Nobody rolls for initiative: the Keeper starts a fight, and it goes by DEX.")),
    "log": _("There is no log to start or stop: the table always keeps the whole story."),
    "ob": _("There are no spectators' rolls: a hidden roll goes to the roller and the Keeper."),
    "bot": _("There is no bot to switch on or off. Type /help for what the chat box takes."),
}
"""By the word that follows the prefix."""

_UNPREFIXED = {
    r"(?i)ccb(?![a-z])": _("CCB is a 6th edition check. Type CC<=60, or CC(1)<=60 for a bonus die."),
    r"(?i)cbrb\(": _("CBRB is a 6th edition roll. Type CBR(60,25)."),
    r"(?i)resb?\(": _("The resistance table is 6th edition. Make an opposed roll: .rav STR @Bob."),
    r"(?i)fc[lm]\b": _("There is no table for a failed casting: the Keeper says what it costs. For a die, type /r d8."),
}


def refuse_command(word: str) -> None:
    if advice := INSTEAD.get(word.lower()):
        raise Refusal(advice, "not-here")


def refuse_unprefixed(text: str) -> None:
    for pattern, advice in _UNPREFIXED.items():
        if re.match(pattern, text):
            raise Refusal(advice, "not-here")
