"""The live phrases of a text as `lanthorn module check --json` lists them."""

from collections.abc import Iterable

from lanthorn.rules.levels import Difficulty
from lanthorn.scenario.behaviours import (
    Behaviour,
    LiveCheck,
    LiveDamage,
    LiveDice,
    LiveHealing,
    LiveMythos,
    LiveReward,
    LiveSanity,
)
from lanthorn.scenario.model import TextSpan
from lanthorn.value import Value


class _Item(Value, tag_field="kind"):
    pass


class CheckItem(_Item, tag="check"):
    skills: tuple[str, ...]
    difficulty: Difficulty
    bonus: int
    """Negative for penalty dice."""


class SanityItem(_Item, tag="sanity"):
    loss: str
    """Such as `0/1D4`, or `1D3` where there is no roll."""


class DamageItem(_Item, tag="damage"):
    dice: str


class RewardItem(_Item, tag="reward"):
    dice: str


class HealingItem(_Item, tag="healing"):
    dice: str


class MythosItem(_Item, tag="mythos"):
    dice: str


class DiceItem(_Item, tag="dice"):
    dice: str


LiveItem = CheckItem | SanityItem | DamageItem | RewardItem | HealingItem | MythosItem | DiceItem


def described(spans: Iterable[TextSpan]) -> list[LiveItem]:
    """In reading order. "A History or Occult roll" is two buttons, but one check of two skills."""
    items: list[LiveItem] = []
    for span in spans:
        item, last = _item(span.does), items[-1] if items else None
        if (
            isinstance(span.does, LiveCheck)
            and span.does.alternative
            and isinstance(item, CheckItem)
            and isinstance(last, CheckItem)
            and item.but(skills=last.skills) == last
        ):
            items[-1] = last.but(skills=last.skills + item.skills)
        elif item:
            items.append(item)
    return items


def _item(does: Behaviour | None) -> LiveItem | None:
    match does:
        case LiveCheck():
            return CheckItem((does.trait, does.second) if does.second else (does.trait,), does.difficulty, does.bonus)
        case LiveSanity(success, failure):
            return SanityItem(failure if success == failure else f"{success}/{failure}")
        case LiveDamage(formula):
            return DamageItem(formula)
        case LiveReward(formula):
            return RewardItem(formula)
        case LiveHealing(formula):
            return HealingItem(formula)
        case LiveMythos(formula):
            return MythosItem(formula)
        case LiveDice(formula):
            return DiceItem(formula)
    return None
