"""Telling what one fighter does to another."""

from typing import Literal

from lanthorn.narration import Line
from lanthorn.play.secrecy import Secrecy
from lanthorn.rules.fight.attack import Goal
from lanthorn.table import EVERYONE, KEEPER_ONLY, PLAYERS_ONLY, Character, Event, Turn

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

UNSEEN = "Something unseen"

_WORDS: dict[Act | Goal, str] = {
    "attack": "{one} attacks {other}{thing}.",
    "attempt": "{one} tries a manoeuvre on {other}{thing}.",
    "hit": "{one} hits {other}.",
    "miss": "{one} misses {other}.",
    "dodge": "{other} gets out of the way.",
    "endure": "{other} shrugs it off.",
    "counter": "{other} turns the attack on {one}.",
    "stand-off": "Neither {one} nor {other} lands a blow.",
    "disarm": "{one} disarms {other}.",
    "knock down": "{one} knocks {other} down.",
    "hold": "{one} has hold of {other}.",
    "shove": "{one} shoves {other} away.",
    "break free": "{one} breaks free of {other}.",
    "jam": "{one}’s weapon malfunctions{thing}.",
    "too hard": "{one} stops firing: no further shot could hit.",
    "empty": "{one} is out of ammunition{thing}.",
    "reload": "{one} reloads{thing}.",
    "unjam": "{one} clears the jam{thing}.",
    "work": "{one} works at the jam{thing}.",
    "aim": "{one} takes aim.",
    "pass": "{one}’s turn is over.",
    "delay": "{one} waits for a better moment.",
    "flee": "{one} flees the fight.",
    "join": "{one} joins the fight.",
    "leave": "{one} is out of the fight.",
    "surprised": "{one} is taken by surprise.",
    "alert": "{one} notices in time.",
}


class FighterActed(Event, tag="deed", omit_defaults=True):
    act: Act | Goal
    one: str
    other: str = ""
    thing: str = ""
    """A weapon, or the goal of a manoeuvre."""

    def words(self) -> Line:
        thing = f" · {self.thing}" if self.thing else ""
        text = _WORDS[self.act].format(one=self.one, other=self.other, thing=thing)
        return Line(text.rstrip(".") if self.thing else text, "alarm" if self.act == "jam" else "note")


def called(character: Character) -> str:
    """A name that any player may read."""
    return character.name if character.is_seen else UNSEEN


def tell_act(
    turn: Turn,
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
        turn.tell(event, KEEPER_ONLY)
    elif all(seen):
        turn.tell(event, EVERYONE)
    else:
        turn.tell(event, KEEPER_ONLY)
        veiled = FighterActed(act, called(one), called(other) if other else "", thing if one.is_seen else "")
        turn.retell(veiled, PLAYERS_ONLY)
