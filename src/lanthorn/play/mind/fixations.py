"""Phobias and manias."""

from lanthorn.language import _, joined
from lanthorn.narration import Line
from lanthorn.play.mind.wits import hearers, note_in_backstory, wits_of
from lanthorn.play.secrecy import Secrecy
from lanthorn.rules.mind.insanity import insanity_of
from lanthorn.rules.mind.madness import FIXATIONS, Fixation
from lanthorn.rules.sheet import PHOBIAS_AND_MANIAS
from lanthorn.table import EVERYONE, Character, Command, Event, Turn
from lanthorn.table.inputs import Id


class Fixated(Event, tag="fixated"):
    name: str | None
    """None when the table is only consulted."""
    kind: Fixation
    number: int

    def words(self) -> Line:
        entry = FIXATIONS[self.kind][self.number - 1]
        return Line(joined(" ", (self._heading(entry.name), entry.text)), "alarm")

    def _heading(self, what: str) -> str:
        if self.kind == "phobia":
            if self.name:
                return _("{name} gains a phobia: {phobia}.", name=self.name, phobia=what)
            return _("Phobia {number}: {phobia}.", number=self.number, phobia=what)
        if self.name:
            return _("{name} gains a mania: {mania}.", name=self.name, mania=what)
        return _("Mania {number}: {mania}.", number=self.number, mania=what)


def fixate(turn: Turn, character: Character | None, kind: Fixation, secrecy: Secrecy) -> None:
    """Roll a phobia or a mania, and write it into the backstory, where it can be edited like the rest."""
    number = turn.dice.roll(len(FIXATIONS[kind]))
    if character is None:
        turn.tell(Fixated(None, kind, number), EVERYONE)
        return
    name, text = FIXATIONS[kind][number - 1]
    title = _("{phobia} (phobia).", phobia=name) if kind == "phobia" else _("{mania} (mania).", mania=name)
    note_in_backstory(turn, character, PHOBIAS_AND_MANIAS, joined(" ", (title, text)))
    turn.tell(Fixated(character.name, kind, number), hearers(character, secrecy))


class RollFixation(Command, tag="roll-fixation"):
    """With no character, it only consults the table."""

    kind: Fixation = "phobia"
    character: Id = ""

    for_players = True

    def decide(self, turn: Turn) -> None:
        fixate(turn, turn.played_by(turn.seat, self.character) if self.character else None, self.kind, "shared")


class FacedPhobia(Event, tag="faced-phobia"):
    name: str
    facing: bool

    def words(self) -> Line:
        if self.facing:
            return Line(
                _("{name} faces a phobia: a penalty die on everything but fighting and fleeing.", name=self.name)
            )
        return Line(_("{name} no longer faces the phobia.", name=self.name))


class FacePhobia(Command, tag="face-phobia"):
    character: Id = ""
    facing: bool = True

    for_players = True

    def decide(self, turn: Turn) -> None:
        character = turn.played_by(turn.seat, self.character)
        if self.facing and not insanity_of(character.sheet):
            turn.forbid(_("{name} is sane, and can master a phobia.", name=character.name))
        turn.put(wits_of(turn, character).but(facing_phobia=self.facing))
        turn.tell(FacedPhobia(character.name, self.facing), character.readers)
