"""Harm that is nobody's attack: falls, fire, and going without air."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from lanthorn.dice import parse_formula
from lanthorn.language import _, plural
from lanthorn.narration import Line
from lanthorn.play.checks import CheckResult, CheckSpec, Stakes
from lanthorn.play.clock import FollowsTime, TimeSpan
from lanthorn.play.fight.state import CountsRounds
from lanthorn.play.harm.announcements import succumb, tell_of
from lanthorn.play.harm.damage import VICTIMS, DealDamage, victims
from lanthorn.play.harm.injury import ask_constitution
from lanthorn.play.harm.lingering import LingeringPrompt
from lanthorn.play.prompts import Question
from lanthorn.play.secrecy import secrecy_for
from lanthorn.rules.harm.hit_points import killed
from lanthorn.table import (
    Action,
    Character,
    Choice,
    ChoiceField,
    Command,
    Event,
    Feature,
    FlagField,
    NumberField,
    Panel,
    Record,
    Seat,
    Table,
    TextField,
    Transaction,
)
from lanthorn.table.inputs import Id, Ids, ShortText
from lanthorn.value import Value

Ground = Literal["soft ground", "grass", "concrete"]
_DIE_FOR_TEN_FEET: dict[Ground, int] = {"soft ground": 3, "grass": 6, "concrete": 10}
_GROUNDS: dict[Ground, str] = {"soft ground": _("Soft ground"), "grass": _("Grass"), "concrete": _("Concrete")}
_SEVERITIES = (
    Choice("1D3", _("Slight, 1D3"), _("A kick, a lungful of smoke")),
    Choice("1D6", _("Bad, 1D6"), _("A flaming torch, breathing water")),
    Choice("1D10", _("Grave, 1D10"), _("A burning room, mains current")),
    Choice("2D10", _("Deadly, 2D10"), _("A car at town speed")),
    Choice("4D10", _("Hardly survivable, 4D10"), _("A speeding car, dynamite close by")),
    Choice("8D10", _("Annihilating, 8D10"), _("A train")),
)


class Fall(Command, tag="fall"):
    characters: Ids = ()
    feet: Annotated[int, Meta(ge=10, le=10_000)] = 10
    ground: Ground = "grass"

    def decide(self, tx: Transaction) -> None:
        formula = f"{self.feet // 10}D{_DIE_FOR_TEN_FEET[self.ground]}"
        for character in victims(tx, self.characters):
            DealDamage(formula).deal(tx, character, self._cause())

    def _cause(self) -> str:
        match self.ground:
            case "soft ground":
                return plural(
                    "a fall of {count} foot onto soft ground", "a fall of {count} feet onto soft ground", self.feet
                )
            case "grass":
                return plural("a fall of {count} foot onto grass", "a fall of {count} feet onto grass", self.feet)
            case "concrete":
                return plural("a fall of {count} foot onto concrete", "a fall of {count} feet onto concrete", self.feet)


class Suffocation(Record, tag="breathless"):
    formula: str
    exerting: bool
    choking: bool = False
    """Once a CON roll has failed, every round does damage."""


class BreathChanged(Event, tag="breath-changed"):
    name: str
    breathes: bool

    def words(self) -> Line:
        if self.breathes:
            return Line(_("{name} can breathe again.", name=self.name))
        return Line(_("{name} cannot breathe.", name=self.name), "alarm")


class Suffocate(Command, tag="suffocate"):
    characters: Ids = ()
    formula: ShortText = "1D6"
    exerting: bool = False

    def decide(self, tx: Transaction) -> None:
        formula = parse_formula(self.formula).text
        for character in victims(tx, self.characters):
            earlier = tx.get(Suffocation, character.id)
            tx.put(Suffocation(character.id, formula, self.exerting, bool(earlier and earlier.choking)))
            event = BreathChanged(character.name, breathes=False)
            tell_of(tx, character, "public", event, event)


class EndSuffocation(Command, tag="breathe"):
    character: Id

    def decide(self, tx: Transaction) -> None:
        character = tx.find(Character, self.character)
        tx.remove(tx.find(Suffocation, character.id))
        event = BreathChanged(character.name, breathes=True)
        tell_of(tx, character, "public", event, event)


class SuffocationStakes(Value, Stakes, tag="holding-breath"):
    holds_up = ("round", "time")

    def is_moot(self, table: Table, check: CheckSpec) -> bool:
        return not _lacks_air(table, table.find(Character, check.character))

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        if not result.passed:
            _choke(tx, tx.put(tx.find(Suffocation, result.check.character).but(choking=True)))


class StillWithoutAirPrompt(LingeringPrompt, tag="still-without-air"):
    def is_moot(self, table: Table) -> bool:
        return not _lacks_air(table, self.whose(table))

    def question(self, table: Table) -> Question:
        return self.life_or_death(_("{name} still has no air", name=self.whose(table).name), _("Found air in time"))

    def rescue(self, tx: Transaction, character: Character) -> None:
        EndSuffocation(character.id).decide(tx)


def _lacks_air(table: Table, character: Character) -> bool:
    return bool(table.get(Suffocation, character.id) and not character.is_lost and table.rules.each(Hazards))


def _choke(tx: Transaction, breath: Suffocation) -> None:
    DealDamage(breath.formula).deal(tx, tx.find(Character, breath.id), _("no air"))
    character = tx.find(Character, breath.id)
    if character.sheet.hp == 0:
        tx.remove(breath)
        succumb(tx, character, killed(character.sheet), secrecy_for(character))


class Hazards(Feature, FollowsTime, CountsRounds):
    accepts = (Fall, Suffocate, EndSuffocation)

    def round_ends(self, tx: Transaction) -> None:
        for breath in tx.all(Suffocation):
            character = tx.find(Character, breath.id)
            if character.is_lost:
                tx.remove(breath)
            elif breath.choking:
                _choke(tx, breath)
            else:
                ask_constitution(tx, character, _("without air"), SuffocationStakes(), "public", hard=breath.exerting)

    def time_passes(self, tx: Transaction, span: TimeSpan) -> None:
        for breath in tx.all(Suffocation):
            tx.put(StillWithoutAirPrompt(f"no-air-{breath.id}", breath.id))

    def rounds_matter(self, table: Table) -> bool:
        return any(_lacks_air(table, table.find(Character, each.id)) for each in table.all(Suffocation))

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        if not seat.is_keeper:
            return
        ground = ChoiceField("ground", _("Onto"), tuple(Choice(*each) for each in _GROUNDS.items()))
        yield Action(
            _("A fall"),
            Fall(),
            (
                VICTIMS.but(label=_("Who")),
                NumberField("feet", _("Feet", context="height of a fall"), 10, 10_000),
                ground,
            ),
            "Body",
            rolls=True,
        )
        fields = (
            VICTIMS,
            ChoiceField("formula", _("How bad"), _SEVERITIES),
            TextField("cause", _("What"), optional=True),
        )
        yield Action(_("Fire, poison or a crash"), DealDamage("1D6"), fields, "Body", rolls=True)
        exerting = FlagField("exerting", _("Struggling or swimming"), hint=_("The CON rolls are Hard."))
        airless = (VICTIMS.but(label=_("Who")), TextField("formula", _("Damage a round")), exerting)
        yield Action(
            _("Drowning or suffocation"), Suffocate(), airless, "Body", _("A CON roll each round, then damage.")
        )

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        if (breath := table.get(Suffocation, character.id)) and not character.is_lost:
            line = (
                _("{formula} damage every round.", formula=breath.formula)
                if breath.choking
                else _("A CON roll every round, until one fails.")
            )
            again = Action(_("Breathes again"), EndSuffocation(character.id), group="Body")
            yield Panel(_("No air"), (line, _("At 0 hit points it kills.")), actions=(again,), summary=_("No air"))
