"""Reading a route: one location to a line, as in `Yard wall: barrier, Hard Climb, 25 HP`."""

import re
import unicodedata

from lanthorn.dice import parse_formula
from lanthorn.language import _, joined
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.chase.obstacles import Obstacle, ObstacleKind
from lanthorn.rules.chase.track import MAX_ROUTE, Stretch
from lanthorn.rules.levels import Difficulty
from lanthorn.rules.names import standard_name
from lanthorn.rules.sheet import MAX_NAME

HOW_TO_WRITE = _("Write one location to a line, as in “Yard wall: barrier, Hard Climb, 25 HP”.")

# plain: what authors write
_KINDS: dict[ObstacleKind, str] = {
    "hazard": "hazard|danger|gefahr|peligro|险境|危险|ハザード",
    "barrier": "barrier|barrière|barriere|hindernis|barrera|障碍|バリアー?",
}
# plain: what authors write
_DIFFICULTIES: dict[Difficulty, str] = {
    "regular": "regular|ordinaire|regulär|normal|常规|普通|レギュラー",
    "hard": "hard|majeur|difficile|schwierig|difícil|困难|ハード",
    "extreme": "extreme|extrême|extremo|extrem|极难|イクストリーム",
}
_MARKER = re.compile(r"(?:[-*+•]|\d+[.)])\s+")
_HP = re.compile(r"(\d{1,4})\s*(?:hp|hit points?|pv|tp)|(?:hp|耐久力?)\s*(\d{1,4})", re.IGNORECASE)
_DAMAGE = re.compile(r"(\d*d\d+(?:\s*[+-]\s*\d+)?|\d+(?= damage))(?: damage)?", re.IGNORECASE)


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
    if kind := next((each for each, words in _KINDS.items() if re.fullmatch(words, term, re.IGNORECASE)), None):
        return obstacle.but(kind=kind)
    if hp := _HP.fullmatch(term):
        return obstacle.but(hp=int(hp[1] or hp[2]) or None)
    if damage := _DAMAGE.fullmatch(term):
        return obstacle.but(damage=parse_formula(damage[1]).text)
    if skill := standard_name(term):
        return obstacle.but(skill=skill)
    for difficulty, words in _DIFFICULTIES.items():
        rest, found = re.subn(rf"^(?:{words})\s*|\s*\(?(?:{words})\)?$", "", term, count=1, flags=re.IGNORECASE)
        if found and (not rest or standard_name(rest) or re.fullmatch("|".join(_KINDS.values()), rest, re.IGNORECASE)):
            return (_with_term(obstacle, rest) if rest else obstacle).but(difficulty=difficulty)
    fault = _("{text} means nothing in a chase’s route.", text=excerpt(term))
    raise Refusal(joined(" ", (fault, HOW_TO_WRITE)), "bad-input")
