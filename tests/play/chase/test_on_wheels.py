import pytest

from lanthorn.play.chase.moves import MoveAhead
from lanthorn.play.chase.rulings import LeaveChase, SetChaseLimits
from lanthorn.play.fight.attacks import Attack
from lanthorn.play.fight.turns import TakeTurn
from lanthorn.play.harm.damage import DealDamage
from lanthorn.refusal import Refusal
from lanthorn.rules.fight.fighter import Guns


@pytest.fixture
def cars(pursuit):
    """Ada drives a car with Sal beside her, two locations ahead of the ghoul's pickup."""
    pursuit.arm(pursuit.sal)
    pursuit.drive(with_sal=True)
    return pursuit


def test_hazards_are_worse_at_speed_and_a_failure_ends_the_move_and_hurts_all_aboard(cars):
    cars.keeper.do(SetChaseLimits(5))
    cars.block(4, difficulty="hard")
    offers = cars.offers(cars.ann)
    assert [offers[f"Accelerate +{each}"][-10:] for each in (2, 3, 4, 5)] == ["6% to pass"] * 2 + ["2% to pass"] * 2
    cars.take(cars.ann, "Accelerate +5", [10, 20, 40, 1, 2, 3, 4])
    assert (cars.at(cars.ada), cars.at(cars.sal), cars.runner(cars.ada).vehicle.build) == (4, 4, 3)
    assert (cars.ann.sheet.hp, cars.bob.sheet.hp) == (9, 8)


def test_what_is_out_of_sight_changes_no_offer_and_a_barrier_there_stops_the_car(cars):
    before = cars.offers(cars.ann)
    cars.block(6, "barrier", skill="Climb")
    assert cars.offers(cars.ann) == before
    cars.put(cars.ada, actions=2)
    cars.take(cars.ann, "Accelerate +5")
    assert cars.at(cars.ada) == 5
    with pytest.raises(Refusal, match="No vehicle gets round that"):
        cars.ann.do(MoveAhead())


def test_a_passenger_has_no_speed_but_eases_the_next_acceleration(cars):
    assert (cars.runner(cars.sal).move, cars.actions(cars.sal)) == (None, 0)
    cars.ann.do(TakeTurn("pass"))
    cars.take(cars.bob, "Watch the road", [20])
    cars.take(cars.keeper, "Move on")
    cars.block(4)
    cars.take(cars.ann, "Accelerate +3", [30])
    assert cars.at(cars.ada) == 5 and not cars.runner(cars.ada).guided


@pytest.mark.parametrize(("damage", "build"), [(4, 6), (5, 5)])
def test_a_tyre_has_armour_and_its_bursting_costs_a_build(cars, damage, build):
    cars.ann.do(TakeTurn("pass"))
    cars.take(cars.bob, "Shoot at a tyre", [30, 30, 40, damage])
    assert cars.runner(cars.ghoul).vehicle.build == build
    assert cars.told("on the move −1; at a tyre −1")
    assert [each.spent for each in cars.game.state.find(Guns, cars.sal).guns.values()] == [1]


def test_a_vehicles_armour_shields_those_in_it(cars):
    cars.ann.do(TakeTurn("pass"))
    cars.bob.do(Attack(cars.ghoul, ".32 revolver"), [30, 40, 5])
    assert cars.game.sheet(cars.ghoul).hp == 9


def test_a_passenger_takes_the_wheel_from_a_fallen_driver(cars):
    cars.keeper.do(DealDamage("30", (cars.ada,)))
    cars.take(cars.bob, "Take the wheel")
    cars.bob.answer("Roll", [5])
    assert (cars.runner(cars.sal).move, cars.runner(cars.sal).passengers) == (15, (cars.ada,))


def test_going_on_foot_takes_a_new_speed_roll_and_changes_everybodys_actions(cars):
    cars.keeper.do(LeaveChase(cars.ada))
    cars.bob.answer("Roll", [90])
    assert (cars.runner(cars.sal).move, cars.actions(cars.sal), cars.actions(cars.ghoul)) == (7, 1, 8)
