"""What a `.st` line says, and which value stands where it gives two."""

from collections.abc import Sequence
from typing import Literal

from lanthorn.importers.attacks import ImportedAttack
from lanthorn.importers.sixth_edition import MERGING
from lanthorn.language import _, listed, term
from lanthorn.rules.names import folded, is_idea_or_know, standard_name
from lanthorn.rules.sheet import MAX_NAME
from lanthorn.rules.skills import COMMON
from lanthorn.value import Value

Operator = Literal["set", "add", "subtract"]

_MOST_QUOTED = 5


class StEntry(Value):
    name: str
    """As written."""
    operator: Operator
    formula: str


class RepeatedValue(Value):
    trait: str
    given: tuple[str, ...]
    kept: str

    def words(self) -> str:
        return _(
            "{name} is given as {values}. {kept} is kept.",
            name=term(self.trait),
            values=listed(self.given),
            kept=self.kept,
        )


class StLine(Value):
    name: str | None
    entries: tuple[StEntry, ...]
    """No two of them set the same thing."""
    repeats: tuple[RepeatedValue, ...] = ()
    details: tuple[tuple[str, str], ...] = ()
    """Each kind and its text, for `with_detail`."""
    weapons: tuple[ImportedAttack, ...] = ()
    unread: tuple[str, ...] = ()
    """Numbers with no name and names with no number, other than a card's empty cells."""


def without_repeats(entries: Sequence[StEntry]) -> tuple[tuple[StEntry, ...], tuple[RepeatedValue, ...]]:
    """The entries with each value set once, and the choices that had to be made."""
    places: dict[str, list[int]] = {}
    for place, entry in enumerate(entries):
        if entry.operator == "set":
            places.setdefault(folded(standard_name(entry.name) or entry.name), []).append(place)
    dropped: set[int] = set()
    repeats = []
    for rivals in (each for each in places.values() if len(each) > 1):
        settings = [entries[place] for place in rivals]
        trait = standard_name(settings[0].name) or settings[0].name
        best = _best(trait, settings)
        dropped.update(rivals[:best], rivals[best + 1 :])
        given = dict.fromkeys(each.formula[:MAX_NAME] for each in settings if not _is_five_times(each, settings[best]))
        if len(given) > 1:
            repeats.append(RepeatedValue(trait[:MAX_NAME], (*given,)[:_MOST_QUOTED], settings[best].formula[:MAX_NAME]))
    return tuple(entry for place, entry in enumerate(entries) if place not in dropped), tuple(repeats)


def _best(trait: str, settings: list[StEntry]) -> int:
    """The last, as with a dice bot, unless it cannot be right.

    Spreadsheet cards write a rifle's value as a first Throw, and some write Pilot 1 as a second Drive Auto.
    """
    latest = {folded(each.name): place for place, each in enumerate(settings)}
    if trait in MERGING and all(each.formula.isdecimal() for each in settings):
        return max(latest.values(), key=lambda place: (_figure(settings[place]), place))

    def merit(place: int) -> tuple[bool, bool, int]:
        setting = settings[place]
        under_base = setting.formula.isdecimal() and _figure(setting) < COMMON.get(trait, 0)
        return not is_idea_or_know(setting.name), not under_base, place

    return max(range(len(settings)), key=merit)


def _is_five_times(roll: StEntry, kept: StEntry) -> bool:
    """The 6th edition's Idea and Know say the same as its INT and EDU."""
    figures = roll.formula.isdecimal() and kept.formula.isdecimal()
    return figures and roll != kept and is_idea_or_know(roll.name) and _figure(roll) == 5 * _figure(kept)


def _figure(entry: StEntry) -> int:
    return int(entry.formula[:20])
