"""Our own obstacles for a few kinds of place, and the roll that finds one."""

from typing import Literal

from lanthorn.dice import Dice
from lanthorn.language import _
from lanthorn.rules.chase.obstacles import Obstacle
from lanthorn.rules.chase.vehicles import DRIVE
from lanthorn.rules.grading import Grading
from lanthorn.rules.levels import Difficulty

Place = Literal["streets", "indoors", "wilds", "underground", "roads", "open"]

_THE_D100 = Grading("", "tens")
_TERRAIN: tuple[tuple[int, Difficulty], ...] = ((96, "extreme"), (85, "hard"), (60, "regular"))


def _barrier(name: str, skill: str, hp: int | None = None) -> Obstacle:
    return Obstacle(name, "barrier", skill, hp=hp)


OBSTACLES: dict[Place, tuple[Obstacle, ...]] = {
    "streets": (
        Obstacle(_("A crowd at a tram stop"), skill="STR"),
        Obstacle(_("Wet cobbles")),
        Obstacle(_("Crossing traffic"), skill="Dodge", damage="1D6"),
        Obstacle(_("An open trench"), skill="Jump", damage="1D3"),
        _barrier(_("A plank fence"), "Climb", 10),
        _barrier(_("A yard wall"), "Climb", 25),
    ),
    "indoors": (
        Obstacle(_("Steep stairs"), damage="1D3"),
        Obstacle(_("Stacked furniture"), skill="Jump"),
        Obstacle(_("Corridors that all look alike"), skill="INT"),
        Obstacle(_("Rotten floorboards"), skill="Jump", damage="1D6"),
        _barrier(_("A jammed door"), "STR", 5),
        _barrier(_("A locked door"), "Locksmith", 10),
    ),
    "wilds": (
        Obstacle(_("Tangled roots")),
        Obstacle(_("Deep mud"), skill="STR"),
        Obstacle(_("A swollen stream"), skill="Swim", damage="1D3"),
        Obstacle(_("A long slope"), skill="CON"),
        _barrier(_("A thorn hedge"), "STR", 10),
        _barrier(_("A rock face"), "Climb"),
    ),
    "underground": (
        Obstacle(_("A low roof"), skill="Dodge", damage="1D3"),
        Obstacle(_("A flooded passage"), skill="Swim"),
        Obstacle(_("Foul air"), skill="CON"),
        Obstacle(_("A crack in the floor"), skill="Jump", damage="1D6"),
        _barrier(_("A rusted grating"), "STR", 15),
        _barrier(_("A fall of rubble"), "Climb", 25),
    ),
    "roads": (
        Obstacle(_("A sharp bend"), skill=DRIVE),
        Obstacle(_("Loose gravel"), skill=DRIVE),
        Obstacle(_("A slow cart"), skill=DRIVE),
        Obstacle(_("A narrow bridge"), skill=DRIVE),
        _barrier(_("A closed gate"), DRIVE, 10),
        _barrier(_("A fallen tree"), DRIVE, 50),
    ),
    "open": (),
}


def difficulty_of(roll: int) -> Difficulty | None:
    """None for clear ground."""
    return next((difficulty for least, difficulty in _TERRAIN if roll >= least), None)


def roll_terrain(dice: Dice, place: Place, safety: int = 0) -> Obstacle | None:
    """`safety` is a bonus die, or where the going is dangerous a penalty die."""
    difficulty, listed = difficulty_of(_THE_D100.throw(dice, safety)[0]), OBSTACLES[place]
    return listed[dice.roll(len(listed)) - 1].but(difficulty=difficulty) if difficulty and listed else None
