"""What an investigator can do for their own mind: test a delusion, or turn to what they hold dear."""

from collections.abc import Iterable

from lanthorn.language import _, joined, term
from lanthorn.narration import Line
from lanthorn.play.checks import Check, roll
from lanthorn.play.clock import WEEK, clock
from lanthorn.play.fight.state import fight_is_on
from lanthorn.play.mind.horrors import require_mind
from lanthorn.play.mind.insanity import recover
from lanthorn.play.mind.wits import gain_sanity, hearers, note_in_backstory
from lanthorn.play.parts import Mind
from lanthorn.play.secrecy import Secrecy, chosen_secrecy, secrecy_field
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.traits import SANITY
from lanthorn.table import (
    Action,
    Character,
    Choice,
    Command,
    Event,
    Feature,
    Flag,
    Pick,
    Record,
    Seat,
    Table,
    Topic,
    Turn,
)
from lanthorn.table.inputs import Id, Name

DOWNTIME = WEEK
"""The least time between two tries at self-help. A house ruling."""

_SUPPORTS = ("Significant people", "Meaningful places", "Treasured possessions", "Beliefs", "Traits")


class CheckedReality(Event, tag="checked-reality"):
    name: str
    passed: bool

    def words(self) -> Line:
        if self.passed:
            return Line(_("{name} sees things as they are.", name=self.name))
        return Line(_("{name} cannot tell what is real.", name=self.name))


class RealityCheck(Command, tag="reality-check"):
    character: Id = ""
    secrecy: Secrecy | None = None

    for_players = True

    def decide(self, turn: Turn) -> None:
        character = turn.played_by(turn.seat, self.character)
        require_mind(turn, character)
        secrecy = chosen_secrecy(turn.seat, character, self.secrecy)
        passed = roll(turn, Check(character.id, SANITY, secrecy=secrecy, reason=_("reality check"))).passed
        turn.tell(CheckedReality(character.name, passed), hearers(character, secrecy))
        if not passed:
            turn.rules.part(Mind).pay(turn, character, "1", _("a failed reality check"), secrecy=secrecy)


class Solace(Record, tag="solace"):
    sought_at: int


class Estranged(Event, tag="estranged"):
    name: str
    entry: str

    def words(self) -> Line:
        text = _(
            "It goes badly for {name}. Rewrite “{heading}” with the Keeper, to show how.",
            name=self.name,
            heading=term(self.entry),
        )
        return Line(text, "alarm")


class HelpSelf(Command, tag="help-self"):
    entry: Name
    """A heading of the backstory."""
    character: Id = ""
    key: bool = False
    """Whether it is the key connection."""

    for_players = True

    def decide(self, turn: Turn) -> None:
        character, now = turn.played_by(turn.seat, self.character), clock(turn).hours
        require_mind(turn, character)
        if self.entry not in _SUPPORTS:
            raise Refusal(
                _(
                    "{text} is not something to turn to. Choose from: {headings}.",
                    text=excerpt(self.entry),
                    headings=joined(", ", map(term, _SUPPORTS)),
                )
            )
        if fight_is_on(turn):
            turn.forbid(_("Self-help is for downtime, and there is a fight on."))
        if (last := turn.get(Solace, character.id)) and now < last.sought_at + DOWNTIME:
            turn.forbid(_("{name} has tried self-help within the week. Let more time pass.", name=character.name))
        turn.put(Solace(character.id, now))
        secrecy, notes = chosen_secrecy(turn.seat, character, None), (_("key connection"),) if self.key else ()
        check = Check(character.id, SANITY, bonus=int(self.key), secrecy=secrecy, reason=_("self-help"), notes=notes)
        if roll(turn, check).passed:
            gain_sanity(turn, character, "1D6", term(self.entry), secrecy)
            if self.key:
                recover(turn, character, "indefinite insanity")
        else:
            turn.tell(Estranged(character.name, self.entry), character.readers)
            note_in_backstory(turn, character, self.entry, _("Something has spoiled this. Write what."))
            turn.rules.part(Mind).pay(turn, character, "1", _("self-help"), secrecy=secrecy)


class SelfHelp(Feature):
    messages = (RealityCheck, HelpSelf)

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if not character.is_investigator or character.is_lost:
            return
        hint = _("A Sanity roll to see through a delusion. Failing costs 1, and so a bout if you are insane.")
        sight = (secrecy_field("public", "shared", "blind"),)
        yield Action(_("Reality check"), RealityCheck(character.id, "public"), sight, "Mind", hint, rolls=True)
        backstory = character.sheet.backstory
        entries = Pick(
            "entry",
            _("Turn to", context="for comfort"),
            tuple(Choice(each, term(each), backstory.get(each, "")[:120]) for each in _SUPPORTS),
        )
        key = Flag("key", _("It is the key connection"), hint=_("A bonus die, and success cures indefinite insanity."))
        hint = _("In downtime. A Sanity roll restores 1D6, or else costs 1 and spoils what you turned to.")
        yield Action(_("Self-help"), HelpSelf(_SUPPORTS[0], character.id), (entries, key), "Mind", hint, rolls=True)

    def reference(self, table: Table) -> Iterable[Topic]:
        yield Topic(
            _("Reality checks and self-help"),
            _(
                "To see through a delusion, roll Sanity: failing costs 1. In downtime, turn to a part of your "
                "backstory and roll Sanity: success restores 1D6, and failure costs 1 and changes that entry. Your key "
                "connection gives a bonus die, and success with it cures indefinite insanity."
            ),
        )
