"""The line that starts a chase."""

import re

from lanthorn.chat.speaker import Speaker
from lanthorn.language import _
from lanthorn.play.chase.starting import StartChase
from lanthorn.refusal import Refusal

# A name may hold the word too, as in “@Thing from the Well”, so it counts only before another name.
_FROM = re.compile(r"(?:^|\s)from\s+(?=[@＠])", re.IGNORECASE)


def chase(speaker: Speaker, text: str) -> None:
    """`@Ada from @Ghoul`. With nobody before the word, the party runs."""
    sides = [speaker.take_characters(each, conscious=True) for each in _FROM.split(text)]
    if len(sides) != 2 or any(rest.strip(" ,&") not in ("", "and") for rest, _named in sides):
        raise Refusal(_("Say who runs from whom, as in /chase @Ada from @Sal."), "bad-line")
    quarry, pursuers = (tuple(each.id for each in named) for _rest, named in sides)
    speaker.send(StartChase(quarry, pursuers))
