"""The end of a story. The table notices when one is due, the Keeper confirms it, and each player has the last word."""

from collections.abc import Iterable, Sequence

from lanthorn.language import Wording, _, joined
from lanthorn.narration import Line
from lanthorn.play.clock import FollowsTime
from lanthorn.play.parts import FollowsErasures
from lanthorn.play.prompts import must_wait, withdraw_all
from lanthorn.refusal import Refusal
from lanthorn.table import (
    Action,
    Character,
    Command,
    Entry,
    Event,
    Feature,
    Record,
    Seat,
    Table,
    TableInfo,
    TextField,
    Transaction,
    View,
)
from lanthorn.table.deciding import TidiesUp
from lanthorn.table.info import TABLE
from lanthorn.table.inputs import Id, Prose
from lanthorn.value import Value


class Ending(Record, tag="ending"):
    agreed: tuple[str, ...] = ()
    """The seats that want to end here."""
    reason: Wording | None = None
    """Set once the story has ended."""
    occasion: str = ""
    """Tells this ending from those of earlier stories at the table."""
    played_past: tuple[Wording, ...] = ()
    """The reasons to end that held when the story was reopened. None is brought up again while it lasts."""


class HasEpilogue(Record, tag="epilogued"):
    """The investigator with this id has had an epilogue. Like the epilogue itself, this stays outside undo."""

    occasion: str

    undoable = False


class NoticesEnding:
    def ending_due(self, table: Table, seat: Seat) -> str | None:
        """Why the story could end now, in words that this seat may read."""
        raise NotImplementedError


def _ending(table: Table) -> Ending:
    return table.get(Ending) or Ending(TABLE)


def _reasons(table: Table, seat: Seat) -> tuple[str, ...]:
    return tuple(filter(None, (each.ending_due(table, seat) for each in table.rules.each(NoticesEnding))))


def _due(table: Table, seat: Seat) -> str | None:
    return next((each for each in _reasons(table, seat) if each not in _ending(table).played_past), None)


class VotedToEnd(Event, tag="voted"):
    name: str
    agrees: bool

    reaches_all_groups = True

    def words(self) -> Line:
        if self.agrees:
            return Line(_("{name} would end the story here.", name=self.name))
        return Line(_("{name} wants to play on.", name=self.name))


class VoteToEnd(Command, tag="vote"):
    agrees: bool = True

    for_players = True

    def decide(self, tx: Transaction) -> None:
        ending = _ending(tx)
        if ending.reason:
            raise Refusal(_("The story has ended already."), "conflict")
        if tx.seat.id in ending.agreed if self.agrees else not ending.agreed:
            return  # It has been said already.
        tx.put(ending.but(agreed=(*ending.agreed, tx.seat.id) if self.agrees else ()))
        tx.tell(VotedToEnd(tx.seat.name, self.agrees))


class StoryEnded(Event, tag="story-ended"):
    reason: Wording

    reaches_all_groups = True

    def words(self) -> Line:
        return Line(joined(" ", (_("The story ends."), self.reason)), "heading")


class EndStory(Command, tag="end-story"):
    def decide(self, tx: Transaction) -> None:
        if _ending(tx).reason:
            raise Refusal(_("The story has ended already."), "conflict")
        reason = _due(tx, tx.seat) or next(iter(_reasons(tx, tx.seat)), None)
        if reason is None:
            tx.forbid(_("Not everyone has agreed to end here, and there are investigators still in the story."))
        reason = reason or _("The Keeper closes the book.")
        withdraw_all(tx, lambda prompt: prompt.fleeting)
        tx.put(Ending(TABLE, reason=reason, occasion=tx.new_id("ending")))
        tx.tell(StoryEnded(reason))
        for group in tx.groups:
            with tx.group_alone(group):
                for feature in tx.rules.each(FollowsTime):
                    feature.story_ends(tx)
        withdraw_all(tx, lambda prompt: not prompt.outlasts_story)


class StoryReopened(Event, tag="story-reopened"):
    reaches_all_groups = True

    def words(self) -> Line:
        return Line(_("The story goes on."), "heading")


