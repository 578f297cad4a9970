"""Harm that is nobody's attack: falls, fire, and going without air."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from lanthorn.dice import parse_formula
from lanthorn.narration import Line
from lanthorn.play.checks import Result, Stakes
from lanthorn.play.clock import FollowsTime
from lanthorn.play.fight.state import CountsRounds
from lanthorn.play.harm.damage import VICTIMS, Damage, victims
from lanthorn.play.harm.injury import ask_constitution
from lanthorn.play.harm.news import succumb, tell_of
from lanthorn.play.secrecy import secrecy_for
from lanthorn.rules.harm.hit_points import killed
from lanthorn.table import (
    Action,
    Character,
    Choice,
    Command,
    Event,
    Feature,
    Flag,
    Number,
    Panel,
    Pick,
    Record,
    Seat,
    Table,
    Turn,
    Words,
)
from lanthorn.table.inputs import Id, Ids, Phrase
from lanthorn.value import Value

Ground = Literal["soft ground", "grass", "concrete"]
_DIE_FOR_TEN_FEET: dict[Ground, int] = {"soft ground": 3, "grass": 6, "concrete": 10}
_SEVERITIES = (
    Choice("1D3", "Slight, 1D3", "A kick, a lungful of smoke"),
    Choice("1D6", "Bad, 1D6", "A flaming torch, breathing water"),
    Choice("1D10", "Grave, 1D10", "A burning room, mains current"),
    Choice("2D10", "Deadly, 2D10", "A car at town speed"),
    Choice("4D10", "Hardly survivable, 4D10", "A speeding car, dynamite close by"),
    Choice("8D10", "Annihilating, 8D10", "A train"),
)


class Fall(Command, tag="fall"):
    characters: Ids = ()
    feet: Annotated[int, Meta(ge=10, le=10_000)] = 10
    ground: Ground = "grass"

    def decide(self, turn: Turn) -> None:
        formula = f"{self.feet // 10}D{_DIE_FOR_TEN_FEET[self.ground]}"
        Damage(formula, self.characters, cause=f"a fall of {self.feet} feet onto {self.ground}").decide(turn)


class Breathless(Record, tag="breathless"):
    formula: str
    exerting: bool
    choking: bool = False
    """Once a CON roll has failed, every round does damage."""


class BreathChanged(Event, tag="breath-changed"):
    name: str
    breathes: bool

    def words(self) -> Line:
        return (
            Line(f"{self.name} can breathe again.") if self.breathes else Line(f"{self.name} cannot breathe.", "alarm")
        )


class Suffocate(Command, tag="suffocate"):
    characters: Ids = ()
    formula: Phrase = "1D6"
    exerting: bool = False

    def decide(self, turn: Turn) -> None:
        formula = parse_formula(self.formula).text
        for character in victims(turn, self.characters):
            earlier = turn.get(Breathless, character.id)
            turn.put(Breathless(character.id, formula, self.exerting, bool(earlier and earlier.choking)))
            event = BreathChanged(character.name, breathes=False)
            tell_of(turn, character, "public", event, event)


class Breathe(Command, tag="breathe"):
    character: Id

    def decide(self, turn: Turn) -> None:
        character = turn.find(Character, self.character)
        turn.remove(turn.find(Breathless, character.id))
        event = BreathChanged(character.name, breathes=True)
        tell_of(turn, character, "public", event, event)


class HoldingBreath(Value, Stakes, tag="holding-breath"):
    def settle(self, turn: Turn, result: Result) -> None:
        if not result.passed and (breath := turn.get(Breathless, result.check.character)):
            _choke(turn, turn.put(breath.but(choking=True)))


def _choke(turn: Turn, breath: Breathless) -> None:
    Damage(breath.formula, cause="no air").deal(turn, turn.find(Character, breath.id))
    character = turn.find(Character, breath.id)
    if character.sheet.hp == 0:
        turn.remove(breath)
        succumb(turn, character, killed(character.sheet), secrecy_for(character))


class Hazards(Feature, FollowsTime, CountsRounds):
    messages = (Fall, Suffocate, Breathe)

    def round_ends(self, turn: Turn) -> None:
        for breath in turn.all(Breathless):
            character = turn.find(Character, breath.id)
            if character.is_lost:
                turn.remove(breath)
            elif breath.choking:
                _choke(turn, breath)
            else:
                ask_constitution(turn, character, "without air", HoldingBreath(), "public", hard=breath.exerting)

    def rounds_matter(self, table: Table) -> bool:
        return bool(table.all(Breathless))

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        if not seat.is_keeper:
            return
        ground = Pick("ground", "Onto", tuple(Choice(each, each.capitalize()) for each in _DIE_FOR_TEN_FEET))
        yield Action(
            "A fall", Fall(), (VICTIMS.but(label="Who"), Number("feet", "Feet", 10, 10_000), ground), "Body", rolls=True
        )
        fields = (VICTIMS, Pick("formula", "How bad", _SEVERITIES), Words("cause", "What", optional=True))
        yield Action("Fire, poison or a crash", Damage("1D6"), fields, "Body", rolls=True)
        exerting = Flag("exerting", "Struggling or swimming", hint="The CON rolls are Hard.")
        airless = (VICTIMS.but(label="Who"), Words("formula", "Damage a round"), exerting)
        yield Action("Drowning or suffocation", Suffocate(), airless, "Body", "A CON roll each round, then damage.")

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        if breath := table.get(Breathless, character.id):
            line = (
                f"{breath.formula} damage every round."
                if breath.choking
                else "A CON roll every round, until one fails."
            )
            again = Action("Breathes again", Breathe(character.id), group="Body")
            yield Panel("No air", (line, "At 0 hit points it kills."), actions=(again,), summary="No air")
