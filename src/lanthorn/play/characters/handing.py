"""Who plays whom: taking a character over, being handed one, and switching between one's own."""

from collections.abc import Iterable

from lanthorn.language import _, joined, term
from lanthorn.play.characters.corrections import correct
from lanthorn.play.characters.roster import CharacterEntered, TakeReadyMade, require_free_hands, untaken_ready_mades
from lanthorn.refusal import Refusal
from lanthorn.rules.corrections import POOLS
from lanthorn.rules.sheet import Sheet
from lanthorn.table import (
    EVERYONE,
    KEEPER_ONLY,
    Action,
    Character,
    Choice,
    ChoiceField,
    Command,
    Feature,
    Panel,
    Seat,
    Table,
    TableInfo,
    Transaction,
    View,
)
from lanthorn.table.inputs import Id
from lanthorn.value import Value

_LENDING = _(
    "Everyone learns their name. The player gets their numbers and gear, but not their backstory or your notes."
)


class TakeOverCharacter(Command, tag="take-over"):
    """Play an investigator whom nobody plays."""

    character: Id

    for_players = True
    spans_groups = True

    def decide(self, tx: Transaction) -> None:
        character = tx.known_to(tx.seat, self.character)
        if character == tx.investigator_of(tx.seat):
            return  # A second tap.
        if tx.seat.is_keeper or not _is_free(tx, character):
            raise Refusal(_("{name} is not free to be taken over.", name=character.name), "conflict")
        require_free_hands(tx, tx.seat)
        with tx.in_group(tx.group_of(character.id)):
            AssignCharacter(character.id, tx.seat.id).decide(tx)


class AssignCharacter(Command, tag="assign"):
    """Hand a character to a player, or with no seat back to the Keeper. An NPC is an investigator in between."""

    character: Id
    seat: Id = ""

    def decide(self, tx: Transaction) -> None:
        character = tx.find(Character, self.character)
        seat = tx.find(Seat, self.seat) if self.seat else None
        if seat is None or seat not in tx.players():
            character = tx.put(_taken_back(character))
            tx.tell(CharacterEntered(character.name, to_keeper=True), EVERYONE if character.is_seen else KEEPER_ONLY)
            return
        if (current := tx.investigator_of(seat)) and not current.is_lost:
            tx.put(seat.but(playing=current.id))  # They go on as they were, until they switch.
        character = tx.put((character if character.is_investigator else _lent(character)).but(player=seat.id))
        tx.bring(character)
        tx.tell(CharacterEntered(character.name, seat.name))
        correct(tx, character, tx.rules.layout.adopt(character.sheet), given=POOLS)


def _lent(npc: Character) -> Character:
    return npc.but(role="investigator", sheet=npc.sheet.but(backstory={}), keepers_notes=npc.sheet.backstory)


def _taken_back(character: Character) -> Character:
    if character.keepers_notes is None:
        return character.but(player=None)
    sheet = character.sheet.but(backstory=character.keepers_notes)
    for heading, text in character.sheet.backstory.items():
        sheet = sheet.with_backstory(heading, text)
    return character.but(role="npc", player=None, shown=True, sheet=sheet, keepers_notes=None)


class MakeNpc(Command, tag="make-npc"):
    """Keep an investigator whom nobody plays from being taken over and read."""

    character: Id

    def decide(self, tx: Transaction) -> None:
        character = tx.find(Character, self.character)
        if not _is_free(tx, character):
            raise Refusal(_("{name} is not free to be taken over.", name=character.name), "conflict")
        tx.put(character.but(role="npc", player=None, shown=True))
        tx.tell(CharacterEntered(character.name, to_keeper=True))


class SwitchCharacter(Command, tag="switch-character"):
    """Choose which of one's own characters speaks and rolls when none is named."""

    character: Id

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        if character.player != tx.seat.id or character.is_lost:
            raise Refusal(_("{name} is not yours to play.", name=character.name), "forbidden")
        tx.put(tx.find(Seat, tx.seat.id).but(playing=character.id))


def _is_free(table: Table, character: Character) -> bool:
    """An NPC whose player has left the table is the Keeper's to hand on."""
    unplayed = table.get(Seat, character.player) is None
    return unplayed and character.is_investigator and not character.is_lost and character.keepers_notes is None


class Candidate(Value):
    name: str
    occupation: str
    age: int | None
    why: str
    best: list[str]
    command: Command


class Candidates(Value):
    candidates: list[Candidate]


def _show_candidates(table: Table, info: TableInfo, seat: Seat) -> Candidates | None:
    """Whom a player could play, while they have nobody."""
    current = table.investigator_of(seat)
    if seat.is_keeper or (current and not current.is_lost):
        return None
    free = [
        _candidate(each.sheet, TakeOverCharacter(each.id), public=False)
        for each in table.whole_party()
        if _is_free(table, each)
    ]
    fresh = [_candidate(each, TakeReadyMade(each.name), public=True) for each in untaken_ready_mades(table)]
    return Candidates(free + fresh)


def _candidate(sheet: Sheet, command: Command, *, public: bool) -> Candidate:
    if public:
        why, best = sheet.backstory["Why I am here"], sorted(sheet.skills.items(), key=lambda skill: -skill[1])[:4]
    else:
        why, best = _("Already in the story, and without a player."), []
    skills = [joined(" ", (term(name), str(value))) for name, value in best]
    skills += [term(each) for each in (sheet.pulp.archetype, *sheet.pulp.talents) if each and public]
    return Candidate(sheet.name, term(sheet.occupation), sheet.age, why, skills, command)


class Handing(Feature):
    accepts = (TakeOverCharacter, AssignCharacter, MakeNpc, SwitchCharacter)
    views = (View("candidates", TableInfo, _show_candidates),)

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if not seat.is_keeper:
            return
        lent = character.keepers_notes is not None
        if lent:
            hint = _("An NPC again, with your notes.")
            yield Action(_("Take back"), AssignCharacter(character.id), group="Cast", hint=hint)
        if _is_free(table, character):
            hint = _("No player can then take them over, or read their sheet.")
            yield Action(_("Make an NPC"), MakeNpc(character.id), group="Cast", hint=hint)
        nobody = () if lent or not character.is_investigator else (Choice("", _("Nobody")),)
        if not (seats := (*nobody, *(Choice(each.id, each.name) for each in table.players()))):
            return
        chosen = next((each for each in seats if each.value == character.player), seats[0])
        yield Action(
            _("Hand to a player"),
            AssignCharacter(character.id, str(chosen.value)),
            (ChoiceField("seat", _("Player"), seats),),
            "Cast",
            "" if character.is_investigator else _LENDING,
        )

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        if seat.is_keeper and character.keepers_notes:
            lines = (joined(": ", (term(heading), text)) for heading, text in character.keepers_notes.items())
            yield Panel(_("Your notes, kept from the player"), tuple(lines))
