"""Telling what one fighter does to another."""

from collections.abc import Callable
from typing import Literal

from lanthorn.language import Wording, _
from lanthorn.narration import Line, with_reason
from lanthorn.play.secrecy import Secrecy
from lanthorn.rules.fight.attack import Goal
from lanthorn.table import EVERYONE, KEEPER_ONLY, PLAYERS_ONLY, Character, Event, Transaction

Act = Literal[
    "attack",
    "attempt",
    "hit",
    "miss",
    "dodge",
    "endure",
    "counter",
    "stand-off",
    "jam",
    "too hard",
    "empty",
    "reload",
    "unjam",
    "work",
    "aim",
    "pass",
    "delay",
    "flee",
    "join",
    "leave",
    "surprised",
    "alert",
]

UNSEEN = _("Something unseen")

GOALS: dict[Goal, str] = {
    "disarm": _("Disarm", context="manoeuvre"),
    "knock down": _("Knock down", context="manoeuvre"),
    "hold": _("Hold", context="manoeuvre"),
    "shove": _("Shove", context="manoeuvre"),
    "break free": _("Break free", context="manoeuvre"),
}
PURPOSES: dict[Goal, str] = {
    "disarm": _("to disarm", context="manoeuvre"),
    "knock down": _("to knock down", context="manoeuvre"),
    "hold": _("to hold", context="manoeuvre"),
    "shove": _("to shove", context="manoeuvre"),
    "break free": _("to break free", context="manoeuvre"),
}

_WORDS: dict[Act | Goal, Callable[[str, str], str]] = {
    "attack": lambda one, other: _("{one} attacks {other}.", one=one, other=other),
    "attempt": lambda one, other: _("{one} tries a manoeuvre on {other}.", one=one, other=other),
    "hit": lambda one, other: _("{one} hits {other}.", one=one, other=other),
    "miss": lambda one, other: _("{one} misses {other}.", one=one, other=other),
    "dodge": lambda one, other: _("{other} gets out of the way.", other=other),
    "endure": lambda one, other: _("{other} shrugs it off.", other=other),
    "counter": lambda one, other: _("{other} turns the attack on {one}.", one=one, other=other),
    "stand-off": lambda one, other: _("Neither {one} nor {other} lands a blow.", one=one, other=other),
    "disarm": lambda one, other: _("{one} disarms {other}.", one=one, other=other),
    "knock down": lambda one, other: _("{one} knocks {other} down.", one=one, other=other),
    "hold": lambda one, other: _("{one} has hold of {other}.", one=one, other=other),
    "shove": lambda one, other: _("{one} shoves {other} away.", one=one, other=other),
    "break free": lambda one, other: _("{one} breaks free of {other}.", one=one, other=other),
    "jam": lambda one, other: _("{one}’s weapon malfunctions.", one=one),
    "too hard": lambda one, other: _("{one} stops firing: no further shot could hit.", one=one),
    "empty": lambda one, other: _("{one} is out of ammunition.", one=one),
    "reload": lambda one, other: _("{one} reloads.", one=one),
    "unjam": lambda one, other: _("{one} clears the jam.", one=one),
    "work": lambda one, other: _("{one} works at the jam.", one=one),
    "aim": lambda one, other: _("{one} takes aim.", one=one),
    "pass": lambda one, other: _("{one}’s turn is over.", one=one),
    "delay": lambda one, other: _("{one} waits for a better moment.", one=one),
    "flee": lambda one, other: _("{one} flees the fight.", one=one),
    "join": lambda one, other: _("{one} joins the fight.", one=one),
    "leave": lambda one, other: _("{one} is out of the fight.", one=one),
    "surprised": lambda one, other: _("{one} is taken by surprise.", one=one),
    "alert": lambda one, other: _("{one} notices in time.", one=one),
}


class FighterActed(Event, tag="deed", omit_defaults=True):
    act: Act | Goal
    one: Wording
    other: Wording = ""
    thing: Wording = ""
    """A weapon, or the goal of a manoeuvre."""

    def words(self) -> Line:
        text = with_reason(_WORDS[self.act](self.one, self.other), self.thing)
        return Line(text, "alarm" if self.act == "jam" else "note")


def called(character: Character) -> str:
    """A name that any player may read."""
    return character.name if character.is_seen else UNSEEN


def tell_act(
    tx: Transaction,
    act: Act | Goal,
    one: Character,
    other: Character | None = None,
    thing: str = "",
    secrecy: Secrecy = "public",
) -> None:
    """The players hear of it if they can see either party, and never a hidden one's name or weapon."""
    event = FighterActed(act, one.name, other.name if other else "", thing)
    seen = [each.is_seen for each in (one, other) if each]
    if secrecy != "public" or not any(seen):
        tx.tell(event, KEEPER_ONLY)
    elif all(seen):
        tx.tell(event, EVERYONE)
    else:
        tx.tell(event, KEEPER_ONLY)
        veiled = FighterActed(act, called(one), called(other) if other else "", thing if one.is_seen else "")
        tx.retell(veiled, PLAYERS_ONLY)
