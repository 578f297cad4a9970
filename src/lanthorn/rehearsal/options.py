"""What a Keeper asks to have rehearsed, and the script that it comes to at their table."""

from typing import Annotated

from msgspec import Meta

from lanthorn.language import _
from lanthorn.play.module.loading import playing
from lanthorn.refusal import Refusal
from lanthorn.rehearsal.from_table import as_they_stand, house_rules, newcomer
from lanthorn.rehearsal.module_rolls import sanity_rolls_of
from lanthorn.rehearsal.running import fresh_seed
from lanthorn.rehearsal.script import MAX_OPPONENTS, MAX_SEED, FightScript, HouseRules, SanityScript
from lanthorn.rules.actor import Actor
from lanthorn.table import Character, Table
from lanthorn.table.inputs import Id, Ids, Text
from lanthorn.value import Value


class Opponent(Value):
    id: Text
    copies: Annotated[int, Meta(ge=1, le=MAX_OPPONENTS)] = 1
    in_module: bool = False
    """A stat block of the open module, and not a character at the table."""

    def role(self, table: Table) -> Actor:
        if not self.in_module:
            return as_they_stand(table, table.find(Character, self.id))
        if (npc := playing(table).read().npcs().get(self.id)) is None:
            raise Refusal(_("One of those opponents is no longer in the module."), "not-found")
        return newcomer(table.rules.layout.for_npc(npc.sheet))


class _RehearsalOptions(Value, kw_only=True):
    party: Ids
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] | None = None

    def _setting(self, table: Table) -> tuple[HouseRules, int, tuple[Actor, ...]]:
        party = tuple(as_they_stand(table, table.find(Character, each)) for each in dict.fromkeys(self.party))
        return house_rules(table.rules, table.settings), fresh_seed() if self.seed is None else self.seed, party


class FightOptions(_RehearsalOptions, tag="fight"):
    opponents: Annotated[tuple[Opponent, ...], Meta(max_length=MAX_OPPONENTS)]

    def script(self, table: Table) -> FightScript:
        opponents = (role for each in self.opponents for role in [each.role(table)] * each.copies)
        return FightScript(*self._setting(table), tuple(opponents))


class SanityOptions(_RehearsalOptions, tag="sanity"):
    """Rolls are known by their places among all the module's, from 0."""

    revision: Id
    left_out: frozenset[int] = frozenset()
    new_days: frozenset[int] = frozenset()

    def script(self, table: Table) -> SanityScript:
        if (loaded := playing(table)).revision != self.revision:
            raise Refusal(_("The module has changed. Open the rehearsal again."), "conflict")
        sanity_rolls = (
            sanity_roll.but(new_day=place in self.new_days)
            for place, sanity_roll in enumerate(sanity_rolls_of(loaded.read()))
            if place not in self.left_out
        )
        return SanityScript(*self._setting(table), tuple(sanity_rolls))
