"""A chase's route: one location to a line, as in `Yard wall: barrier, Hard Climb, 25 HP`."""

import re
import unicodedata
from functools import cache

from lanthorn.dice import parse_formula
from lanthorn.language import _, joined, translations
from lanthorn.notation.difficulties import take_difficulty
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.chase.obstacles import Obstacle, ObstacleKind
from lanthorn.rules.chase.track import MAX_ROUTE, Stretch
from lanthorn.rules.names import standard_name
from lanthorn.rules.sheet import MAX_NAME
from lanthorn.scenario.model import Blocks, ListBlock
from lanthorn.scenario.passages import said
from lanthorn.scenario.spans import ReadingPosition
from lanthorn.scenario.vocabulary import slug

HOW_TO_WRITE = _("Write one location to a line, as in “Yard wall: barrier, Hard Climb, 25 HP”.")

_CALLOUTS = ("chase", "追逐", "チェイス")
_USUAL_KINDS: dict[str, ObstacleKind] = {"hazard": "hazard", "barrier": "barrier"}
_MARKER = re.compile(r"(?:[-*+•]|\d+[.)])\s+")
_HP = re.compile(r"(\d{1,4})\s*(?:hp|hit points?|pv|tp)|(?:hp|耐久力?)\s*(\d{1,4})", re.IGNORECASE)
_DAMAGE = re.compile(r"(\d*[dw]\d+(?:\s*[+-]\s*\d+)?|\d+(?= damage))(?: damage)?", re.IGNORECASE)


def is_chase(callout: str) -> bool:
    return slug(callout) in _CALLOUTS


def route_in(blocks: Blocks, place: ReadingPosition) -> str:
    """The items of a callout's lists, less the Keeper's notes. Its prose is no part of the route."""
    items = (item for block in blocks if isinstance(block, ListBlock) for item in block.items)
    route = "\n".join(" ".join(said(item[:1]).split()) for item in items)
    try:
        read_route(route)
    except Refusal as refusal:
        place.warn(str(refusal))
    return route


def read_route(text: str) -> tuple[Stretch, ...]:
    lines = [line for each in text.splitlines() if (line := " ".join(each.split()))]
    if len(lines) > MAX_ROUTE:
        raise Refusal(_("A route has {limit} locations at most.", limit=MAX_ROUTE), "too-large")
    return tuple(map(_stretch, lines))


def _stretch(line: str) -> Stretch:
    marker = _MARKER.match(line)
    name, *tail = re.split("[:：]", line[marker.end() if marker else 0 :], maxsplit=1)
    name, written = name.strip()[:MAX_NAME], unicodedata.normalize("NFKC", "".join(tail))
    terms = [term for each in re.split("[,;、]", written) if (term := each.strip(" .。"))]
    if not terms:
        return Stretch(name)
    obstacle = Obstacle(name)
    for term in terms:
        obstacle = _with_term(obstacle, term)
    return Stretch(obstacle=obstacle.but(kind="barrier") if obstacle.hp else obstacle)


def _with_term(obstacle: Obstacle, term: str) -> Obstacle:
    if kind := _kinds().get(term.casefold()):
        return obstacle.but(kind=kind)
    if hp := _HP.fullmatch(term):
        return obstacle.but(hp=int(hp[1] or hp[2]) or None)
    if damage := _DAMAGE.fullmatch(term):
        return obstacle.but(damage=parse_formula(damage[1]).text)
    if skill := standard_name(term):
        return obstacle.but(skill=skill)
    difficulty, rest = take_difficulty(term)
    if difficulty and (not rest or standard_name(rest) or rest.casefold() in _kinds()):
        return (_with_term(obstacle, rest) if rest else obstacle).but(difficulty=difficulty)
    fault = _("{text} means nothing in a chase’s route.", text=excerpt(term))
    raise Refusal(joined(" ", (fault, HOW_TO_WRITE)), "bad-input")


@cache
def _kinds() -> dict[str, ObstacleKind]:
    shown = ((name.casefold(), word.casefold()) for name, word in translations("in a chase"))  # plain: a context
    return {word: _USUAL_KINDS[name] for name, word in shown if name in _USUAL_KINDS} | _USUAL_KINDS
