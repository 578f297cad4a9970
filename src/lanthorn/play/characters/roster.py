"""Bringing characters into the story, and taking them out."""

from collections.abc import Iterable
from itertools import count
from typing import Annotated

from msgspec import Meta

from lanthorn.language import _, plural, term
from lanthorn.narration import Line
from lanthorn.play.parts import Harm
from lanthorn.refusal import Refusal
from lanthorn.rules.corrections import arriving
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.names import folded
from lanthorn.rules.ready_made import WORDED, in_language
from lanthorn.rules.sheet import ORDINARY, Sheet
from lanthorn.table import (
    EVERYONE,
    KEEPER_ONLY,
    Action,
    Character,
    Choice,
    ChoiceField,
    Command,
    Event,
    Feature,
    FlagField,
    NumberField,
    Seat,
    Table,
    TextField,
    Transaction,
)
from lanthorn.table.character import Identity, Role
from lanthorn.table.groups import LastSeen
from lanthorn.table.inputs import Id, Name, tidy

MAX_CHARACTERS = 500

KNOWN_AS = TextField(
    "known_as",
    _("Known as"),
    _("The thing in the well"),
    optional=True,
    hint=_("The players get this name, and no other until you reveal it."),
)


class CharacterEntered(Event, tag="entered"):
    name: str
    player: str | None = None
    hidden: bool = False
    to_keeper: bool = False

    def words(self) -> Line:
        if self.to_keeper:
            return Line(_("The Keeper plays {name}.", name=self.name))
        if self.player:
            return Line(_("{player} plays {name}.", player=self.player, name=self.name))
        if self.hidden:
            return Line(_("{name} waits in the wings.", name=self.name))
        return Line(_("{name} enters the story.", name=self.name))

    def words_when_undone(self) -> Line:
        """They may be somebody whom the players were not yet to know of."""
        return self.words() if self.hidden or self.to_keeper else Line(_("Somebody entered the story."))


def add_character(tx: Transaction, sheet: Sheet, role: Role, *, shown: bool = False, known_as: str = "") -> Character:
    """The one way in. A player's investigator is theirs to play; an investigator is converted to the table's rules."""
    player = None if tx.seat.is_keeper else tx.seat
    if player:
        if role == "npc":
            raise Refusal(_("Only the Keeper makes NPCs."), "forbidden")
        require_free_hands(tx, player)
    if not tidy(sheet.name):
        raise Refusal(_("Give the character a name."), "bad-input")
    if len(tx.all(Character)) >= MAX_CHARACTERS:
        reason = plural(
            "A table holds {count} character at most. Remove some first.",
            "A table holds {count} characters at most. Remove some first.",
            MAX_CHARACTERS,
        )
        raise Refusal(reason, "too-large")
    sheet = tx.rules.layout.adopt(sheet) if role == "investigator" else tx.rules.layout.for_npc(sheet)
    sheet = arriving(sheet, may_lack_sanity=role == "npc").but(name=tidy(sheet.name))
    character = Character(tx.new_id("character"), sheet, role, player.id if player else None, shown)
    if role == "npc" and tidy(known_as):
        character = tx.put(masked(tx, character, known_as))
    else:
        character = tx.put(character.but(sheet=sheet.but(name=free_name(tx, sheet.name, character))))
    hidden = role == "npc" and not shown
    if not hidden:
        tx.bring(character)
    entered = CharacterEntered(character.name, player.name if player else None, hidden)
    tx.tell(entered, KEEPER_ONLY if hidden else EVERYONE)
    tx.rules.part(Harm).take_over(tx, character)
    return tx.find(Character, character.id)


def masked(table: Table, character: Character, known_as: str, true_name: str = "") -> Character:
    """What an earlier mask has taken out of the sheet stays out, even if the true name changes."""
    portrait = character.portrait if character.identity else None
    identity = character.identity or Identity(character.name, character.portrait)
    sheet = character.sheet.but(name=free_name(table, tidy(known_as), character))
    identity = identity.but(name=tidy(true_name) or identity.name)
    if folded(tidy(known_as)) in (folded(identity.name), folded(Sheet(identity.name).kind)):
        raise Refusal(_("That is their true name. Say what else the players are to call them."), "bad-input")
    return character.but(sheet=sheet, portrait=portrait, identity=identity).without_true_name()


def free_name(table: Table, name: str, character: Character) -> str:
    """Cultist, Cultist 2 and so on. Only within a role, or an investigator's name could betray a hidden NPC."""
    taken = {each.name for each in table.all(Character) if each.role == character.role and each.id != character.id}
    return next(each for number in count(1) if (each := f"{name} {number}" if number > 1 else name) not in taken)


def ordinary_person(name: str) -> Sheet:
    layout = layout_of(sheet := Sheet(name))
    return layout.filled(sheet.but(characteristics=dict.fromkeys(layout.characteristics, ORDINARY)))


def require_in_story(tx: Transaction, character: Character) -> None:
    if character.is_lost:
        tx.forbid(_("{name} is out of the story.", name=character.name))


