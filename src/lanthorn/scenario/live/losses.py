"""Dice in prose: Sanity losses, damage, and any others."""

import re
from collections.abc import Iterator

from lanthorn.dice import parse_formula
from lanthorn.scenario.behaviours import LiveDamage, LiveDice, LiveSanity
from lanthorn.scenario.live.phrase import Phrase, formula

_REACH = 48
"""How far from the dice a word may stand and still speak of them."""
_MAX_FIXED_LOSS = 20
"""Beyond this, "SAN 45/99" is a score and its maximum."""

_DIGIT = re.compile(r"\d")
_POOL = r"\d{0,3}[dDｄＤ]\d{1,3}"
_AMOUNT = rf"(?:{_POOL}(?: ?[+＋−-] ?(?:{_POOL}|\d{{1,3}}(?![\d/])|DB|db)){{0,5}}|\d{{1,3}})"
_AMOUNTS = re.compile(rf"(?=[\ddDｄＤ])(?<![A-Za-z\d/]){_AMOUNT}(?: ?[/／] ?{_AMOUNT}){{0,3}}(?![A-Za-z\d%])")

_SANITY = r"(?:(?<![a-z])(?:sanity|sanc?|sc)(?![a-z])|正気度|理智|SAN[值値])"
_SANITY_WORD = (
    r"(?:rolls?|checks?|tests?|loss(?:es)?|cost|points?|of|for|is|喪失|损失|检定|ロール|チェック|判定|[值値])"
)
_SANITY_BEFORE = re.compile(rf"{_SANITY}(?:[\s:：,(（\[]*{_SANITY_WORD}){{0,3}}[\s:：,(（\[=—–-]*\Z", re.I)
_SANITY_AFTER = re.compile(rf"\s*(?:points? of |点|ポイント)?の?{_SANITY}(?: (?:points?|loss)\b)?", re.I)
_LOSING = re.compile(
    r"(?:\b(?:los(?:e|es|ing)|costs?|costing|loss of)(?: (?:an?other|a further))?|失去|损失)\s*\Z", re.I
)
_LOSS = re.compile("loss|cost|喪失|损失", re.I)
_CLOSING = re.compile(r"(?: loss)?[)）\]]")

_DAMAGE_BEFORE = re.compile(r"(?:\bdamage(?: of)?|\bdmg|伤害|ダメージ)[\s:：]*\Z", re.I)
_DAMAGE_AFTER = re.compile(
    r"\s*(?:(?:hit )?points? of |HP (?:of )?)?(?:(?:fire|falling|cold|acid|crushing|poison|burn) )?damage\b(?! bonus)"
    r"|\s*(?:点|ポイント)?[の的]?(?:伤害|ダメージ)",
    re.I,
)
_HIT_POINTS = re.compile(r"\s*(?:hit points?|HP)\b", re.I)
_BONUS_BEFORE = re.compile(r"(?:\bDB|bonus|ボーナス|加值)[\s:：]*[+＋−-]?\Z", re.I)


def find_dice(text: str) -> Iterator[Phrase]:
    if not _DIGIT.search(text):
        return
    for found in _AMOUNTS.finditer(text):
        amounts = [formula(part) for part in re.split("[/／]", found[0])]
        if all(amounts) and len(amounts) <= 2:
            start, end = found.span()
            phrase = _pair(text, start, end, *amounts) if len(amounts) == 2 else _single(text, start, end, amounts[0])
            if phrase:
                yield phrase


def _pair(text: str, start: int, end: int, success: str, failure: str) -> Phrase | None:
    if failure.isdigit() and int(failure) > _MAX_FIXED_LOSS:
        return None
    loss = LiveSanity(success, failure)
    if cue := _before(_SANITY_BEFORE, text, start):
        closing = _CLOSING.match(text, end) if re.search(r"[(（\[]", cue[0]) else None
        return Phrase(cue.start(), closing.end() if closing else end, loss)
    if cue := _SANITY_AFTER.match(text, end):
        return Phrase(start, cue.end(), loss)
    harm = _before(_DAMAGE_BEFORE, text, start) or _DAMAGE_AFTER.match(text, end)
    rising = parse_formula(success).maximum <= parse_formula(failure).maximum
    return Phrase(start, end, loss) if rising and not harm and not failure.isdigit() else None


def _single(text: str, start: int, end: int, amount: str) -> Phrase | None:
    if cue := _DAMAGE_AFTER.match(text, end):
        return Phrase(start, cue.end(), LiveDamage(amount))
    if (cue := _SANITY_AFTER.match(text, end)) and _before(_LOSING, text, start):
        return Phrase(start, cue.end(), LiveSanity(amount, amount))
    if (cue := _HIT_POINTS.match(text, end)) and _before(_LOSING, text, start):
        return Phrase(start, cue.end(), LiveDamage(amount))
    if amount.isdigit() or _before(_BONUS_BEFORE, text, start):
        return None
    if cue := _before(_DAMAGE_BEFORE, text, start):
        return Phrase(cue.start(), end, LiveDamage(amount))
    if (cue := _before(_SANITY_BEFORE, text, start)) and _LOSS.search(cue[0]):
        return Phrase(cue.start(), end, LiveSanity(amount, amount))
    return Phrase(start, end, LiveDice(amount))


def _before(cue: re.Pattern[str], text: str, start: int) -> re.Match[str] | None:
    return cue.search(text, max(0, start - _REACH), start)
