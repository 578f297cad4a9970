"""The words by which authors mark what a passage is for."""

import re
import unicodedata

from lanthorn.scenario.model import CardKind

_WORDS: dict[CardKind, tuple[str, ...]] = {
    "read-aloud": ("read-aloud", "readaloud", "read", "boxed", "boxed-text", "朗读", "読み上げ", "描写"),
    "scene": ("scene", "场景", "シーン"),
    "map": ("map", "地图", "地図", "マップ"),
    "clue": ("clue", "线索", "手がかり", "手掛かり"),
    "handout": ("handout", "player-handout", "展示材料", "ハンドアウト"),
    "event": ("event", "事件", "イベント"),
    "ending": ("ending", "结局", "エンディング"),
}
KINDS: dict[str, CardKind] = {word: kind for kind, words in _WORDS.items() for word in words}

_KEEPER = r"(?:gm|dm|kp|keeper)(?:['’]s)?"
_SECRET = (
    rf"(?:for the {_KEEPER}|{_KEEPER}(?:[ -](?:only|notes?|info|information|secrets?|reminders?|eyes only))?"
    r"|secrets?|spoilers?|(?:守秘人|KP|キーパー)(?:信息|笔记|情報|向け|メモ))"
)
_SECRET_TITLE = re.compile(rf"{_SECRET}\s*(?:[:：(].*)?", re.I)
SECRET_LABEL = re.compile(rf"[*_(\[]*{_SECRET}[*_]*\s*[:：]", re.I)
"""Opens a paragraph or a line that is for the Keeper alone."""


def is_secret(title: str) -> bool:
    return bool(_SECRET_TITLE.fullmatch(title))


def kind_named(word: str) -> CardKind | None:
    return KINDS.get(slug(word))


def kind_listed(title: str) -> CardKind | None:
    """What a heading such as "Handouts" is a list of."""
    word = slug(title)
    return KINDS.get(word[:-1]) if word.endswith("s") else None if word.isascii() else KINDS.get(word)


def slug(text: str) -> str:
    """A name with case, punctuation and underscores levelled, for ids and for matching links."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", unicodedata.normalize("NFKC", text).casefold())))[:120]
