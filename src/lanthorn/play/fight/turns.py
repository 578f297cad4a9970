"""What a fighter can do besides attacking, and how they stand."""

from typing import Annotated, Literal

from msgspec import Meta

from lanthorn.language import _
from lanthorn.play.acting import Deed
from lanthorn.play.fight.events import called, tell_act
from lanthorn.play.fight.ground import FightGround
from lanthorn.play.fight.moments import TURN
from lanthorn.play.fight.rounds import fighting, leave, spend_turn
from lanthorn.play.fight.state import fighter_of, turns_left
from lanthorn.refusal import Refusal
from lanthorn.rules.fight.fighter import Fighter, Stance
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.table import Character, Command, Table, Transaction
from lanthorn.table.inputs import Amount, Id

FurtherDice = Annotated[int, Meta(ge=-9, le=9)]


def holder(table: Table, fighter: Fighter) -> Character | None:
    """Whoever has hold of a fighter, and is still in a state to."""
    character = table.get(Character, fighter.held_by)
    return character if character and table.get(Fighter, character.id) and not is_down(character.sheet) else None


class TakeTurn(Deed, tag="take-turn"):
    act: Literal["pass", "aim", "flee"] = "pass"
    character: Id = ""

    for_players = True
    aimed_at = (TURN,)

    def decide(self, tx: Transaction) -> None:
        character, fighter = fighting(tx, self.character)
        if self.act == "flee" and (captor := holder(tx, fighter)):
            tx.forbid(_("{name} has to break free of {other} first.", name=character.name, other=called(captor)))
        with spend_turn(tx, character):
            tell_act(tx, self.act, character)
            tx.put(fighter_of(tx, character).but(acted=character.sheet.attacks, aiming=self.act == "aim"))
            if self.act == "flee":
                leave(tx, character)
                for ground in tx.rules.each(FightGround):
                    ground.fled(tx, character)


class DelayTurn(Deed, tag="delay"):
    """Go last, or whenever one likes before then."""

    character: Id = ""

    for_players = True
    aimed_at = (TURN,)

    def decide(self, tx: Transaction) -> None:
        character, fighter = fighting(tx, self.character)
        if not turns_left(tx, character):
            raise Refusal(_("{name} has no turn left to delay.", name=character.name), "conflict")
        tx.put(fighter.but(delayed=True))
        tell_act(tx, "delay", character)


class SetStance(Deed, tag="set-footing"):
    """What a fighter's own player can say. Whatever is None stays as it is."""

    character: Id = ""
    readied: bool | None = None
    cover: bool | None = None
    running: bool | None = None

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character, fighter = fighting(tx, self.character)
        given = {"readied": self.readied, "cover": self.cover, "running": self.running}
        tx.put(fighter.but(**{name: value for name, value in given.items() if value is not None}))
        tx.fallback_label = _("How {name} stands", name=character.name)


class AdjustFighter(Command, tag="rule-on-fighter"):
    """What only the Keeper can say."""

    character: Id
    ruling: FurtherDice = 0
    yards: Amount | None = None
    stance: Stance = "usual"
    in_melee: bool = False

    def decide(self, tx: Transaction) -> None:
        character, fighter = fighting(tx, self.character)
        tx.put(fighter.but(ruling=self.ruling, yards=self.yards, stance=self.stance))
        if not self.in_melee:
            disengage(tx, character)
        tx.fallback_label = _("A ruling on {name}", name=character.name)


def disengage(tx: Transaction, character: Character) -> None:
    for fighter in tx.all(Fighter):
        if character.id in (fighter.id, fighter.melee_with):
            tx.put(fighter.but(melee_with=None))
