"""The chat box: a typed line becomes the same command that a button sends."""

from lanthorn.chat.hints import Hints, hints
from lanthorn.chat.loose_rolls import RollPercentile, RollVolleys
from lanthorn.chat.routing import hear
from lanthorn.chat.speaker import Speaker
from lanthorn.play.talk import Voice
from lanthorn.table import Command, Feature, Info, Seat, Table, Turn, View
from lanthorn.table.inputs import Id, Text


class Say(Command, tag="say"):
    text: Text
    voice: Voice | None = None
    character: Id = ""
    """Whom the seat is speaking as, and so who rolls if the line names nobody."""

    for_players = True

    def decide(self, turn: Turn) -> None:
        hear(Speaker(turn, self.character, self.voice, self.dice), self.text)


def _show_hints(table: Table, info: Info, seat: Seat) -> Hints:
    return hints(table, seat)


class Chat(Feature):
    messages = (Say, RollPercentile, RollVolleys)
    views = (View("hints", Info, _show_hints),)
