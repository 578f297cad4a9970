"""Telling what happens in a chase."""

from collections.abc import Callable
from typing import Literal

from lanthorn.dice import RolledFormula
from lanthorn.language import Wording, _, joined, plural
from lanthorn.narration import Line, formula_card
from lanthorn.play.chase.state import secrecy_at
from lanthorn.play.secrecy import roll_audience
from lanthorn.rules.chase.vehicles import VehicleKind
from lanthorn.table import Character, Event, Transaction

VEHICLES: dict[VehicleKind, str] = {
    "small-car": _("Small car"),
    "car": _("Car"),
    "pickup": _("Pickup"),
    "truck": _("Truck"),
    "motorcycle": _("Motorcycle"),
}

Exit = Literal["escaped", "caught", "left", "outran", "outpaced", "hid"]
ChaseAct = Literal[
    Exit,
    "joined",
    "speed",
    "advanced",
    "stopped",
    "delayed",
    "held",
    "broke",
    "rams",
    "shoots",
    "dented",
    "unscathed",
    "wrecked",
    "guided",
    "found",
    "walks",
    "drives",
    "rides",
]

_WORDS: dict[ChaseAct, Callable[[str, str, int], str]] = {
    "escaped": lambda name, other, count: _("{name} gets away.", name=name),
    "caught": lambda name, other, count: _("{name} is caught.", name=name),
    "left": lambda name, other, count: _("{name} is out of the chase.", name=name),
    "outran": lambda name, other, count: _("{name} is too fast for every pursuer, and gets away.", name=name),
    "outpaced": lambda name, other, count: _("{name} is too slow, and is left behind.", name=name),
    "hid": lambda name, other, count: _("{name} hides, and the chase goes by.", name=name),
    "joined": lambda name, other, count: _("{name} joins the chase.", name=name),
    "speed": lambda name, other, count: _("{name} has Move {move} in this chase.", name=name, move=count),
    "advanced": lambda name, other, count: plural(
        "{name} moves on {count} location.", "{name} moves on {count} locations.", count, name=name
    ),
    "stopped": lambda name, other, count: _("{name} does not get past: {obstacle}.", name=name, obstacle=other),
    "delayed": lambda name, other, count: plural(
        "{name} loses {count} action.", "{name} loses {count} actions.", count, name=name
    ),
    "held": lambda name, other, count: _("{name} does not break through: {obstacle}.", name=name, obstacle=other),
    "broke": lambda name, other, count: _("{name} breaks through: {obstacle}.", name=name, obstacle=other),
    "rams": lambda name, other, count: _("{one} tries to ram {other}.", one=name, other=other),
    "shoots": lambda name, other, count: _("{one} shoots at {other}’s tyres.", one=name, other=other),
    "dented": lambda name, other, count: _("{name}’s vehicle is down to Build {build}.", name=name, build=count),
    "unscathed": lambda name, other, count: _("{name}’s vehicle loses no Build.", name=name),
    "wrecked": lambda name, other, count: _("{name}’s vehicle is wrecked.", name=name),
    "guided": lambda name, other, count: _("{name} calls out the road ahead.", name=name),
    "found": lambda name, other, count: _("{name} finds nowhere to hide.", name=name),
    "walks": lambda name, other, count: _("{name} goes on foot.", name=name),
    "drives": lambda name, other, count: _("{name} takes the wheel: {vehicle}.", name=name, vehicle=other),
    "rides": lambda name, other, count: _("{one} rides with {other}.", one=name, other=other),
}
_ALARMS: tuple[ChaseAct, ...] = ("escaped", "caught", "outran", "hid", "wrecked")


class RunnerActed(Event, tag="runner-acted", omit_defaults=True):
    act: ChaseAct
    name: str
    other: Wording = ""
    """A character, an obstacle or a vehicle."""
    count: int = 0

    def words(self) -> Line:
        return Line(_WORDS[self.act](self.name, self.other, self.count), "alarm" if self.act in _ALARMS else "note")


def tell_runner(
    tx: Transaction, act: ChaseAct, who: Character, other: str = "", count: int = 0, *, ahead: int = 0
) -> None:
    """The players hear of it if they can see it."""
    tx.tell(RunnerActed(act, who.name, other, count), roll_audience(secrecy_at(tx, who, ahead), who.player))


class ChaseDiceRolled(Event, tag="chase-dice"):
    name: str
    rolled: RolledFormula
    reason: Wording

    def words(self) -> Line:
        text = joined(" · ", (_("{name} rolls", name=self.name), self.reason))
        return Line(text, "roll", cards=(formula_card(self.rolled),))


class ChaseBegan(Event, tag="chase-began"):
    def words(self) -> Line:
        return Line(_("A chase begins."), "heading")


class ChaseEnded(Event, tag="chase-ended"):
    in_a_fight: bool = False

    def words(self) -> Line:
        return Line(_("The chase turns into a fight.") if self.in_a_fight else _("The chase is over."), "heading")


class ObstaclePlaced(Event, tag="obstacle-placed"):
    obstacle: Wording
    location: int
    """As it is shown, from 1."""

    def words(self) -> Line:
        return Line(_("In the way to location {number}: {obstacle}.", number=self.location, obstacle=self.obstacle))
