"""Lines that split the party, turn to one of its groups, and reunite it."""

from lanthorn.chat.speaker import Speaker
from lanthorn.language import _, joined, listed
from lanthorn.play.splitting.commands import MoveToGroup, Reunite, SplitParty, TurnToGroup, group_named
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.names import folded
from lanthorn.table.groups import REST

_THE_REST = ("rest", "the rest")  # plain: what is typed


def split(speaker: Speaker, text: str) -> None:
    name, characters = speaker.take_characters(text)
    name, ids = _unquoted(name), tuple(each.id for each in characters)
    if not ids:
        raise Refusal(_("Say where to, and who goes: /split Cellar @Ada @Sal"), "no-character")
    speaker.send(MoveToGroup(ids, REST) if speaker.tx.split and _is_the_rest(name) else SplitParty(ids, name))


def turn(speaker: Speaker, text: str) -> None:
    speaker.send(TurnToGroup(_group(speaker, text)))


def reunite(speaker: Speaker, text: str) -> None:
    speaker.send(Reunite(_group(speaker, text) if text else ""))


def _group(speaker: Speaker, text: str) -> str:
    """By its name, or by somebody who is in it."""
    tx = speaker.tx
    if tx.split is None:
        raise Refusal(_("The party is together already."), "conflict")
    name, characters = speaker.take_characters(text)
    if characters:
        return tx.group_of(characters[0].id)
    name = _unquoted(name)
    if group := group_named(tx, name) or (REST if _is_the_rest(name) else None):
        return group
    fault = _("No group is called {name}.", name=excerpt(name)) if name else _("Say which group.")
    advice = _("Try {choices}.", choices=listed((*tx.split.names.values(), _THE_REST[0]), "or"))
    raise Refusal(joined(" ", (fault, advice)), "unknown-name")


def _unquoted(name: str) -> str:
    return name.strip(' "“”,:')


def _is_the_rest(name: str) -> bool:
    return folded(name) in map(folded, _THE_REST)
