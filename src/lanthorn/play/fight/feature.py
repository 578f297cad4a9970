"""All that fights add to a table."""

from collections.abc import Iterable

from lanthorn.language import _
from lanthorn.play.clock import FollowsTime, TimeSpan
from lanthorn.play.fight.attacks import Attack, AttackTogether, PreviewAttack
from lanthorn.play.fight.guns import Reload, Unjam
from lanthorn.play.fight.pending import call_off
from lanthorn.play.fight.regrouping import regroup_fighters
from lanthorn.play.fight.rounds import (
    EndFight,
    GiveTurn,
    LeaveFight,
    NextRound,
    StartFight,
    end_fight,
    move_on,
    recover_from_surprise,
)
from lanthorn.play.fight.state import (
    CountsRounds,
    Fight,
    fight_is_on,
)
from lanthorn.play.fight.surprise import Ambush, ambush_form
from lanthorn.play.fight.turns import AdjustFighter, DelayTurn, SetStance, TakeTurn
from lanthorn.play.fight.views import NEWCOMERS, fight_controls, show_fight, show_fighter
from lanthorn.play.fight.weapon_editing import DropWeapon, TakeWeapon, WriteWeapon, ways_to_add
from lanthorn.play.fight.weapon_views import show_weapons
from lanthorn.play.parts import FollowsHarm
from lanthorn.play.prompts import WaitsForAnswers
from lanthorn.rules.fight.fighter import Fighter
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.table import (
    Action,
    Character,
    CharacterField,
    Feature,
    FlagField,
    ReferenceTopic,
    Seat,
    Table,
    TableInfo,
    Transaction,
    View,
)
from lanthorn.table.feature import player_or_onlooker, with_the_sheet
from lanthorn.table.group_tracking import FollowsGroups


def _fighter_seen_as(table: Table, fighter: Fighter, seat: Seat) -> str | None:
    character = table.get(Character, fighter.id)
    return player_or_onlooker(table, character, seat) if character else None


def _obvious_foe(table: Table) -> tuple[str, ...]:
    """The NPCs who are standing in the players' sight, if they are all of one name."""
    npcs = [each for each in table.here(Character) if each.shown and not each.is_investigator]
    standing = [each for each in npcs if not (each.is_lost or is_down(each.sheet))]
    return tuple(each.id for each in standing) if len({each.sheet.kind for each in standing}) == 1 else ()


class Fights(Feature, FollowsTime, FollowsHarm, WaitsForAnswers, FollowsGroups):
    accepts = (
        *(StartFight, NextRound, GiveTurn, LeaveFight, EndFight, Ambush),
        *(Attack, AttackTogether, PreviewAttack, TakeTurn, DelayTurn, SetStance, AdjustFighter),
        *(Reload, Unjam, TakeWeapon, WriteWeapon, DropWeapon),
    )
    views = (
        View("fight", TableInfo, show_fight),
        View("fighters", Fighter, show_fighter, seen_as=_fighter_seen_as),
        View("arms", Character, show_weapons, with_the_sheet),
    )

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        if not seat.is_keeper:
            return
        if fight_is_on(table):
            yield from fight_controls(table)
        else:
            foes = (
                CharacterField("characters", _("Against"), "foes", many=True),
                *NEWCOMERS,
                FlagField("party", _("Every investigator is in it")),
            )
            yield Action(_("Start a fight"), StartFight(_obvious_foe(table), kin=True), foes, "Fight", often=True)
            yield ambush_form(table)
            pressing = any(each.rounds_matter(table) for each in table.rules.each(CountsRounds))
            yield Action(_("A round passes"), NextRound(), group="Time", often=pressing, rolls=True)
        gang = (
            CharacterField("characters", _("Who"), "npcs", many=True),
            CharacterField("targets", _("Whom"), many=True),
        )
        yield Action(_("Several NPCs attack"), AttackTogether(()), gang, "Fight")

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        return ways_to_add(character)

    def harmed(self, tx: Transaction, character: Character, grave: bool) -> None:
        if fighter := tx.get(Fighter, character.id):
            tx.put(fighter.but(aiming=False))

    def resume(self, tx: Transaction) -> bool:
        before = tx.all(Fight)
        for fight in before:
            with tx.in_group(fight.id):
                if any(each.acted for each in tx.here(Fighter)):  # Or rounds would run on once all have fallen.
                    move_on(tx)
        return tx.all(Fight) != before

    def regrouped(self, tx: Transaction) -> None:
        regroup_fighters(tx)

    def time_passes(self, tx: Transaction, span: TimeSpan) -> None:
        recover_from_surprise(tx)
        self.story_ends(tx)

    def story_ends(self, tx: Transaction) -> None:
        if fight_is_on(tx):
            end_fight(tx)

    def forget(self, tx: Transaction, character: Character) -> None:
        call_off(tx, character)

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Fights"),
            _(
                "Everyone has one turn a round, from the highest DEX down; a drawn gun adds 50. "
                "A manoeuvre disarms, trips or holds instead of harming, and is harder against a larger Build."
            ),
        )
