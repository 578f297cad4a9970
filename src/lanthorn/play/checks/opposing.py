"""Calling for an opposed roll. `contest.py` plays it out."""

from typing import Literal

from lanthorn.language import _
from lanthorn.play.checks.check import CheckSpec
from lanthorn.play.checks.contest import OpposedRollStakes, start_contest
from lanthorn.play.checks.rollers import require_conscious, require_fit_to_roll
from lanthorn.play.checks.rolling import prepared
from lanthorn.play.secrecy import Secrecy
from lanthorn.refusal import Refusal, excerpt
from lanthorn.table import (
    EVERYONE,
    KEEPER_ONLY,
    Audience,
    Character,
    Command,
    Transaction,
)
from lanthorn.table.inputs import Amount, Id, Name, Signed


class RollOpposed(Command, tag="oppose"):
    """An opposed roll. A player who calls it rolls at once; other players are asked. None learns of a hidden NPC."""

    trait: Name
    opponent: Id
    character: Id = ""
    against: Name = ""
    """The opponent's skill, if it is another."""
    bonus: Signed = 0
    opponent_bonus: Signed = 0
    value: Amount | None = None
    opponent_value: Amount | None = None
    secrecy: Literal["public", "shared", "secret"] = "public"

    for_players = True

    def decide(self, tx: Transaction) -> None:
        one, other = tx.played_by(tx.seat, self.character), tx.known_to(tx.seat, self.opponent)
        if one.id == other.id:
            raise Refusal(_("An opposed roll takes two different characters."))
        if self.secrecy == "secret" and not tx.seat.is_keeper:
            raise Refusal(_("Only the Keeper can roll for somebody else in secret."), "forbidden")
        first = self._side(one, other, self.trait, self.value, self.bonus)
        second = self._side(other, one, self.against.strip() or self.trait, self.opponent_value, self.opponent_bonus)
        prepared(tx, first)
        if not other.is_played_by(tx.seat):
            try:
                prepared(tx, second)
            except Refusal:  # Its suggestion would come from a sheet that this player may not read.
                reason = _(
                    "{name} cannot roll {skill}. Check the spelling, or ask the Keeper.",
                    name=other.name,
                    skill=excerpt(second.trait),
                )
                raise Refusal(reason, "unknown-skill") from None
        require_conscious(tx, one, first)
        require_conscious(tx, other, second)
        require_fit_to_roll(tx, one, first)
        audience = {"public": EVERYONE, "shared": Audience.of(one.player, other.player), "secret": KEEPER_ONLY}
        told = audience[self.secrecy] if one.is_seen and other.is_seen else KEEPER_ONLY
        stakes = OpposedRollStakes((first, second), (one.name, other.name), told)
        tx.fallback_label = _("{first} against {second}", first=one.name, second=other.name)
        start_contest(tx, first, second, stakes, () if tx.seat.is_keeper else (0,))

    def _side(self, who: Character, foe: Character, trait: str, value: int | None, bonus: int) -> CheckSpec:
        secrecy: Secrecy = "masked" if self.secrecy == "public" and not who.is_investigator else self.secrecy
        if not who.is_seen:
            secrecy = "secret"
        reason = _("against {name}", name=foe.name) if foe.is_seen or secrecy == "secret" else ""
        return CheckSpec(who.id, trait, bonus=bonus, secrecy=secrecy, reason=reason, value=value)
