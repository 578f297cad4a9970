"""Taking stress."""

from lanthorn.language import Wording, _, listed, plural
from lanthorn.narration import Line, with_reason
from lanthorn.play.characters.roster import require_in_story
from lanthorn.play.checks.rollers import chosen
from lanthorn.play.prompts import Prompt
from lanthorn.play.sanity.state import sanity_audience
from lanthorn.play.secrecy import Secrecy
from lanthorn.refusal import Refusal
from lanthorn.rules.hack.stress import EXAMPLES, Pool, stress_die, with_die, without_die
from lanthorn.table import Audience, Character, Choice, ChoiceField, Command, Event, Record, Table, Transaction
from lanthorn.table.inputs import Amount, Id, Ids, ShortText, tidy

MAX_POOL = 1_000

DIE = ChoiceField(
    "die", _("Stress die"), tuple(Choice(die, f"d{die}", example, die) for die, example in EXAMPLES.items())
)


class Stress(Record, tag="stress", omit_defaults=True):
    pool: Pool = ()
    relieved_at: int | None = None
    """The hour of the last try at relief, until there can be another."""


def stress_of(table: Table, character: Character) -> Stress:
    return table.get(Stress, character.id) or Stress(character.id)


def set_pool(tx: Transaction, character: Character, pool: Pool) -> None:
    drop_offer(tx, character)
    tx.put(stress_of(tx, character).but(pool=pool))


def drop_offer(tx: Transaction, character: Character) -> None:
    """Whatever the Keeper was offered lapses with the pool that it was about."""
    tx.remove(tx.get(Prompt, offer_id(character)))


def offer_id(character: Character) -> str:
    """Of the one prompt in which the Keeper may do more to a pool."""
    return f"pool-{character.id}"


def require_die(table: Table, character: Character, die: int) -> None:
    if die not in (pool := stress_of(table, character).pool):
        if held := ", ".join(f"d{each}" for each in dict.fromkeys(pool)):
            raise Refusal(_("{name} has no d{die} of stress, only {held}.", name=character.name, die=die, held=held))
        raise Refusal(_("{name} has no d{die} of stress, nor any other.", name=character.name, die=die))


def held_dice(pool: Pool) -> ChoiceField:
    return ChoiceField("die", _("Which die"), tuple(Choice(die, f"d{die}", die=die) for die in dict.fromkeys(pool)))


class StressTaken(Event, tag="stressed"):
    names: tuple[str, ...]
    die: int
    source: Wording = ""

    def words(self) -> Line:
        names, die = listed(self.names), self.die
        text = plural(
            "{names} takes d{die} stress.", "{names} each take d{die} stress.", len(self.names), names=names, die=die
        )
        return Line(with_reason(text, self.source))


def give_stress(
    tx: Transaction, *characters: Character, die: int, source: str = "", secrecy: Secrecy = "public"
) -> None:
    """Add an unrolled die to each pool, and tell of it in as few lines as secrecy allows."""
    told: dict[Audience, list[str]] = {}
    for character in characters:
        _add_die(tx, character, die)
        told.setdefault(sanity_audience(character, secrecy), []).append(character.name)
    for audience, names in told.items():
        tx.tell(StressTaken(tuple(names), die, source), audience)


def _add_die(tx: Transaction, character: Character, die: int) -> None:
    """It is new danger, so relief can be sought again."""
    stress = stress_of(tx, character)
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
    tx.put(stress.but(relieved_at=None))
    set_pool(tx, character, with_die(stress.pool, stress_die(die)))


class GiveStress(Command, tag="give-stress"):
    die: Amount
    characters: Ids = ()
    """The whole party, if empty."""
    source: ShortText = ""
    secrecy: Secrecy = "public"

    def decide(self, tx: Transaction) -> None:
        characters = chosen(tx, self.characters)
        for character in characters:
            require_in_story(tx, character)
        give_stress(tx, *characters, die=self.die, source=tidy(self.source), secrecy=self.secrecy)


class StressRemoved(Event, tag="stress-removed"):
    name: str
    die: int

    def words(self) -> Line:
        return Line(_("The Keeper takes a d{die} of stress off {name}’s sheet.", die=self.die, name=self.name))


class RemoveStress(Command, tag="remove-stress"):
    """A correction. No rule ever takes a die away."""

    die: Amount
    character: Id

    def decide(self, tx: Transaction) -> None:
        character = tx.find(Character, self.character)
        require_die(tx, character, self.die)
        set_pool(tx, character, without_die(stress_of(tx, character).pool, self.die))
        tx.tell(StressRemoved(character.name, self.die), character.readers)
