"""Learning a spell."""

from typing import Literal

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.play.acting import require_ready
from lanthorn.play.checks import CheckResult, CheckSpec, Stakes, ask
from lanthorn.play.clock import DAY, WEEK
from lanthorn.play.magic.knowledge import begin_study, knowledge_of, require_free
from lanthorn.play.magic.library import Spell, Tome
from lanthorn.play.sanity.state import sanity_audience
from lanthorn.refusal import Refusal
from lanthorn.rules.traits import find_trait
from lanthorn.table import Character, Command, Event, Table, Transaction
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


def _learn(tx: Transaction, character: Character, spell: Spell) -> None:
    knowledge = knowledge_of(tx, character)
    tx.put(knowledge.but(spells={spell.id: False} | knowledge.spells))


class LearnSpellStakes(Value, Stakes, tag="grasping"):
    spell: str

    def is_moot(self, table: Table, check: CheckSpec) -> bool:
        known = knowledge_of(table, table.find(Character, check.character)).spells
        return table.get(Spell, self.spell) is None or self.spell in known

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        character, spell = tx.find(Character, result.check.character), tx.find(Spell, self.spell)
        if result.passed:
            _learn(tx, character, spell)
        audience = sanity_audience(character, result.check.secrecy)
        tx.tell(LearnedSpell(character.name, spell.name, result.passed), audience)


def roll_to_learn(tx: Transaction, character: Character, spell: Spell) -> None:
    reason = _("to learn {spell}", spell=spell.name)
    ask(tx, CheckSpec(character.id, "INT", "hard", 0, "shared", reason, stakes=LearnSpellStakes(spell.id)))


class LearnSpell(Command, tag="learn-spell"):
    """A player can begin on a spell in a tome that they have read. Every other way is the Keeper's to grant."""

    spell: Id
    character: Id = ""
    way: Way = "book"

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        knowledge, spell = knowledge_of(tx, character), tx.find(Spell, self.spell)
        at_hand = any(spell.id in tome.spells for tome in tx.all(Tome) if tome.id in knowledge.tomes)
        if not (tx.seat.is_keeper or (at_hand and self.way == "book")):
            raise missing()
        if spell.id in knowledge.spells:
            raise Refusal(_("{name} knows {spell} already.", name=character.name, spell=spell.name), "conflict")
        if self.way != "known":
            require_ready(tx, character)
        if self.way == "known":
            _learn(tx, character, spell)
            tx.tell(LearnedSpell(character.name, spell.name, learned=True), character.readers)
        elif self.way == "roll":
            tx.fallback_label = _("{name} tries to learn {spell}", name=character.name, spell=spell.name)
            roll_to_learn(tx, character, spell)
        else:
            require_free(tx, character)
            find_trait(character.sheet, "INT")
            dice, unit = _TIMES[self.way]
            begin_study(tx, character, spell, tx.roll(dice).total * unit)
