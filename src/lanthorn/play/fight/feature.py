"""All that fights add to a table."""

from collections.abc import Iterable

from lanthorn.language import _
from lanthorn.play.clock import FollowsTime, Span
from lanthorn.play.fight.armoury import DropWeapon, TakeWeapon, WriteWeapon, ways_to_add
from lanthorn.play.fight.arms import show_arms
from lanthorn.play.fight.attacks import Attack, AttackTogether, WeighAttack
from lanthorn.play.fight.guns import Reload, Unjam
from lanthorn.play.fight.pending import call_off
from lanthorn.play.fight.rounds import EndFight, GiveTurn, LeaveFight, NextRound, StartFight, recover_from_surprise
from lanthorn.play.fight.state import (
    CountsRounds,
    Fight,
    fight_is_on,
)
from lanthorn.play.fight.surprise import Ambush, ambush_form
from lanthorn.play.fight.turns import Delay, RuleOnFighter, SetFooting, TakeTurn
from lanthorn.play.fight.views import NEWCOMERS, fight_controls, show_fight, show_fighter
from lanthorn.play.parts import FollowsHarm
from lanthorn.rules.fight.fighter import Fighter
from lanthorn.table import (
    Action,
    Character,
    Feature,
    Flag,
    Seat,
    Table,
    Topic,
    Turn,
    View,
    Who,
)


class Fights(Feature, FollowsTime, FollowsHarm):
    messages = (
        *(StartFight, NextRound, GiveTurn, LeaveFight, EndFight, Ambush),
        *(Attack, AttackTogether, WeighAttack, TakeTurn, Delay, SetFooting, RuleOnFighter),
        *(Reload, Unjam, TakeWeapon, WriteWeapon, DropWeapon),
    )
    views = (
        View("fight", Fight, show_fight),
        View("fighters", Fighter, show_fighter),
        View("arms", Character, show_arms),
    )

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        if not seat.is_keeper:
            return
        if fight_is_on(table):
            yield from fight_controls(table)
        else:
            foes = (
                Who("characters", _("Against"), "foes", many=True),
                *NEWCOMERS,
                Flag("party", _("Every investigator is in it")),
            )
            yield Action(_("Start a fight"), StartFight(kin=True), foes, "Fight", often=True)
            yield ambush_form(table)
            pressing = any(each.rounds_matter(table) for each in table.rules.each(CountsRounds))
            yield Action(_("A round passes"), NextRound(), group="Time", often=pressing, rolls=True)
        gang = (Who("characters", _("Who"), "npcs", many=True), Who("targets", _("Whom"), many=True))
        yield Action(_("Several NPCs attack"), AttackTogether(()), gang, "Fight")

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        return ways_to_add(character)

    def harmed(self, turn: Turn, character: Character, grave: bool) -> None:
        if fighter := turn.get(Fighter, character.id):
            turn.put(fighter.but(aiming=False))

    def time_passes(self, turn: Turn, span: Span) -> None:
        recover_from_surprise(turn)
        self.story_ends(turn)

    def story_ends(self, turn: Turn) -> None:
        if fight_is_on(turn):
            EndFight().decide(turn)

    def forget(self, turn: Turn, character: Character) -> None:
        call_off(turn, character)

    def reference(self, table: Table) -> Iterable[Topic]:
        yield Topic(
            _("Fights"),
            _(
                "Everyone has one turn a round, from the highest DEX down; a drawn gun adds 50. "
                "A manoeuvre disarms, trips or holds instead of harming, and is harder against a larger Build."
            ),
        )
