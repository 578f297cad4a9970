"""What an investigator can do for their own mind: turn to what they hold dear."""

from collections.abc import Iterable

from lanthorn.language import _, joined, term
from lanthorn.narration import Line
from lanthorn.play.acting import Deed
from lanthorn.play.checks import CheckSpec, roll
from lanthorn.play.clock import WEEK, clock
from lanthorn.play.fight.state import fight_is_on
from lanthorn.play.parts import SanitySystem
from lanthorn.play.sanity.insanity import recover
from lanthorn.play.sanity.rolls import require_sanity
from lanthorn.play.sanity.state import gain_sanity, note_in_backstory
from lanthorn.play.secrecy import chosen_secrecy
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.traits import SANITY
from lanthorn.table import (
    Action,
    Character,
    Choice,
    ChoiceField,
    Event,
    Feature,
    FlagField,
    Record,
    ReferenceTopic,
    Seat,
    Table,
    Transaction,
)
from lanthorn.table.inputs import Id, Name

DOWNTIME = WEEK
"""The least time between two tries at self-help. A house ruling."""

_SUPPORTS = ("Significant people", "Meaningful places", "Treasured possessions", "Beliefs", "Traits")


class LastSelfHelp(Record, tag="solace"):
    sought_at: int


class SelfHelpFailed(Event, tag="estranged"):
    name: str
    entry: str

    def words(self) -> Line:
        text = _(
            "It goes badly for {name}. Rewrite “{heading}” with the Keeper, to show how.",
            name=self.name,
            heading=term(self.entry),
        )
        return Line(text, "alarm")


class TrySelfHelp(Deed, tag="help-self"):
    entry: Name
    """A heading of the backstory."""
    character: Id = ""
    key: bool = False
    """Whether it is the key connection."""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character, now = tx.played_by(tx.seat, self.character), clock(tx).hours
        require_sanity(tx, character)
        if self.entry not in _SUPPORTS:
            raise Refusal(
                _(
                    "{text} is not something to turn to. Choose from: {headings}.",
                    text=excerpt(self.entry),
                    headings=joined(", ", map(term, _SUPPORTS)),
                )
            )
        if fight_is_on(tx):
            tx.forbid(_("Self-help is for downtime, and there is a fight on."))
        if (last := tx.get(LastSelfHelp, character.id)) and now < last.sought_at + DOWNTIME:
            tx.forbid(_("{name} has tried self-help within the week. Let more time pass.", name=character.name))
        tx.put(LastSelfHelp(character.id, now))
        secrecy, notes = chosen_secrecy(tx.seat, character, None), (_("key connection"),) if self.key else ()
        check = CheckSpec(
            character.id, SANITY, bonus=int(self.key), secrecy=secrecy, reason=_("self-help"), notes=notes
        )
        if roll(tx, check).passed:
            gain_sanity(tx, character, "1D6", term(self.entry), secrecy)
            if self.key:
                recover(tx, character, "indefinite insanity")
        else:
            tx.tell(SelfHelpFailed(character.name, self.entry), character.readers)
            note_in_backstory(tx, character, self.entry, _("Something has spoiled this. Write what."))
            tx.rules.part(SanitySystem).pay(tx, character, "1", _("self-help"), secrecy=secrecy)


class SelfHelp(Feature):
    accepts = (TrySelfHelp,)

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if not character.is_investigator or character.is_lost:
            return
        backstory = character.sheet.backstory
        entries = ChoiceField(
            "entry",
            _("Turn to", context="for comfort"),
            tuple(Choice(each, term(each), backstory.get(each, "")[:120]) for each in _SUPPORTS),
        )
        key = FlagField(
            "key", _("It is the key connection"), hint=_("A bonus die, and success cures indefinite insanity.")
        )
        hint = _("In downtime. A Sanity roll restores 1D6, or else costs 1 and spoils what you turned to.")
        yield Action(_("Self-help"), TrySelfHelp(_SUPPORTS[0], character.id), (entries, key), "Mind", hint, rolls=True)

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Self-help"),
            _(
                "In downtime, turn to a part of your backstory and roll Sanity: success restores 1D6, and failure "
                "costs 1 and changes that entry. Your key connection gives a bonus die, and success with it cures "
                "indefinite insanity."
            ),
        )
