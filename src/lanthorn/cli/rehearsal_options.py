"""Who is in a rehearsal, from the words of a command line."""

import re
from collections.abc import Sequence
from pathlib import Path

from lanthorn.cli.module_loading import bundle_at
from lanthorn.game.presets import rule_set
from lanthorn.importers.imported import ImportedCharacter
from lanthorn.importers.reading import MAX_BYTES, read_characters
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rehearsal.from_table import house_rules, newcomer
from lanthorn.rehearsal.running import fresh_seed
from lanthorn.rehearsal.script import MAX_SEED, HouseRules
from lanthorn.rules.actor import Actor
from lanthorn.rules.presets import Preset
from lanthorn.rules.ready_made import READY_MADE
from lanthorn.rules.sheet import Sheet
from lanthorn.scenario.model import Module
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.shipped import shipped_module
from lanthorn.table import Settings

_USUAL_PARTY = [each.name for each in READY_MADE[:4]]
_COPIES = re.compile(r"([1-9][0-9]{0,3}) ?[x×] +(.+)", re.IGNORECASE)


def setting(
    preset: Preset, wounds: bool, seed: int | None, party: list[str] | None
) -> tuple[HouseRules, int, tuple[Actor, ...]]:
    """What every script begins with. Investigators are converted as a table of that preset would."""
    settings = Settings(harm="wounds" if wounds else "hit-points")
    rules = rule_set(preset, settings)
    house = house_rules(rules, settings)
    if wounds and not house.wounds:
        raise Refusal("Bruises and wounds are the Hack's. Add --rules hack.")
    if seed is not None and not 0 <= seed <= MAX_SEED:
        raise Refusal(f"A seed is a number from 0 to {MAX_SEED:,}.")
    roles = (
        newcomer(rules.layout.adopt(each.sheet)).but(is_investigator=True, stress=each.margins.stress)
        for word in party or _USUAL_PARTY
        for each in _characters(word, [*map(rules.layout.ready_made, READY_MADE)], "ready-mades")
    )
    return house, fresh_seed() if seed is None else seed, tuple(roles)


def module_at(path: Path | None) -> Module:
    return read_module((bundle_at(path) if path else shipped_module()).source)


def opponents_named(words: list[str], module: Module, preset: Preset) -> tuple[Actor, ...]:
    npcs = [each.sheet for each in module.npcs().values()]
    layout = rule_set(preset, Settings()).layout
    named = (each.sheet for word in words for each in _characters(word, npcs, "module's NPCs"))
    return tuple(newcomer(layout.for_npc(each)) for each in named)


def _characters(word: str, known: Sequence[Sheet], kind: str) -> list[ImportedCharacter]:
    """Everyone in a file, or the one of those known whose name has the word in it."""
    copies, word = (int(found[1]), found[2]) if (found := _COPIES.fullmatch(word)) else (1, word)
    try:
        with Path(word).open("rb") as file:
            return list(read_characters(file.read(MAX_BYTES + 1)).characters) * copies
    except FileNotFoundError:
        return [ImportedCharacter(_named(word, known, kind))] * copies
    except OSError as fault:
        raise Refusal(f"{excerpt(word, 200)} cannot be read: {fault.strerror}.") from None


def _named(word: str, known: Sequence[Sheet], kind: str) -> Sheet:
    named = [each for each in known if word.casefold() == each.name.casefold()]
    named = named or [each for each in known if word.casefold() in each.name.casefold()]
    if len(named) != 1:
        names = ", ".join(excerpt(each.name) for each in named or known) or "there are none"
        slip = "could be any of these" if named else f"is not a file, nor one of the {kind}"
        raise Refusal(f"{excerpt(word, 200)} {slip}: {names}.")
    return named[0]
