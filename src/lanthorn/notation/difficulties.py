"""The words that name a difficulty in a typed line."""

import re
from functools import cache
from typing import get_args

from lanthorn.language import translations
from lanthorn.rules.levels import Difficulty

_USUAL: dict[Difficulty, str] = {  # plain: these words are read
    "regular": "regular 普通 常规 常規 レギュラー 보통 ordinaire regulär regulaer",
    "hard": "hard 困难 困難 ハード 어려움 어려운 majeur schwierig difícil dificil",
    "extreme": "extreme 极难 極難 极限 極限 イクストリーム 극단 극단적 extrême extrem extrema extremo",
    "critical": "critical 大成功 クリティカル 대성공 critique kritisch crítico critico",
}
_FIRST_UNSPACED = "\u2e80"
"""From here on, the scripts need no space between words."""


@cache
def difficulties() -> dict[str, Difficulty]:
    """By each word in lower case: the usual ones, and those that the catalogues show."""
    levels = {level: level for level in get_args(Difficulty)}
    shown = {word.lower(): levels[name.lower()] for name, word in translations("difficulty") if name.lower() in levels}
    return shown | {word: level for level, words in _USUAL.items() for word in words.split()}


def take_difficulty(text: str) -> tuple[Difficulty | None, str]:
    """The difficulty that a text starts with, if any, and the rest."""
    match = _leading().match(text)
    level = difficulties().get(match[1].lower()) if match else None
    return (level, text[match.end() :]) if match and level else (None, text)


@cache
def _leading() -> re.Pattern[str]:
    words = sorted(difficulties(), key=len, reverse=True)
    whole = (re.escape(word) + ("(?![a-zà-ÿ])" if word[-1] < _FIRST_UNSPACED else "") for word in words)
    return re.compile(f"({'|'.join(whole)}) ?", re.I)
