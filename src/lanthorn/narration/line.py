"""One line of the story."""

from typing import Literal

from lanthorn.dice import Die
from lanthorn.rules.levels import Level
from lanthorn.value import Value

Style = Literal["narration", "speech", "action", "talk", "whisper", "roll", "note", "alarm", "heading", "paper"]


class Card(Value, omit_defaults=True):
    """A roll, as it is shown."""

    title: str
    dice: tuple[Die, ...]
    result: int
    verdict: str = ""
    level: Level | None = None
    passed: bool | None = None
    notes: tuple[str, ...] = ()

    def __str__(self) -> str:
        thrown = f" [{', '.join(str(die.face) for die in self.dice)}]" if len(self.dice) > 1 else ""
        notes = f" ({'; '.join(self.notes)})" if self.notes else ""
        return f"{self.title}{notes}{thrown} = {self.result}{f', {self.verdict}' if self.verdict else ''}"


class Line(Value, omit_defaults=True):
    text: str
    style: Style = "note"
    speaker: str = ""
    cards: tuple[Card, ...] = ()
    about: str | None = None
    """The id of a clue, a handout or a scene, which is drawn with the line for a reader who still has it."""

    def __str__(self) -> str:
        """The whole line as plain words."""
        said = f"{self.speaker}: {self.text}" if self.speaker else self.text
        return f"{said.rstrip('.')}: {'; '.join(map(str, self.cards))}" if self.cards else said
