"""Sending each seat the marks of the turn, round and so on, by which `table/moments.py` knows a late command."""

from functools import lru_cache
from typing import Any

from lanthorn.table import Character, Command, Feature, Moment, Record, RuleSet, Seat, Table, TableInfo, View
from lanthorn.table.feature import player_or_onlooker
from lanthorn.table.moments import Marks
from lanthorn.value import Value


class MomentsView(Value):
    marks: Marks


@lru_cache(maxsize=256)
def _moments_of(rules: RuleSet) -> list[Moment[Any]]:
    moments = {moment for kind in rules.accepts if issubclass(kind, Command) for moment in kind.aimed_at}
    return sorted(moments, key=lambda each: each.name)


def _show(table: Table, record: Record, seat: Seat) -> MomentsView | None:
    if seat.is_watching:
        return None
    moments = (each for each in _moments_of(table.rules) if each.kind is type(record))
    marks = {each.name: mark for each in moments if (mark := each.mark(table, record, seat))}
    return MomentsView(marks) if marks else None


class Aiming(Feature):
    views = (View("moments", TableInfo, _show), View("moments", Character, _show, seen_as=player_or_onlooker))
