"""What must hold while the party is split, whatever anybody does."""

from lanthorn.table import Character


def check_kept_apart(before, after, batch, player, earlier_view):
    """An action that one group is told of, and a player of another is not, changes nothing on that player's screen."""
    if not (before.split and after.split and any(each.audience.group is not None for each in batch.entries)):
        return
    seat, cast = player.seat, [*before.all(Character), *after.all(Character)]
    own = {each.id for each in cast if each.player == seat.id}
    if any(each.audience.includes(seat) for each in batch.entries):
        return
    # Whoever is taken from their group, or from the table, is seen to be gone.
    gone = [each for each in before.all(Character) if after.get(Character, each.id) is None]
    gone += [each for each, group in before.split.places.items() if after.group_of(each) != group]
    if not (gone or any(change.record.concerns in own for change in batch.changes)):
        changed = {name for name in earlier_view | player.view if earlier_view.get(name) != player.view.get(name)}
        changed -= {"prompt_odds"}  # The Keeper can force an opposed roll between groups.
        assert not changed, f"Another group's doings changed {seat.name}'s {changed}."
