"""All that chases add to a table."""

from collections.abc import Iterable

from lanthorn.language import _
from lanthorn.play.chase.attacks import RamVehicle, ShootTyre, TrackAsGround
from lanthorn.play.chase.moves import BreakBarrier, ChangeSeat, GuideDriver, HideFromChase, MoveAhead
from lanthorn.play.chase.rulings import AdjustRunner, EndChase, LeaveChase, SetChaseLimits, SetObstacle, SetTransport
from lanthorn.play.chase.starting import JoinChase, StartChase, start_form
from lanthorn.play.chase.state import chase_of, is_past_horizon, runners
from lanthorn.play.chase.sudden import CallForHazard
from lanthorn.play.chase.upkeep import follow_regrouping, keep_up
from lanthorn.play.chase.views import chase_controls, show_chase
from lanthorn.play.clock import FollowsTime
from lanthorn.play.parts import LimitsSight
from lanthorn.rules.chase.runner import lowest_move
from lanthorn.table import Action, Character, Feature, ReferenceTopic, Seat, Table, TableInfo, Transaction, View
from lanthorn.table.deciding import TidiesUp
from lanthorn.table.group_tracking import FollowsGroups


class Chases(Feature, TrackAsGround, LimitsSight, FollowsTime, FollowsGroups, TidiesUp):
    accepts = (
        *(StartChase, JoinChase, LeaveChase, EndChase, SetObstacle, SetChaseLimits, AdjustRunner, SetTransport),
        *(MoveAhead, BreakBarrier, HideFromChase, GuideDriver, ChangeSeat, RamVehicle, ShootTyre, CallForHazard),
    )
    views = (View("chase", TableInfo, show_chase),)

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        if not seat.is_keeper:
            return ()
        chase = chase_of(table)
        return chase_controls(table, chase, seat) if chase else [start_form(table)]

    def is_beyond_sight(self, table: Table, character: Character) -> bool:
        return is_past_horizon(table, character)

    def round_ends(self, tx: Transaction) -> None:
        lowest = lowest_move(present := runners(tx))
        for runner in present:
            tx.put(runner.in_next_round(lowest))

    def regrouped(self, tx: Transaction) -> None:
        follow_regrouping(tx)

    def tidy_up(self, tx: Transaction) -> None:
        keep_up(tx)

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Chases"),
            _(
                "Each round you have one action, and one more for each point of Move above the slowest. A location, "
                "a blow or a try at a barrier takes one. Failing at a hazard costs 1D3 more. Each action spent on "
                "care buys a bonus die. A shot on the move takes no action, but has a penalty die."
            ),
        )
