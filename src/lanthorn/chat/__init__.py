"""The chat box: a typed line becomes the same command that a button sends."""

from lanthorn.play.talk import Speak, Voice
from lanthorn.table import Command, Feature, Turn
from lanthorn.table.inputs import Id, Text


class Say(Command, tag="say"):
    text: Text
    voice: Voice | None = None
    character: Id = ""

    for_players = True

    def decide(self, turn: Turn) -> None:
        turn.run(Speak(self.text, self.voice, self.character))


class Chat(Feature):
    messages = (Say,)
