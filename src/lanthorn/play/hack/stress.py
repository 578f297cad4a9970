"""Taking stress."""

from lanthorn.language import Wording, _, listed, plural
from lanthorn.narration import Line, with_reason
from lanthorn.play.characters.cast import require_in_story
from lanthorn.play.checks.commands import chosen
from lanthorn.play.mind.wits import hearers
from lanthorn.play.prompts import Prompt
from lanthorn.play.secrecy import Secrecy
from lanthorn.refusal import Refusal
from lanthorn.rules.hack.stress import EXAMPLES, Pool, stress_die, with_die, without_die
from lanthorn.table import Audience, Character, Choice, Command, Event, Pick, Record, Table, Turn
from lanthorn.table.inputs import Amount, Id, Ids, Phrase, tidy

MAX_POOL = 1_000

DIE = Pick("die", _("Stress die"), tuple(Choice(die, f"d{die}", example, die) for die, example in EXAMPLES.items()))


class Stress(Record, tag="stress", omit_defaults=True):
    pool: Pool = ()
    relieved_at: int | None = None
    """The hour of the last try at relief, until there can be another."""


def stress_of(table: Table, character: Character) -> Stress:
    return table.get(Stress, character.id) or Stress(character.id)


def set_pool(turn: Turn, character: Character, pool: Pool) -> None:
    drop_offer(turn, character)
    turn.put(stress_of(turn, character).but(pool=pool))


def drop_offer(turn: Turn, character: Character) -> None:
    """Whatever the Keeper was offered lapses with the pool that it was about."""
    turn.remove(turn.get(Prompt, offer_id(character)))


def offer_id(character: Character) -> str:
    """Of the one prompt in which the Keeper may do more to a pool."""
    return f"pool-{character.id}"


def require_die(table: Table, character: Character, die: int) -> None:
    if die not in (pool := stress_of(table, character).pool):
        if held := ", ".join(f"d{each}" for each in dict.fromkeys(pool)):
            raise Refusal(_("{name} has no d{die} of stress, only {held}.", name=character.name, die=die, held=held))
        raise Refusal(_("{name} has no d{die} of stress, nor any other.", name=character.name, die=die))


def held_dice(pool: Pool) -> Pick:
    return Pick("die", _("Which die"), tuple(Choice(die, f"d{die}", die=die) for die in dict.fromkeys(pool)))


class Stressed(Event, tag="stressed"):
    names: tuple[str, ...]
    die: int
    source: Wording = ""

    def words(self) -> Line:
        names, die = listed(self.names), self.die
        text = plural(
            "{names} takes d{die} stress.", "{names} each take d{die} stress.", len(self.names), names=names, die=die
        )
        return Line(with_reason(text, self.source))


def give_stress(turn: Turn, *characters: Character, die: int, source: str = "", secrecy: Secrecy = "public") -> None:
    """Add an unrolled die to each pool, and tell of it in as few lines as secrecy allows."""
    told: dict[Audience, list[str]] = {}
    for character in characters:
        _add_die(turn, character, die)
        told.setdefault(hearers(character, secrecy), []).append(character.name)
    for audience, names in told.items():
        turn.tell(Stressed(tuple(names), die, source), audience)


def _add_die(turn: Turn, character: Character, die: int) -> None:
    """It is new danger, so relief can be sought again."""
    stress = stress_of(turn, character)
    if len(stress.pool) >= MAX_POOL:
        raise Refusal(
            plural(
                "{name} can hold {count:,} stress die at most. Call a breaking point.",
                "{name} can hold {count:,} stress dice at most. Call a breaking point.",
                MAX_POOL,
                name=character.name,
            ),
            "too-large",
        )
    turn.put(stress.but(relieved_at=None))
    set_pool(turn, character, with_die(stress.pool, stress_die(die)))


class GiveStress(Command, tag="give-stress"):
    die: Amount
    characters: Ids = ()
    """The whole party, if empty."""
    source: Phrase = ""
    secrecy: Secrecy = "public"

    def decide(self, turn: Turn) -> None:
        characters = chosen(turn, self.characters)
        for character in characters:
            require_in_story(turn, character)
        give_stress(turn, *characters, die=self.die, source=tidy(self.source), secrecy=self.secrecy)


class StressRemoved(Event, tag="stress-removed"):
    name: str
    die: int

    def words(self) -> Line:
        return Line(_("The Keeper takes a d{die} of stress off {name}’s sheet.", die=self.die, name=self.name))


class RemoveStress(Command, tag="remove-stress"):
    """A correction. No rule ever takes a die away."""

    die: Amount
    character: Id

    def decide(self, turn: Turn) -> None:
        character = turn.find(Character, self.character)
        require_die(turn, character, self.die)
        set_pool(turn, character, without_die(stress_of(turn, character).pool, self.die))
        turn.tell(StressRemoved(character.name, self.die), character.readers)
