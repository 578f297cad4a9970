"""What a character knows of magic, and what they are working at."""

from lanthorn.narration import Line, counted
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


def time_in_words(hours: int) -> str:
    """Rounded up."""
    length, unit = (WEEK, "week") if hours % WEEK == 0 or hours > 4 * WEEK else (DAY, "day")
    return counted(-(-hours // length), unit)


class TookUp(Event, tag="took-up"):
    name: str
    work: str
    hours: int

    def words(self) -> Line:
        return Line(f"{self.name} sets to work on {self.work}. It will take {time_in_words(self.hours)}.")


def take_up(turn: Turn, character: Character, work: Spell | Tome, hours: int) -> None:
    lore = lore_of(turn, character)
    turn.put(lore.but(pursuits=lore.pursuits | {work.id: clock(turn).hours + hours}))
    turn.tell(TookUp(character.name, work.name, hours), character.readers)


def require_free(turn: Turn, character: Character) -> None:
    require_in_story(turn, character)
    for work in filter(None, (work_named(turn, each) for each in lore_of(turn, character).pursuits)):
        turn.forbid(f"{character.name} is still at work on {work.name}. Finish that, or set it aside.")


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
        turn.fallback_label = f"Setting {character.name}’s studies aside"
        put_down(turn, character, self.work)
