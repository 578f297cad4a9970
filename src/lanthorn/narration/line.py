"""One line of the story."""

from typing import Literal

from lanthorn.dice import Die
from lanthorn.language import joined, unstopped
from lanthorn.rules.levels import Level
from lanthorn.value import Value

Style = Literal["narration", "speech", "action", "talk", "whisper", "roll", "note", "alarm", "heading", "paper"]


class RollCard(Value, omit_defaults=True):
    """A roll, as it is shown."""

    title: str
    dice: tuple[Die, ...]
    result: int
    verdict: str = ""
    level: Level | None = None
    passed: bool | None = None
    notes: tuple[str, ...] = ()

    def __str__(self) -> str:
        notes = (" (", joined("; ", self.notes), ")") if self.notes else ()
        thrown = f" [{', '.join(str(die.face) for die in self.dice)}]" if len(self.dice) > 1 else ""
        return joined("", (self.title, *notes, f"{thrown} = {self.result}{', ' if self.verdict else ''}", self.verdict))


class Line(Value, omit_defaults=True):
    text: str
    style: Style = "note"
    speaker: str = ""
    cards: tuple[RollCard, ...] = ()
    about: str | None = None
    """The id of a clue, a handout or a scene, which is drawn with the line for a reader who still has it."""

    def __str__(self) -> str:
        """The whole line as plain words."""
        said = joined(": ", (self.speaker, self.text)) if self.speaker else self.text
        if not self.cards:
            return said
        return joined(": ", (unstopped(said), joined("; ", map(str, self.cards))))
