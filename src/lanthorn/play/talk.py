"""What people say: narration, speech, table talk and whispers."""

from typing import Literal

from lanthorn.dice import RolledFormula
from lanthorn.language import _, joined, listed
from lanthorn.narration import Line
from lanthorn.play.characters.extras import cast_extra
from lanthorn.play.formulas import RolledDice
from lanthorn.play.parts import tell_of_erasure
from lanthorn.play.versions.giving import VersionDraft, say_in_two_versions
from lanthorn.play.versions.version import SpokenVersion
from lanthorn.refusal import Refusal
from lanthorn.table import EVERYONE, Audience, Command, Event, Feature, Seat, Transaction
from lanthorn.table.event import MayDeceive
from lanthorn.table.inputs import Id, Ids, Name, Prose
from lanthorn.table.state import missing

Voice = Literal["narration", "speech", "action", "talk"]


class Said(MayDeceive, tag="said"):
    speaker: str
    """Empty for somebody whom the players do not know."""
    text: str
    voice: Voice

    undoable = False

    @property
    def reaches_all_groups(self) -> bool:
        return self.voice == "talk"

    def words(self) -> Line:
        if self.voice == "action":
            return Line(joined(" ", (self.speaker or _("Someone"), self.text)), "action")
        return Line(self.text, self.voice, "" if self.voice == "narration" else self.speaker or _("A voice"))


class Whispered(Event, tag="whispered"):
    speaker: str
    listeners: tuple[str, ...]
    text: str

    undoable = False

    def words(self) -> Line:
        who = _("{speaker} to {listeners}", speaker=self.speaker, listeners=listed(self.listeners))
        return Line(self.text, "whisper", who)


class RolledInWhisper(Event, tag="rolled-in-whisper"):
    """Part of a message, and so outside undo, whose button would read it out to the Keeper."""

    name: str
    rolled: RolledFormula

    undoable = False

    def words(self) -> Line:
        return RolledDice(self.name, self.rolled).words()


class Withdrawn(Event, tag="withdrawn"):
    undoable = False

    def words(self) -> Line:
        return Line(_("A message was withdrawn."))


class Speak(Command, tag="speak"):
    text: Prose
    voice: Voice | None = None
    """By default the Keeper narrates, and a player speaks as their investigator."""
    character: Id = ""
    extra: Name = ""
    """The name that the Keeper speaks under, of somebody who has no sheet."""
    version: VersionDraft | None = None

    for_players = True
    brings_npcs = True

    def decide(self, tx: Transaction) -> None:
        seat = tx.seat
        character = tx.played_by(seat, self.character) if self.character else tx.investigator_of(seat)
        voice = self.voice or ("speech" if character or self.extra else "narration" if seat.is_keeper else "talk")
        if voice == "narration" and not seat.is_keeper:
            raise Refusal(_("Only the Keeper narrates."), "forbidden")
        speaker = seat.name
        if character and voice != "talk":
            speaker = character.name if character.is_seen else ""
        elif self.extra and voice in ("speech", "action"):
            speaker = cast_extra(tx, self.extra).name
        said = Said(speaker, _message(self.text), voice)
        if self.version:
            say_in_two_versions(tx, said, EVERYONE, self.version)
        else:
            tx.tell(said, EVERYONE, author=seat)


class Whisper(Command, tag="whisper"):
    """Heard by its speaker and its listeners alone: the Keeper does not overhear two players."""

    text: Prose
    to: Ids

    for_players = True

    def decide(self, tx: Transaction) -> None:
        listeners = [tx.find(Seat, each) for each in dict.fromkeys(self.to)]
        if not listeners or any(each.is_watching for each in listeners):
            raise Refusal(_("Say who the whisper is for."))
        event = Whispered(tx.seat.name, tuple(each.name for each in listeners), _message(self.text))
        tx.tell(event, within_earshot(tx.seat, self.to), author=tx.seat)


def within_earshot(speaker: Seat, to: tuple[str, ...]) -> Audience:
    return Audience.of(speaker.id, *to, keeper=False)


class Withdraw(Command, tag="withdraw"):
    """Erase a message, for its author or the Keeper."""

    entry: Id

    for_players = True

    def decide(self, tx: Transaction) -> None:
        entry = tx.history.entry(self.entry)
        if entry is None or not entry.audience.includes(tx.seat):
            raise missing()
        if entry.author is None or not (tx.seat.is_keeper or entry.author == tx.seat.id):
            raise Refusal(_("Only a message can be withdrawn, by its author or the Keeper."), "forbidden")
        tx.amend(entry.but(event=Withdrawn(), author=None))
        tx.remove(tx.get(SpokenVersion, entry.id))
        tell_of_erasure(tx, [entry])


def _message(text: str) -> str:
    if not text.strip():
        raise Refusal(_("There is nothing to say."), "empty")
    return text.strip()


class Talk(Feature):
    accepts = (Speak, Whisper, Withdraw)