def require_free_hands(tx: Transaction, seat: Seat) -> None:
    current = tx.investigator_of(seat)
    if current and not current.is_lost:
        tx.forbid(
            _("You are playing {name}. You can take another investigator when this one is lost.", name=current.name)
        )


class TakeReadyMade(Command, tag="take-ready-made"):
    name: Name

    for_players = True

    def decide(self, tx: Transaction) -> None:
        if (own := tx.investigator_of(tx.seat)) and own.name == self.name and not own.is_lost:
            return  # A second tap.
        sheet = next((each for each in untaken_ready_mades(tx) if each.name == self.name), None)
        if sheet is None:
            raise Refusal(_("Somebody has just taken that investigator. Choose another."), "conflict")
        add_character(tx, in_language(sheet, tx.seat.speaks), "investigator")


class NewCharacter(Command, tag="new-character"):
    """A sheet to fill in by hand. An NPC starts as an ordinary person, so that it can roll at once."""

    name: Name
    role: Role = "investigator"
    copies: Annotated[int, Meta(ge=1, le=20)] = 1
    shown: bool = False
    known_as: Name = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        sheet = ordinary_person(self.name) if self.role == "npc" else Sheet(self.name)
        for _copy in range(self.copies):
            add_character(tx, sheet, self.role, shown=self.shown, known_as=self.known_as)


class CopyCharacter(Command, tag="copy-character"):
    character: Id
    copies: Annotated[int, Meta(ge=1, le=20)] = 1

    def decide(self, tx: Transaction) -> None:
        original = tx.find(Character, self.character)
        sheet = original.sheet.but(name=original.sheet.kind)
        identity = original.identity and original.identity.but(name=original.unmasked.sheet.kind)
        for _copy in range(self.copies):
            copy = add_character(tx, sheet, "npc", shown=original.shown)
            tx.put(copy.but(portrait=original.portrait, identity=identity))


class ShowCharacter(Command, tag="show-character"):
    character: Id
    shown: bool = True

    brings_npcs = True

    def decide(self, tx: Transaction) -> None:
        character = tx.put(tx.find(Character, self.character).but(shown=self.shown))
        tx.tell(CharacterEntered(character.name, hidden=not self.shown), EVERYONE if self.shown else KEEPER_ONLY)


class CharacterRemoved(Event, tag="removed"):
    name: str

    def words(self) -> Line:
        return Line(_("{name} is removed from the table.", name=self.name))


class RemoveCharacter(Command, tag="remove-character"):
    character: Id

    def decide(self, tx: Transaction) -> None:
        character = tx.find(Character, self.character)
        tx.tell(CharacterRemoved(character.name), character.readers)
        for feature in tx.rules.each(Feature):
            feature.forget(tx, character)
        for record in tx.records():
            if record.id == character.id and record.undoable:
                tx.remove(record)


def untaken_ready_mades(table: Table) -> list[Sheet]:
    taken = {each.name for each in table.all(Character) if each.is_investigator}
    return [table.rules.layout.ready_made(sheet) for sheet in WORDED if sheet.name not in taken]


def _is_in_plain_sight(table: Table, npc: Character) -> bool:
    """Not if they are with another group, or if some of this one missed what became of them."""
    seen, present = table.get(LastSeen, npc.id), filter(table.within_group(EVERYONE).includes, table.all(Seat))
    missed = seen and any(seen.version_for(each.id) is not None for each in present if not each.is_keeper)
    return table.place_of(npc) in (None, table.group) and not missed


class Roster(Feature):
    accepts = (TakeReadyMade, NewCharacter, CopyCharacter, ShowCharacter, RemoveCharacter)

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        name = TextField("name", _("Name"))
        blank = Action(
            _("Blank investigator sheet"), NewCharacter(""), (name,), "Cast", _("Fill in the numbers yourself.")
        )
        if not seat.is_keeper:
            if (current := table.investigator_of(seat)) is None or current.is_lost:
                yield blank
            return
        shown = FlagField("shown", _("The players know of them"))
        fields = (name, KNOWN_AS, NumberField("copies", _("How many"), 1, 20), shown)
        yield Action(
            _("New NPC"),
            NewCharacter("", "npc"),
            fields,
            "Cast",
            _("Starts as an ordinary person, {value} in all.", value=ORDINARY),
        )
        yield blank
        if untaken := untaken_ready_mades(table):
            choices = tuple(Choice(each.name, each.name, term(each.occupation)) for each in untaken)
            yield Action(
                _("Add a ready-made investigator"),
                TakeReadyMade(untaken[0].name),
                (ChoiceField("name", _("Who"), choices),),
                "Cast",
            )

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if not seat.is_keeper:
            return
        if not character.is_investigator:
            if not (character.shown and _is_in_plain_sight(table, character)):
                yield Action(_("Show to the players"), ShowCharacter(character.id), group="Cast", often=True)
            if character.shown:
                yield Action(_("Hide from the players"), ShowCharacter(character.id, False), group="Cast", often=True)
            yield Action(
                _("Make copies"), CopyCharacter(character.id), (NumberField("copies", _("How many"), 1, 20),), "Cast"
            )
        yield Action(
            _("Remove"), RemoveCharacter(character.id), group="Cast", hint=_("Undo brings them back."), confirm=True
        )
