"""Who sees a roll."""

from typing import Literal

from lanthorn.language import Wording, _
from lanthorn.narration import Line
from lanthorn.table import (
    EVERYONE,
    KEEPER_ONLY,
    PLAYERS_ONLY,
    Audience,
    Character,
    Choice,
    ChoiceField,
    Event,
    Seat,
    Transaction,
)

Secrecy = Literal["public", "masked", "shared", "blind", "secret"]
"""
public  everyone sees it
masked  everyone sees the result, but only the Keeper the skill
shared  the roller and the Keeper see it
blind   the Keeper sees it, and the roller knows only that they rolled
secret  the Keeper sees it, and nobody else learns of it
"""


def secrecy_field(*choices: Secrecy, rare: bool = True) -> ChoiceField:
    labels = {
        "public": _("Everyone"),
        "masked": _("Everyone, skill hidden"),
        "shared": _("Roller and Keeper"),
        "blind": _("Keeper only (blind)"),
        "secret": _("Keeper only (secret)"),
    }
    return ChoiceField(
        "secrecy", _("Who sees it"), tuple(Choice(choice, labels[choice]) for choice in choices), rare=rare
    )


def npc_secrecy(npc: Character) -> Secrecy:
    """The most open that an NPC's roll is by default: it gives away neither a skill nor somebody hidden."""
    return "masked" if npc.shown else "secret"


def secrecy_for(character: Character, secrecy: Secrecy = "public") -> Secrecy:
    """How openly somebody rolls, when the matter is as open as `secrecy`. An NPC's values are never shown."""
    if character.is_investigator or character.player:
        return "public" if secrecy == "masked" else secrecy
    return npc_secrecy(character) if secrecy in ("public", "masked") else "secret"


def offstage(character: Character) -> Secrecy:
    """For what comes with time: the players follow their own side's, and not every fallen NPC's."""
    return "public" if character.is_investigator else "secret"


def chosen_secrecy(seat: Seat, character: Character | None, wanted: Secrecy | None) -> Secrecy:
    """What a seat's choice comes to. Unless the Keeper says otherwise, a roll gives away no NPC and no NPC's skill."""
    if not seat.is_keeper:
        return "blind" if wanted == "secret" else "public" if wanted in (None, "masked") else wanted
    if wanted or character is None or character.is_investigator:
        return wanted or "public"
    return npc_secrecy(character)


def roll_audience(secrecy: Secrecy, roller: str | None) -> Audience:
    """Who learns how a roll came out, and so may hear of what follows from it. `roller` is a seat."""
    if secrecy in ("public", "masked"):
        return EVERYONE
    return Audience.of(roller) if secrecy == "shared" else KEEPER_ONLY


class RolledBlind(Event, tag="rolled-blind"):
    name: str
    what: Wording

    def words(self) -> Line:
        return Line(_("{name} rolls {what} blind. Only the Keeper sees the result.", name=self.name, what=self.what))


def tell_roll(
    tx: Transaction, event: Event, secrecy: Secrecy, roller: str | None, *, blind: Event, masked: Event
) -> None:
    """Tell each person the version of a roll that they may know."""
    tx.tell(event, KEEPER_ONLY if secrecy == "masked" else roll_audience(secrecy, roller))
    if secrecy == "masked":
        tx.retell(masked, PLAYERS_ONLY)
    elif secrecy == "blind" and Audience.of(roller).seats:
        tx.retell(blind, Audience.of(roller, keeper=False))
