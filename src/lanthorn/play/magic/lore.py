"""What a character knows of magic, and what they are working at."""

from lanthorn.language import _, joined, plural
from lanthorn.narration import Line
from lanthorn.play.characters.cast import require_in_story
from lanthorn.play.clock import DAY, WEEK, clock
from lanthorn.play.magic.library import Spell, Tome
from lanthorn.table import Character, Command, Event, Record, Table, Turn
from lanthorn.table.inputs import Id
from lanthorn.table.state import missing


class Lore(Record, tag="lore", omit_defaults=True):
    spells: dict[str, bool] = {}
    """Each spell that is known, and whether it has ever been cast."""
    tomes: dict[str, int] = {}
    """Each tome that has been read, and how often it has been studied in full."""
    pursuits: dict[str, int] = {}
    """Each spell or tome that is being worked at, and the hour at which the work is done."""


def lore_of(table: Table, character: Character) -> Lore:
    return table.get(Lore, character.id) or Lore(character.id)


def work_named(table: Table, work: str) -> Spell | Tome | None:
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


class TookUp(Event, tag="took-up"):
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


def take_up(turn: Turn, character: Character, work: Spell | Tome, hours: int) -> None:
    lore = lore_of(turn, character)
    turn.put(lore.but(pursuits=lore.pursuits | {work.id: clock(turn).hours + hours}))
    turn.tell(TookUp(character.name, work.name, hours), character.readers)


def require_free(turn: Turn, character: Character) -> None:
    require_in_story(turn, character)
    for work in filter(None, (work_named(turn, each) for each in lore_of(turn, character).pursuits)):
        turn.forbid(
            _("{name} is still at work on {work}. Finish that, or set it aside.", name=character.name, work=work.name)
        )


def put_down(turn: Turn, character: Character, work: str) -> None:
    lore = lore_of(turn, character)
    turn.put(lore.but(pursuits={each: due for each, due in lore.pursuits.items() if each != work}))


class SetAside(Command, tag="set-aside"):
    work: Id
    character: Id = ""

    for_players = True

    def decide(self, turn: Turn) -> None:
        character = turn.played_by(turn.seat, self.character)
        if self.work not in lore_of(turn, character).pursuits:
            raise missing()
        turn.fallback_label = _("Setting {name}’s studies aside", name=character.name)
        put_down(turn, character, self.work)
