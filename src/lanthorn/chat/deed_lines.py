"""Lines that attack, and cast a spell."""

from collections.abc import Iterable

from lanthorn.chat.speaker import Speaker
from lanthorn.language import _, joined, listed, term
from lanthorn.play.fight.attacks import Attack
from lanthorn.play.magic.casting import CastSpell
from lanthorn.play.magic.knowledge import knowledge_of
from lanthorn.play.magic.library import Spell
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.fight.weapons import arms
from lanthorn.rules.names import folded

_MOST_CHOICES = 8


def attack(speaker: Speaker, text: str) -> None:
    """`@Sal knife`, or with the attacker first, `@Sal @Ada claws`."""
    rest, named = speaker.take_characters(text)
    own = speaker.own()
    sides = [own, *named] if own and len(named) == 1 else named
    if len(sides) != 2:
        example = _("/attack @Sal @Ada") if own is None and speaker.seat.is_keeper else _("/attack @Sal")
        raise Refusal(_("Say who is attacked, as in {example}. A weapon may follow.", example=example), "bad-line")
    attacker, target = speaker.tx.played_by(speaker.seat, sides[0].id), sides[1]
    weapon = rest.strip().removeprefix("with ")  # plain: a typed word
    if weapon:
        lacks = _("{name} has no weapon called {text}.", name=attacker.name, text=excerpt(weapon))
        names = [each.name for each in arms(attacker.sheet)]
        shown = [name for name in names if folded(weapon) in folded(speaker.seat.speaks.say(term(name)))]
        weapon = shown[0] if len(shown) == 1 else _one_called(weapon, names, lacks)
    speaker.send(Attack(target.id, weapon, attacker.id))


def cast(speaker: Speaker, text: str) -> None:
    """A player's line is matched only against what the caster knows, so that it cannot probe the Keeper's shelf."""
    tx = speaker.tx
    name, named = speaker.take_characters(text)
    if len(named) > 1 or not name.strip():
        raise Refusal(_("Name one spell, as in /cast Ward. An @name says who casts it."), "bad-line")
    caster = tx.played_by(speaker.seat, speaker.subjects(named, f"/cast {name.strip()}")[0].id)  # plain: a command
    known = knowledge_of(tx, caster).spells
    spells = {each.name: each for each in tx.all(Spell) if speaker.seat.is_keeper or each.id in known}
    lacks = _("{name} knows no spell called {text}.", name=caster.name, text=excerpt(name.strip()))
    speaker.send(CastSpell(spells[_one_called(name, spells, lacks)].id, caster.id))


def _one_called(text: str, names: Iterable[str], lacks: str) -> str:
    """The name that is this text, or else the only one that holds it."""
    wanted, names = folded(text), list(names)
    found = [each for each in names if folded(each) == wanted][:1] or [each for each in names if wanted in folded(each)]
    if len(found) == 1 and wanted:
        return found[0]
    choices = listed(map(term, (found or names)[:_MOST_CHOICES]), "or")
    if found:
        raise Refusal(_("{name} could be {choices}. Say which.", name=excerpt(text), choices=choices), "ambiguous")
    raise Refusal(joined(" ", (lacks, _("Try {choices}.", choices=choices) if choices else "")), "not-found")
