"""The table's side of the rules' steps: its characters as actors, and their new states as records."""

from collections.abc import Iterator

from lanthorn.play.fight.state import fighter_of, guns_of
from lanthorn.play.hack.stress import stress_of
from lanthorn.play.harm.injury import injury_of, wounds_of
from lanthorn.play.sanity.state import insanity_state_of
from lanthorn.play.seventh.exposure import exposure_of
from lanthorn.rules.actor import Actor
from lanthorn.rules.chase.runner import Runner
from lanthorn.rules.fight.fighter import Fighter
from lanthorn.rules.steps import Fact, Next, Step
from lanthorn.table import Character, Record, Table, Transaction


class TableCast:
    def __init__(self, table: Table) -> None:
        self._table = table

    def __getitem__(self, actor: str) -> Actor:
        return actor_of(self._table, self._table.find(Character, actor))

    def __contains__(self, actor: str) -> bool:
        return self._table.get(Fighter, actor) is not None


def actor_of(table: Table, character: Character) -> Actor:
    injury, state = injury_of(table, character), insanity_state_of(table, character)
    return Actor(
        character.sheet,
        character.is_investigator,
        character.id,
        fighter=fighter_of(table, character),
        guns=guns_of(table, character),
        runner=table.get(Runner, character.id) or Runner(character.id),
        bruises=wounds_of(table, character).harm,
        newly_dying=injury.fresh,
        stable=injury.stable,
        facing_phobia=state.facing_phobia,
        in_bout=state.bout is not None,
        sceptic=state.sceptic,
        mythos_insanities=state.mythos_insanities,
        exposure=exposure_of(table, character),
        stress=stress_of(table, character).pool,
    )


def to_handle(tx: Transaction, items: Next) -> Iterator[Fact | Step]:
    """What a feature has to tell or to ask for. The new states among them are saved as they come."""
    for item in tuple(items):
        if isinstance(item, Actor):
            _save(tx, item)
        else:
            yield item


def _save(tx: Transaction, actor: Actor) -> None:
    before = _records(tx, TableCast(tx)[actor.id])
    for old, new in zip(before, _records(tx, actor), strict=True):
        if new != old:
            tx.put(new)


def _records(table: Table, actor: Actor) -> list[Record]:
    character = table.find(Character, actor.id)
    return [
        character.but(sheet=actor.sheet),
        *([actor.fighter] if table.get(Fighter, actor.id) else []),  # They may have fled while the attack waited.
        *([actor.runner] if table.get(Runner, actor.id) else []),
        actor.guns,
        wounds_of(table, character).but(harm=actor.bruises),
        injury_of(table, character).but(fresh=actor.newly_dying, stable=actor.stable),
        insanity_state_of(table, character).but(sceptic=actor.sceptic, mythos_insanities=actor.mythos_insanities),
        actor.exposure,
        stress_of(table, character).but(pool=actor.stress),
    ]
