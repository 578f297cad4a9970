from collections import Counter

import pytest

from lanthorn.play.chase.starting import StartChase
from lanthorn.refusal import Refusal
from lanthorn.rehearsal.chase.report import rehearse_chase
from lanthorn.rehearsal.chase.script import ChaseOptions
from lanthorn.rules.chase.obstacles import Obstacle
from lanthorn.rules.chase.places import OBSTACLES, difficulty_of
from lanthorn.rules.chase.track import ChaseTrack, Stretch
from lanthorn.rules.names import standard_name
from lanthorn.scenario.chase_routes import read_route
from tests.scenario.reading import module_of


def test_the_terrain_roll_has_four_bands():
    assert Counter(map(difficulty_of, range(1, 101))) == {None: 59, "regular": 25, "hard": 11, "extreme": 5}


def test_dangerous_ground_has_more_obstacles_and_each_asks_for_a_real_skill():
    easy, usual, dangerous = (sum(map(bool, ChaseTrack("a", safety=each).ahead(0, 400))) for each in (1, 0, -1))
    assert easy < 100 < usual < 200 < dangerous
    assert all(standard_name(each.skill) == each.skill for listed in OBSTACLES.values() for each in listed)


@pytest.mark.parametrize(
    ("line", "stretch"),
    [
        ("- The market", Stretch("The market")),
        ("2. Slates: Hard DEX, 1d6 damage.", Stretch(obstacle=Obstacle("Slates", difficulty="hard", damage="1D6"))),
        ("Door: Locksmith, 10 HP", Stretch(obstacle=Obstacle("Door", "barrier", "Locksmith", hp=10))),
        ("Cliff: extreme barrier; climb", Stretch(obstacle=Obstacle("Cliff", "barrier", "Climb", "extreme"))),
        ("围墙：困难攀爬，25 HP", Stretch(obstacle=Obstacle("围墙", "barrier", "Climb", "hard", hp=25))),
    ],
)
def test_a_line_of_a_route_is_a_place_or_an_obstacle(line, stretch):
    assert read_route(line) == (stretch,)


def test_a_modules_list_is_a_route_without_the_keepers_notes_and_a_slip_in_it_is_named():
    module = module_of("# Roofs\n\n> [!chase] Away\n> They bolt.\n> - Attic %%a trap%%\n> - Gap: Jmup\n")
    (aside,) = module.sections[0].blocks
    assert aside.route == "Attic\nGap: Jmup"
    assert [(each.line, each.message[:20]) for each in module.faults] == [(3, "“Jmup” means nothing")]
    with pytest.raises(Refusal, match="Jmup"):
        read_route(aside.route)


def test_a_rehearsal_agrees_with_what_can_be_worked_out(pursuit):
    """With CON 60 each, her speed roll is the better 12% × 88% + 48% × 40% of the time."""
    options = ChaseOptions(StartChase((pursuit.ada,), (pursuit.ghoul,), length=3), seed=1)
    report = rehearse_chase(options.script(pursuit.game.state))
    outran, escaped, caught, undecided = (each.chance for each in report.party[0].bars)
    assert outran.value == pytest.approx(0.2976, abs=outran.margin)
    assert escaped.value > 0.1 < caught.value and undecided.value == 0
    assert report.headline == f"Ada Marsh gets away {round(100 * (outran.value + escaped.value))} times in 100."
