"""Mooks and villains."""

from collections.abc import Iterable
from typing import Literal

from lanthorn.language import _, listed
from lanthorn.narration import Line
from lanthorn.play.fight.state import are_kin
from lanthorn.refusal import Refusal
from lanthorn.rules.pulp.traits import Rank
from lanthorn.table import (
    KEEPER_ONLY,
    Action,
    Character,
    Choice,
    ChoiceField,
    Command,
    Event,
    Feature,
    FlagField,
    ReferenceTopic,
    Seat,
    Table,
    Transaction,
)
from lanthorn.table.inputs import Id

RANKS: dict[Rank, tuple[str, str]] = {
    "hero": (_("Hero"), ""),
    "ordinary": (_("Ordinary", context="an NPC"), _("No major wounds, and no Luck to spend.")),
    "mook": (_("Mook"), _("Drops on losing half their hit points.")),
    "villain": (_("Villain"), _("Spends Luck as a hero does, and on a second attack or a mook to take a hit.")),
    "monster": (_("Monster"), _("Takes major wounds, as in the 7th edition.")),
}
"""The name of each, and what it means."""


class RankSet(Event, tag="rank-set"):
    names: tuple[str, ...]
    rank: Rank

    def words(self) -> Line:
        return Line(_("{rank}: {names}.", rank=RANKS[self.rank][0], names=listed(self.names)))


class SetRank(Command, tag="set-rank"):
    character: Id
    rank: Literal["ordinary", "mook", "villain", "monster"] = "mook"
    kin: bool = True
    """Whether all others of the same name get it too."""

    def decide(self, tx: Transaction) -> None:
        named = tx.find(Character, self.character)
        if named.is_investigator or named.sheet.layout != "pulp":
            raise Refusal(_("That is only for an NPC with a 7th edition sheet."), "bad-input")
        kin = [each for each in tx.all(Character) if are_kin(each, named) and each.sheet.layout == "pulp"]
        npcs = kin if self.kin else [named]
        for npc in npcs:
            tx.write(npc, tx.rules.layout.for_npc(npc.sheet.but(pulp=npc.sheet.pulp.but(rank=self.rank))))
        tx.tell(RankSet(tuple(each.name for each in npcs), self.rank), KEEPER_ONLY)


class Opponents(Feature):
    accepts = (SetRank,)

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if seat.is_keeper and not character.is_investigator and character.sheet.layout == "pulp":
            choices = tuple(Choice(rank, *words) for rank, words in RANKS.items() if rank != "hero")
            fields = (ChoiceField("rank", _("They are"), choices), FlagField("kin", _("With all of the same name")))
            rank = character.sheet.pulp.rank
            command = SetRank(character.id, "mook" if rank == "ordinary" or rank == "hero" else rank)
            yield Action(_("Mook or villain"), command, fields, "Cast", often=True)

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Mooks and villains"),
            _(
                "A mook drops on losing half their hit points. A villain has talents and a hero’s Luck spends. 10 Luck "
                "buys them a second attack, and all of it puts a mook in the way of a hit."
            ),
        )
