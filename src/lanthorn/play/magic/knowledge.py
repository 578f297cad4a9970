"""What a character knows of magic, and what they are working at."""

from msgspec import field

from lanthorn.language import _, joined, plural
from lanthorn.narration import Line
from lanthorn.play.characters.roster import require_in_story
from lanthorn.play.clock import DAY, WEEK, clock
from lanthorn.play.magic.library import Spell, Tome
from lanthorn.rules.layout import Perk
from lanthorn.table import Character, Command, Event, Record, Table, Transaction
from lanthorn.table.inputs import Id
from lanthorn.table.state import missing


class MagicKnowledge(Record, tag="lore", omit_defaults=True):
    spells: dict[str, bool] = {}
    """Each spell that is known, and whether it has ever been cast."""
    tomes: dict[str, int] = {}
    """Each tome that has been read, and how often it has been studied in full."""
    studying: dict[str, int] = field(default_factory=dict, name="pursuits")
    """Each spell or tome that is being worked at, and the hour at which the work is done."""


def knowledge_of(table: Table, character: Character) -> MagicKnowledge:
    return table.get(MagicKnowledge, character.id) or MagicKnowledge(character.id)


def spell_or_tome(table: Table, work: str) -> Spell | Tome | None:
    return table.get(Spell, work) or table.get(Tome, work)


def _rounded_up(hours: int) -> tuple[int, int]:
    """Weeks, or else days."""
    return (-(-hours // WEEK), 0) if hours % WEEK == 0 or hours > 4 * WEEK else (0, -(-hours // DAY))


def time_to_go(work: str, hours: int) -> str:
    weeks, days = _rounded_up(hours)
    if days:
        return plural(
            "At work on {work}: {count} day to go.", "At work on {work}: {count} days to go.", days, work=work
        )
    return plural("At work on {work}: {count} week to go.", "At work on {work}: {count} weeks to go.", weeks, work=work)


class StudyBegan(Event, tag="took-up"):
    name: str
    work: str
    hours: int

    def words(self) -> Line:
        weeks, days = _rounded_up(self.hours)
        if days:
            length = plural("It will take {count} day.", "It will take {count} days.", days)
        else:
            length = plural("It will take {count} week.", "It will take {count} weeks.", weeks)
        return Line(joined(" ", (_("{name} sets to work on {work}.", name=self.name, work=self.work), length)))


def begin_study(tx: Transaction, character: Character, work: Spell | Tome, hours: int) -> None:
    perk: Perk = "quick spells" if isinstance(work, Spell) else "quick reading"  # plain: codes
    if character.layout.talent_for(character.sheet, perk):
        hours = -(-hours // 2)
    knowledge = knowledge_of(tx, character)
    tx.put(knowledge.but(studying=knowledge.studying | {work.id: clock(tx).hours + hours}))
    tx.tell(StudyBegan(character.name, work.name, hours), character.readers)


def require_free(tx: Transaction, character: Character) -> None:
    require_in_story(tx, character)
    for work in filter(None, (spell_or_tome(tx, each) for each in knowledge_of(tx, character).studying)):
        tx.forbid(
            _("{name} is still at work on {work}. Finish that, or set it aside.", name=character.name, work=work.name)
        )


def end_study(tx: Transaction, character: Character, work: str) -> None:
    knowledge = knowledge_of(tx, character)
    tx.put(knowledge.but(studying={each: due for each, due in knowledge.studying.items() if each != work}))


class StopStudying(Command, tag="set-aside"):
    work: Id
    character: Id = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        if self.work not in knowledge_of(tx, character).studying:
            raise missing()
        tx.fallback_label = _("Setting {name}’s studies aside", name=character.name)
        end_study(tx, character, self.work)
