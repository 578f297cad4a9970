"""What becomes of a fight when its fighters change groups. Each group of a split party can have its own."""

from lanthorn.play.fight.pending import call_off
from lanthorn.play.fight.state import Fight
from lanthorn.play.fight.turns import disengage
from lanthorn.rules.fight.fighter import Fighter
from lanthorn.table import Character, Transaction


def regroup_fighters(tx: Transaction) -> None:
    """Those who go off with a foe fight on, those who come to a fight are in it, and the others are out."""
    moves: dict[tuple[str, str], list[Character]] = {}
    for fighter in tx.all(Fighter):
        character, origin = tx.find(Character, fighter.id), tx.base.group_of(fighter.id)
        if tx.place_of(character) is None:
            tx.move(character, origin)
        if tx.base.get(Fighter, fighter.id) and origin != (group := tx.group_of(fighter.id)):
            moves.setdefault((origin, group), []).append(character)
    for (origin, group), characters in moves.items():
        whole = origin not in tx.groups
        if tx.get(Fight, group) is None and (whole or len({each.role for each in characters}) > 1):
            tx.put(tx.base.find(Fight, origin).but(id=group, called=None))
        for character in () if whole else characters:
            call_off(tx, character)
            disengage(tx, character)
            if tx.get(Fight, group) is None:
                tx.remove(tx.get(Fighter, character.id))
        if not any(tx.group_of(each.id) == origin for each in tx.all(Fighter)):
            tx.remove(tx.get(Fight, origin))
    for fighter in tx.all(Fighter):  # Whoever comes upon a fight sees who is in it.
        tx.involved.setdefault(fighter.id, tx.group_of(fighter.id))
