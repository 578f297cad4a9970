"""Those who can be ticked for a chase before they are at the table: the open module's NPCs, and an ordinary person."""

from lanthorn.language import _
from lanthorn.play.characters.roster import add_character, ordinary_person
from lanthorn.play.module.loading import current_module
from lanthorn.rules.sheet import Sheet
from lanthorn.scenario.model import Npc
from lanthorn.table import Character, Choice, Table, Transaction

_SOMEBODY = "somebody"


def newcomers(table: Table) -> tuple[Choice, ...]:
    present = {each.unmasked.sheet.kind for each in table.all(Character) if not (each.is_investigator or each.is_lost)}
    loaded = current_module(table)
    names = {table.id_for(npc): name for npc, name in (loaded.npcs if loaded else {}).items()}
    choices = tuple(Choice(key, name) for key, name in names.items() if Sheet(name).kind not in present)
    return choices if Sheet(_somebody(table)).kind in present else (*choices, Choice(_SOMEBODY, _("Somebody")))


def character_or_newcomer(table: Table, key: str) -> Character:
    """A newcomer is not put on the table, so that one can be rehearsed with."""
    npc = _newcomer(table, key)
    return Character(key, table.rules.layout.for_npc(npc.sheet), "npc") if npc else table.find(Character, key)


def at_the_table(tx: Transaction, character: Character) -> Character:
    npc = _newcomer(tx, character.id)
    return add_character(tx, npc.sheet, "npc", shown=True, known_as=npc.known_as) if npc else character


def _newcomer(table: Table, key: str) -> Npc | None:
    if key == _SOMEBODY:
        return Npc(key, ordinary_person(_somebody(table)))
    if table.get(Character, key) or (loaded := current_module(table)) is None:
        return None
    return next((each for each in loaded.read().npcs().values() if table.id_for(each.id) == key), None)


def _somebody(table: Table) -> str:
    keeper = next(each for each in table.people() if each.is_keeper)
    return keeper.speaks.say(_("Somebody"))
