"""Export, then import, is the identity. Random play holds every character to it, under each preset."""

from random import Random

from msgspec.structs import asdict

from lanthorn.game.new_table import first_batch
from lanthorn.game.presets import rule_set
from lanthorn.game.serialisation import tag
from lanthorn.importers.reading import read_characters
from lanthorn.play.clock import clock
from lanthorn.play.growth.marks import SkillMarks
from lanthorn.play.hack.debts import Debts
from lanthorn.play.harm.injury import Injury, Wounds
from lanthorn.play.harm.recovery import MedicalCare
from lanthorn.play.importing.feature import ExportCharacter, ImportCharacters, IncomingCharacter
from lanthorn.play.magic.knowledge import MagicKnowledge, spell_or_tome
from lanthorn.play.magic.library import Tome, spells_in
from lanthorn.play.sanity.state import InsanityState
from lanthorn.play.sanity.treatment import TreatmentCourses
from lanthorn.rules.fight.fighter import Guns
from lanthorn.rules.layouts import HACK
from lanthorn.table import Character, Seat, Table
from lanthorn.table.deciding import decide
from lanthorn.table.info import TableInfo
from lanthorn.table.record import Change
from lanthorn.table.seat import KEEPER

STAYS_AT_THE_TABLE = {
    "character",
    "fighter",
    "exertion",
    "runner",
    "surprised",
    "threats",
    "epilogued",
    "draft",
    "last-seen",
}
"""Records under a character's id that belong to a fight, a scene or a story. Any other must travel."""


def check_round_trips(table, history):
    for character in (each.unmasked for each in table.all(Character)):
        file = ExportCharacter(character.id).answer(table, table.find(Seat, KEEPER), history).json
        (imported,) = read_characters(file.encode()).characters
        assert (imported.unread, imported.notes) == ((), ()), file
        other = _empty_like(table)
        command = ImportCharacters((IncomingCharacter(imported.sheet, margins=imported.margins),), character.role)
        other = other.fold(decide(other, other.find(Seat, KEEPER), command, history, Random(0).randrange, 0).changes)
        (arrived,) = other.all(Character)
        expected = character.sheet.but(backstory=(character.keepers_notes or {}) | character.sheet.backstory)
        if table.settings.harm == "wounds" and table.rules.layout is HACK:  # Hit points are not in use.
            expected = expected.but(hp=character.layout.max_hp(expected))
        if character.is_investigator:  # Undo can take back the conversion to another level of Pulp.
            expected = table.rules.layout.adopt(expected)
        assert _spaced(arrived.sheet) == _spaced(expected), file
        assert _belongings(other, arrived) == _belongings(table, character), file


def _spaced(sheet):
    """A box that holds one line loses any stray white space."""
    lines = {field: text for field, text in asdict(sheet).items() if isinstance(text, str)}
    return sheet.but(
        **{field: " ".join(text.split()) for field, text in lines.items()}
        | {"san_loss": (sheet.san_loss or "").strip()}
    )


def _empty_like(table):
    (info,) = table.all(TableInfo)
    founding = first_batch("Other", info.preset, info.settings, "pepper", "key")
    return Table(rule_set).fold([*founding.changes, Change(None, clock(table))])


def _belongings(table, character):
    own = (each for each in table.records() if each.id == character.id and tag(type(each)) not in STAYS_AT_THE_TABLE)
    comparable = {tag(type(each)): _without_ids(table, character, each.but(id="")) for each in own}
    return {kind: each for kind, each in comparable.items() if not _is_blank(each)}


def _without_ids(table, character, record):
    """Less the rolls and the other people that it names, which stay behind."""
    match record:
        case Injury():
            return record.but(failure=None, failed_medicine=None, tried_by=())
        case Wounds(harm=0):
            return None
        case InsanityState(sane_at=int(hour)):  # The dead do not recover, so their hour can be past.
            return record.but(sane_at=max(hour, clock(table).hours))
        case MedicalCare():
            return record.but(carer="")
        case TreatmentCourses(therapy=therapy) if therapy and therapy.therapist:
            therapist = table.get(Character, therapy.therapist)
            skill = therapist and therapist.layout.skills(therapist.sheet).get("Psychoanalysis", 0)
            return record.but(therapy=therapist and therapy.but(therapist=None, skill=skill))
        case Guns():  # A gun may be given up between the aim and the shot.
            return {each.name: record.guns[each.name] for each in character.sheet.weapons if each.name in record.guns}
        case Debts():
            return [(loan.die, loan.item) for loan in record.loans]
        case SkillMarks():
            return set(record.marks)
        case MagicKnowledge():
            parts = enumerate((record.spells, record.tomes, record.studying))
            works = ((part, spell_or_tome(table, key), state) for part, each in parts for key, state in each.items())
            return {(part, _work(table, work), state) for part, work, state in works if work}
    return record


def _work(table, work):
    if isinstance(work, Tome):
        work = work.but(spells=tuple(spell.but(id="") for spell in spells_in(table, work)))
    return work.but(id="")


def _is_blank(record):
    try:
        return not record or record == type(record)("")
    except TypeError:
        return False
