"""Phobias and manias."""

from lanthorn.language import _, joined
from lanthorn.narration import Line
from lanthorn.play.sanity.state import insanity_state_of, note_in_backstory, sanity_audience
from lanthorn.play.secrecy import Secrecy
from lanthorn.rules.sanity.insanity import insanity_of
from lanthorn.rules.sanity.tables import PHOBIA_AND_MANIA_TABLES, PhobiaOrMania
from lanthorn.rules.sheet import PHOBIAS_AND_MANIAS
from lanthorn.table import EVERYONE, Character, Command, Event, Transaction
from lanthorn.table.inputs import Id


class GainedPhobiaOrMania(Event, tag="fixated"):
    name: str | None
    """None when the table is only consulted."""
    kind: PhobiaOrMania
    number: int

    def words(self) -> Line:
        entry = PHOBIA_AND_MANIA_TABLES[self.kind][self.number - 1]
        return Line(joined(" ", (self._heading(entry.name), entry.text)), "alarm")

    def _heading(self, what: str) -> str:
        if self.kind == "phobia":
            if self.name:
                return _("{name} gains a phobia: {phobia}.", name=self.name, phobia=what)
            return _("Phobia {number}: {phobia}.", number=self.number, phobia=what)
        if self.name:
            return _("{name} gains a mania: {mania}.", name=self.name, mania=what)
        return _("Mania {number}: {mania}.", number=self.number, mania=what)


def gain_phobia_or_mania(tx: Transaction, character: Character | None, kind: PhobiaOrMania, secrecy: Secrecy) -> None:
    """Roll a phobia or a mania, and write it into the backstory, where it can be edited like the rest."""
    number = tx.dice.roll(len(PHOBIA_AND_MANIA_TABLES[kind]))
    if character is None:
        tx.tell(GainedPhobiaOrMania(None, kind, number), EVERYONE)
        return
    name, text = PHOBIA_AND_MANIA_TABLES[kind][number - 1]
    title = _("{phobia} (phobia).", phobia=name) if kind == "phobia" else _("{mania} (mania).", mania=name)
    note_in_backstory(tx, character, PHOBIAS_AND_MANIAS, joined(" ", (title, text)))
    tx.tell(GainedPhobiaOrMania(character.name, kind, number), sanity_audience(character, secrecy))


class RollPhobiaOrMania(Command, tag="roll-fixation"):
    """With no character, it only consults the table."""

    kind: PhobiaOrMania = "phobia"
    character: Id = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        gain_phobia_or_mania(tx, tx.played_by(tx.seat, self.character) if self.character else None, self.kind, "shared")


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

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        if self.facing and not insanity_of(character.sheet):
            tx.forbid(_("{name} is sane, and can master a phobia.", name=character.name))
        tx.put(insanity_state_of(tx, character).but(facing_phobia=self.facing))
        tx.tell(FacedPhobia(character.name, self.facing), character.readers)
