"""The chat box: a typed line becomes the same command that a button sends."""

from lanthorn.chat.hints import Hints, hints
from lanthorn.chat.loose_rolls import RollPercentile, RollVolleys
from lanthorn.chat.routing import handle_line
from lanthorn.chat.speaker import Speaker
from lanthorn.play.talk import Voice
from lanthorn.table import Command, Feature, Seat, Table, TableInfo, Transaction, View
from lanthorn.table.inputs import Id, Ids, Name, Text


class Say(Command, tag="say"):
    text: Text
    voice: Voice | None = None
    character: Id = ""
    """Whom the seat is speaking as, and so who rolls if the line names nobody."""
    to: Ids = ()
    """The seats that the line is whispered to, unless it is a command."""
    extra: Name = ""
    """The name that the Keeper speaks under, of somebody who has no sheet."""

    for_players = True
    spans_groups = True

    def decide(self, tx: Transaction) -> None:
        handle_line(Speaker(tx, self.character, self.voice, self.dice, self.to, self.extra), self.text)


def _show_hints(table: Table, info: TableInfo, seat: Seat) -> Hints:
    return hints(table, seat)


class Chat(Feature):
    accepts = (Say, RollPercentile, RollVolleys)
    views = (View("hints", TableInfo, _show_hints),)
