"""Dying, with hit points: a CON roll every round, and once stabilised one every hour."""

from collections.abc import Iterable

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.play.checks import CheckResult, CheckSpec, Stakes
from lanthorn.play.clock import DAY, FollowsTime, TimeSpan
from lanthorn.play.fight.state import CountsRounds
from lanthorn.play.harm.announcements import succumb, tell_of
from lanthorn.play.harm.injury import ask_constitution, heal, injury_of
from lanthorn.play.harm.lingering import LingeringPrompt
from lanthorn.play.prompts import Question
from lanthorn.play.secrecy import offstage
from lanthorn.play.steps import TableCast, actor_of, to_handle
from lanthorn.rules.harm.hit_points import healed, killed
from lanthorn.rules.harm.steps import StayAlive, dying_round
from lanthorn.table import Character, Event, Feature, Panel, ReferenceTopic, Seat, Table, Transaction
from lanthorn.value import Value


def _is_dying(table: Table, character: Character) -> bool:
    """With hit points, which the table may have given up since."""
    return "dying" in character.sheet.conditions and not character.is_lost and bool(table.rules.each(Dying))


def _dying(table: Table) -> list[Character]:
    return [each for each in table.all(Character) if _is_dying(table, each)]


class StayAliveStakes(Value, Stakes, tag="staying-alive"):
    holds_up = ("treatment", "round", "time")

    def is_moot(self, table: Table, check: CheckSpec) -> bool:
        character = table.find(Character, check.character)
        return not _is_dying(table, character) or injury_of(table, character).stable

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        character = tx.find(Character, result.check.character)
        for actor in StayAlive(character.id).follow(TableCast(tx), result.outcome):
            succumb(tx, character, actor.sheet, result.check.secrecy)


class Relapsed(Event, tag="relapsed"):
    name: str

    def words(self) -> Line:
        return Line(_("{name} is slipping away again, and needs First Aid.", name=self.name), "alarm")


class StayStableStakes(Value, Stakes, tag="staying-stable"):
    hours_left: int

    holds_up = ("treatment", "time")

    def is_moot(self, table: Table, check: CheckSpec) -> bool:
        character = table.find(Character, check.character)
        return not (_is_dying(table, character) and injury_of(table, character).stable)

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        character = tx.find(Character, result.check.character)
        if result.passed:
            _hold_on(tx, character, self.hours_left)
        else:
            tx.write(character, character.sheet.but(hp=0))
            tx.put(injury_of(tx, character).but(stable=False, fresh=False))
            tell_of(tx, character, result.check.secrecy, Relapsed(character.name), Relapsed(character.name))


def _hold_on(tx: Transaction, character: Character, hours: int) -> None:
    if hours:
        ask_constitution(tx, character, _("to hold on for an hour"), StayStableStakes(hours - 1), offstage(character))


def _roll_for_life(tx: Transaction, character: Character) -> None:
    ask_constitution(tx, character, _("to stay alive"), StayAliveStakes(), offstage(character))


class StillDyingPrompt(LingeringPrompt, tag="still-dying"):
    def is_moot(self, table: Table) -> bool:
        return not _is_dying(table, self.whose(table))

    def question(self, table: Table) -> Question:
        return self.life_or_death(_("{name} is still dying", name=self.whose(table).name), _("Reaches medical care"))

    def rescue(self, tx: Transaction, character: Character) -> None:
        tx.put(injury_of(tx, character).but(stable=False))
        sheet = character.sheet.without_conditions("dying")
        heal(tx, character, healed(sheet, 0 if sheet.hp else 1), offstage(character))


class Dying(Feature, FollowsTime, CountsRounds):
    def round_ends(self, tx: Transaction) -> None:
        for character in _dying(tx):
            for item in to_handle(tx, dying_round(actor_of(tx, character))):
                if isinstance(item, StayAlive):
                    _roll_for_life(tx, character)

    def time_passes(self, tx: Transaction, span: TimeSpan) -> None:
        for character in _dying(tx):
            if injury_of(tx, character).stable:
                _hold_on(tx, character, min(span.hours, DAY))
            elif character.is_investigator:  # An investigator never dies of the clock alone.
                _roll_for_life(tx, character)
            else:
                succumb(tx, character, killed(character.sheet), "secret")
        for character in _dying(tx):
            if span.hours >= DAY or not character.is_investigator:
                tx.put(StillDyingPrompt(f"still-dying-{character.id}", character.id))

    def rounds_matter(self, table: Table) -> bool:
        return any(each.is_investigator and not injury_of(table, each).stable for each in _dying(table))

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        if "dying" not in character.sheet.conditions:
            return
        if injury_of(table, character).stable:
            yield Panel(
                _("Stabilised"),
                (_("A CON roll every hour, until somebody succeeds at Medicine."),),
                summary=_("Needs Medicine"),
            )
        else:
            yield Panel(
                _("Dying"),
                (_("A CON roll every round, until somebody succeeds at First Aid."),),
                summary=_("Needs First Aid"),
            )

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Dying"),
            _(
                "From the end of the next round, roll CON every round or die. First Aid stabilises you: then roll "
                "every hour, until Medicine puts you out of danger."
            ),
        )
