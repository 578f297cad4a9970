"""Text as it is compared: without case, accents or width."""

import re
from unicodedata import normalize

_ACCENTS = re.compile(r"[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u064b-\u0655\u0670\u00ad\u200b-\u200f\ufe0f]")
"""With the vowel points of Hebrew and Arabic, and what does not print. The voicing marks of kana make other letters."""

_KATAKANA = {chr(code): chr(code - 0x60) for code in range(ord("ァ"), ord("ヶ") + 1)}
_LATIN = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "ħ": "h"}
_PUNCTUATION = dict.fromkeys("‘’ʼ", "'") | dict.fromkeys("“”„«»", '"') | dict.fromkeys("‐–—−", "-")
_ALIKE = _KATAKANA | _LATIN | _PUNCTUATION
_UNLIKE = re.compile(f"[{''.join(_ALIKE)}]")


def folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", normalize("NFKD", text).casefold())
    return normalize("NFC", _UNLIKE.sub(lambda match: _ALIKE[match[0]], bare))


def terms_in(query: str) -> list[str]:
    """What a text must hold, all of it: each word, and each phrase in quotation marks. The longest come first."""
    found = (" ".join((phrase or word).split()) for phrase, word in re.findall(r'"([^"]*)"|([^\s"]+)', folded(query)))
    return sorted(dict.fromkeys(filter(None, found)), key=len, reverse=True)
