"""Learning a spell."""

from typing import Literal

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.play.checks import Check, Result, Stakes, ask
from lanthorn.play.clock import DAY, WEEK
from lanthorn.play.magic.library import Spell, Tome
from lanthorn.play.magic.lore import lore_of, require_free, take_up
from lanthorn.play.mind.wits import hearers
from lanthorn.refusal import Refusal
from lanthorn.rules.traits import find_trait
from lanthorn.table import Character, Command, Event, Turn
from lanthorn.table.inputs import Id
from lanthorn.table.state import missing
from lanthorn.value import Value

Way = Literal["book", "teacher", "roll", "known"]
_TIMES = {"book": ("2D6", WEEK), "teacher": ("1D8", DAY)}


class LearnedSpell(Event, tag="learned-spell"):
    name: str
    spell: str
    learned: bool

    def words(self) -> Line:
        if self.learned:
            return Line(_("{name} learns the spell {spell}.", name=self.name, spell=self.spell))
        return Line(_("{name} cannot yet grasp the spell {spell}.", name=self.name, spell=self.spell))


def _learn(turn: Turn, character: Character, spell: Spell) -> None:
    lore = lore_of(turn, character)
    turn.put(lore.but(spells={spell.id: False} | lore.spells))


class Grasping(Value, Stakes, tag="grasping"):
    spell: str

    def settle(self, turn: Turn, result: Result) -> None:
        character = turn.find(Character, result.check.character)
        if spell := turn.get(Spell, self.spell):
            if result.passed:
                _learn(turn, character, spell)
            turn.tell(LearnedSpell(character.name, spell.name, result.passed), hearers(character, result.check.secrecy))


def try_to_grasp(turn: Turn, character: Character, spell: Spell) -> None:
    reason = _("to learn {spell}", spell=spell.name)
    ask(turn, Check(character.id, "INT", "hard", 0, "shared", reason, stakes=Grasping(spell.id)))


class LearnSpell(Command, tag="learn-spell"):
    """A player can begin on a spell in a tome that they have read. Every other way is the Keeper's to grant."""

    spell: Id
    character: Id = ""
    way: Way = "book"

    for_players = True

    def decide(self, turn: Turn) -> None:
        character = turn.played_by(turn.seat, self.character)
        lore, spell = lore_of(turn, character), turn.find(Spell, self.spell)
        at_hand = any(spell.id in tome.spells for tome in turn.all(Tome) if tome.id in lore.tomes)
        if not (turn.seat.is_keeper or (at_hand and self.way == "book")):
            raise missing()
        if spell.id in lore.spells:
            raise Refusal(_("{name} knows {spell} already.", name=character.name, spell=spell.name), "conflict")
        if self.way == "known":
            _learn(turn, character, spell)
            turn.tell(LearnedSpell(character.name, spell.name, learned=True), character.readers)
        elif self.way == "roll":
            turn.fallback_label = _("{name} tries to learn {spell}", name=character.name, spell=spell.name)
            try_to_grasp(turn, character, spell)
        else:
            require_free(turn, character)
            find_trait(character.sheet, "INT")
            dice, unit = _TIMES[self.way]
            take_up(turn, character, spell, turn.roll(dice).total * unit)
