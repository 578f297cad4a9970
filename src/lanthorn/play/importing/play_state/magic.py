"""The spells and tomes that a character knows or works at. They join the library of the table that they come to."""

from lanthorn.importers.limits import one_line, printable
from lanthorn.importers.play_state import ImportedSpell, ImportedTome, PlayState
from lanthorn.play.clock import clock
from lanthorn.play.importing.play_state.records import put_unless_blank
from lanthorn.play.magic.knowledge import MagicKnowledge, knowledge_of
from lanthorn.play.magic.library import Spell, SpellOrTome, Tome, checked_cost, require_room
from lanthorn.table import Character, Seat, Table, Transaction


def packed(
    table: Table, character: Character, seat: Seat
) -> tuple[tuple[ImportedSpell, ...], tuple[ImportedTome, ...]]:
    """A player gets no spell that is unlearned, no tome that is unread, and no word of whether a casting worked."""
    knowledge, keeper = knowledge_of(table, character), seat.is_keeper
    to_go = {work: max(0, hour - clock(table).hours) for work, hour in knowledge.studying.items()}
    begun = to_go if keeper else {}
    tomes = [tome for each in knowledge.tomes | begun if (tome := table.get(Tome, each))]
    unlearned = [spell for tome in tomes for spell in tome.spells if keeper]
    wanted = dict.fromkeys((*knowledge.spells, *begun, *unlearned))
    spells = [spell for each in wanted if (spell := table.get(Spell, each))]
    places = {spell.id: place for place, spell in enumerate(spells)}
    carried_spells = (
        ImportedSpell(
            *(spell.name, spell.mp, spell.san, spell.power, spell.text),
            known=spell.id in knowledge.spells,
            cast=keeper and knowledge.spells.get(spell.id, False),
            hours_to_go=to_go.get(spell.id),
        )
        for spell in spells
    )
    carried_tomes = (
        ImportedTome(
            *(tome.name, tome.language, tome.san, tome.initial, tome.full, tome.rating, tome.weeks),
            spells=tuple(places[each] for each in tome.spells if each in places),
            studies=knowledge.tomes.get(tome.id),
            hours_to_go=to_go.get(tome.id),
        )
        for tome in tomes
    )
    return tuple(carried_spells), tuple(carried_tomes)


def unpack(tx: Transaction, character: Character, state: PlayState) -> None:
    spells = [(_shelved(tx, _spell(each)), each) for each in state.spells]
    tomes = [(_shelved(tx, _tome(each, [key for key, _spell in spells])), each) for each in state.tomes]
    to_go = [(key, each.hours_to_go) for key, each in spells] + [(key, each.hours_to_go) for key, each in tomes]
    knowledge = MagicKnowledge(
        character.id,
        {key: each.cast for key, each in spells if each.known},
        {key: each.studies for key, each in tomes if each.studies is not None},
        {key: clock(tx).hours + hours for key, hours in to_go if hours is not None},
    )
    put_unless_blank(tx, knowledge)


def _spell(spell: ImportedSpell) -> Spell:
    costs = (checked_cost(spell.mp), checked_cost(spell.san), checked_cost(spell.power))
    return Spell("", one_line(spell.name), *costs, printable(spell.text))


def _tome(tome: ImportedTome, spell_ids: list[str]) -> Tome:
    spells = tuple(dict.fromkeys(spell_ids[place] for place in tome.spells if place < len(spell_ids)))
    numbers = tome.initial, tome.full, tome.rating, tome.weeks
    return Tome("", one_line(tome.name), one_line(tome.language), checked_cost(tome.san), *numbers, spells)


def _shelved(tx: Transaction, work: SpellOrTome) -> str:
    """The id of the same work, word for word, or else of a new one. A name alone must not unlock the Keeper's text."""
    shelf = tx.all(type(work))
    if same := next((each for each in shelf if each.but(id="") == work), None):
        return same.id
    require_room(work, len(shelf))
    return tx.put(work.but(id=tx.new_id("spell" if isinstance(work, Spell) else "tome"))).id
