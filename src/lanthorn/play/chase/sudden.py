"""Sudden hazards: the players and the Keeper take turns to call for Luck, and whoever it favours places one."""

from collections.abc import Collection

from lanthorn.language import _, listed
from lanthorn.play.chase.rulings import place_obstacle
from lanthorn.play.chase.state import Chase, chase_of, current_chase, horizon, runner_of, runners
from lanthorn.play.checks import CheckResult, CheckSpec, Stakes, ask
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.refusal import Refusal
from lanthorn.rules.chase.obstacles import Obstacle
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.sheet import MAX_NAME
from lanthorn.rules.traits import LUCK
from lanthorn.table import Character, Command, Seat, Table, TextField, Transaction
from lanthorn.table.inputs import tidy
from lanthorn.value import Value

SUDDEN_HAZARD = _("A sudden hazard")


def unluckiest(table: Table) -> Character | None:
    cast = (table.find(Character, each.id) for each in runners(table))
    able = (each for each in cast if each.is_investigator and each.sheet.luck is not None and not is_down(each.sheet))
    return min(able, key=lambda each: each.sheet.luck or 0, default=None)


def may_call(chase: Chase, seat: Seat) -> bool:
    return chase.called_for_luck != ("keeper" if seat.is_keeper else "players")


class CallForHazard(Command, tag="call-for-hazard"):
    for_players = True

    def decide(self, tx: Transaction) -> None:
        chase = current_chase(tx)
        if not chase.under_way:
            raise Refusal(_("The speed rolls come first."), "conflict")
        if (roller := unluckiest(tx)) is None:
            raise Refusal(_("No investigator in the chase can roll Luck."), "no-character")
        if not may_call(chase, tx.seat):
            tx.forbid(_("It is the other side’s turn to call for a sudden hazard."))
        tx.put(chase.but(called_for_luck="keeper" if tx.seat.is_keeper else "players"))
        tx.fallback_label = SUDDEN_HAZARD
        ask(tx, CheckSpec(roller.id, LUCK, reason=SUDDEN_HAZARD, stakes=SuddenHazardStakes()))


class SuddenHazardStakes(Value, Stakes, tag="sudden-hazard"):
    def is_moot(self, table: Table, check: CheckSpec) -> bool:
        return runner_of(table, check.character or "") is None

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        tx.put(PlaceHazardPrompt(tx.new_id("hazard"), result.check.character, result.passed))


class PlaceHazardPrompt(Prompt, tag="place-hazard"):
    lucky: bool
    """Whether it is the roller's to place, and not the Keeper's."""

    def players(self, table: Table) -> Collection[str]:
        return super().players(table) if self.lucky else ()

    def is_moot(self, table: Table) -> bool:
        roller = table.find(Character, self.character)
        return "dead" in roller.sheet.conditions or not (runner_of(table, roller.id) and chase_of(table))

    def question(self, table: Table) -> Question:
        what = (TextField("text", _("What it is"), optional=True),)
        options = [
            Option(str(location), _("In front of {names}", names=listed(names)), fields=what)
            for location, names in self._places(table).items()
        ]
        return Question(_("Place a sudden hazard"), (*options, Option("none", _("Nowhere"))), pressing=False)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        if answer.option != "none":
            place_obstacle(tx, int(answer.option), Obstacle(tidy(answer.text)[:MAX_NAME] or SUDDEN_HAZARD))

    def _places(self, table: Table) -> dict[int, list[str]]:
        """Where the way is clear in front of somebody whom the players can see."""
        places: dict[int, list[str]] = {}
        for runner in runners(table):
            character, ahead = table.find(Character, runner.id), runner.location + 1
            if character.is_seen and ahead <= horizon(table) and not current_chase(table).track.at(ahead).obstacle:
                places.setdefault(ahead, []).append(character.name)
        return places
