"""Lines that deal damage and stress, and seek relief."""

import re

from lanthorn.chat.speaker import Speaker
from lanthorn.language import _
from lanthorn.notation.text import label, take_formula
from lanthorn.play.hack.breaking_points import CallBreakingPoint
from lanthorn.play.hack.relief import SeekRelief
from lanthorn.play.hack.stress import GiveStress
from lanthorn.play.harm.damage import DealDamage
from lanthorn.refusal import Refusal


def damage(speaker: Speaker, text: str) -> None:
    text, victims = _take_victims(speaker, text, "/damage 7")  # plain: a command
    amount, cause = take_formula(text)
    if not amount:
        raise Refusal(_("Give the damage first, as in /damage 7 @Ada or /damage 1d6 @Ada."), "bad-line")
    speaker.send(DealDamage(amount, victims, cause=label(cause)))


def stress(speaker: Speaker, text: str) -> None:
    text, victims = _take_victims(speaker, text, "/stress d6")  # plain: a command
    die, source = _take_die(text, "/stress d6 @Ada")  # plain: a command
    speaker.send(GiveStress(die, victims, source))


def breaking_point(speaker: Speaker, text: str) -> None:
    source, victims = _take_victims(speaker, text, "/break")
    speaker.send(CallBreakingPoint(victims, label(source)))


def relief(speaker: Speaker, text: str) -> None:
    text, named = speaker.take_characters(text)
    die, form = _take_die(text, "/relief d6")  # plain: a command
    for character in speaker.subjects(named, f"/relief d{die}"):  # plain: a command
        speaker.send(SeekRelief(die, character.id, form))


def _take_victims(speaker: Speaker, text: str, example: str) -> tuple[str, tuple[str, ...]]:
    """Harm never falls on somebody by default."""
    text, named = speaker.take_characters(text)
    if not named:
        advice = _("Say who, as in {example} @Ada, or {example} @all for the whole party.", example=example)
        raise Refusal(advice, "no-character")
    return text, tuple(each.id for each in named)


def _take_die(text: str, example: str) -> tuple[int, str]:
    written, rest = take_formula(text)
    if not (die := re.fullmatch(r"(?:1?[dw])?([0-9]{1,4})", written, re.I)):
        raise Refusal(_("Name one die, as in {example}.", example=example), "bad-line")
    return int(die[1]), label(rest)