class ReopenStory(Command, tag="reopen"):
    def decide(self, tx: Transaction) -> None:
        if _ending(tx).reason is None:
            raise Refusal(_("The story has not ended."), "conflict")
        tx.put(Ending(TABLE, played_past=_reasons(tx, tx.seat)))
        tx.tell(StoryReopened())


class Epilogue(Event, tag="epilogue"):
    name: str
    text: str

    undoable = False
    reaches_all_groups = True

    def words(self) -> Line:
        return Line(self.text, "paper", _("Epilogue: {name}", name=self.name))


class WriteEpilogue(Command, tag="write-epilogue"):
    text: Prose
    character: Id = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character, ending = tx.played_by(tx.seat, self.character), _ending(tx)
        if ending.reason is None:
            raise Refusal(_("Epilogues are written once the story has ended."), "conflict")
        if not self.text.strip():
            raise Refusal(_("Write what becomes of {name}.", name=character.name), "empty")
        tx.put(HasEpilogue(character.id, ending.occasion))
        tx.tell(Epilogue(character.name, self.text.strip()), author=tx.seat)


class EndingView(Value):
    ended: str | None
    due: str | None
    waiting_for: list[str]
    """While an ending is proposed, who has yet to agree."""
    agreed: bool
    unwritten: list[str]
    """The investigators whose epilogue this seat can still write."""


def _show(table: Table, info: TableInfo, seat: Seat) -> EndingView | None:
    ending = _ending(table)
    if ending.reason:
        mine = [each.id for each in table.all(Character) if each.is_investigator and each.is_played_by(seat)]
        unwritten = [each for each in mine if table.get(HasEpilogue, each) != HasEpilogue(each, ending.occasion)]
        return EndingView(ending.reason, None, [], True, unwritten)
    due = _due(table, seat)
    waiting = [each.name for each in table.people() if each.id not in ending.agreed] if ending.agreed else []
    return EndingView(None, due, waiting, seat.id in ending.agreed, []) if due or waiting else None


class Endings(Feature, NoticesEnding, FollowsErasures, TidiesUp):
    accepts = (VoteToEnd, EndStory, ReopenStory, WriteEpilogue)
    views = (View("ending", TableInfo, _show),)

    def ending_due(self, table: Table, seat: Seat) -> str | None:
        agreed, cast = _ending(table).agreed, table.all(Character)
        if all(each.id in agreed for each in table.people()):
            return _("Everyone has agreed.")
        if all(each.is_lost for each in cast if each.is_investigator) and any(each.is_investigator for each in cast):
            return None if must_wait(table, "round") else _("No investigator is left.")  # One may yet cheat death.
        return None

    def tidy_up(self, tx: Transaction) -> None:
        ending = tx.get(Ending)
        if ending and ending.played_past:
            reasons = _reasons(tx, next(each for each in tx.people() if each.is_keeper))
            if (lasting := tuple(each for each in ending.played_past if each in reasons)) != ending.played_past:
                tx.put(ending.but(played_past=lasting))

    def erased(self, tx: Transaction, entries: Sequence[Entry]) -> None:
        """An epilogue that is withdrawn is still to be written."""
        if names := {entry.event.name for entry in entries if isinstance(entry.event, Epilogue)}:
            for character in tx.all(Character):
                if character.name in names:
                    tx.remove(tx.get(HasEpilogue, character.id))

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        if _ending(table).reason:
            yield Action(_("Reopen the story"), ReopenStory(), group="Story")
        else:
            yield Action(
                _("Propose to end the story"), VoteToEnd(), group="Story", hint=_("It ends when everyone agrees.")
            )
            yield Action(
                _("End the story"),
                EndStory(),
                group="Time",
                hint=_("Players then write epilogues."),
                confirm=True,
                rolls=True,
            )

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if character.is_investigator and _ending(table).reason:
            field = TextField("text", _("What becomes of {name}?", name=character.name), long=True)
            yield Action(_("Write the epilogue"), WriteEpilogue("", character.id), (field,), "Story")
