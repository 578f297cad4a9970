"""The words by which authors mark what a passage is for."""

import re
import unicodedata

from lanthorn.scenario.model import CardKind

_WORDS: dict[CardKind, tuple[str, ...]] = {
    "read-aloud": ("read-aloud", "readaloud", "read", "boxed", "boxed-text", "朗读", "朗讀", "読み上げ", "描写"),
    "scene": ("scene", "场景", "場景", "シーン"),
    "map": ("map", "地图", "地圖", "地図", "マップ"),
    "clue": ("clue", "线索", "線索", "手がかり", "手掛かり"),
    "handout": ("handout", "player-handout", "展示材料", "展示資料", "ハンドアウト"),
    "event": ("event", "事件", "イベント"),
    "ending": ("ending", "结局", "結局", "エンディング"),
}
KINDS: dict[str, CardKind] = {word: kind for kind, words in _WORDS.items() for word in words}

_LABEL_WORDS: dict[CardKind, str] = {
    "handout": r"(?:player )?hand-?out|player aid|aide de jeu|spiel(?:er)?hilfe|ayuda(?: de juego)?|ハンドアウト"
    r"|(?:文字|展示|玩家|图片|圖片|配布|プレイヤー)?(?:材料|资料|資料)",
    "clue": "clue|indice|hinweis|pista|线索|線索|手がかり|手掛かり",
    "scene": "scene|scène|szene|escena|场景|場景|シーン",
    "map": "map|carte|karte|mapa|地图|地圖|地図|マップ",
    "ending": "ending|结局|結局|エンディング",
}
_NUMBER = (
    r"\d{1,3}(?:[.-]\d{1,2}(?!\d))?(?-i:[a-zA-Z](?![a-zA-Z]))?|[①-⑳]|[一二三四五六七八九十]{1,3}"
    r"|(?<![a-z])(?-i:[IVX]{1,5}|[A-Z]\d{0,2})(?![\w'’])"
)
_CARD_LABEL = re.compile(
    rf"""(?P<bracket>[【\[〔「(（])?
    (?P<label>(?P<word>{"|".join(_LABEL_WORDS.values()).replace(" ", "[ ]")})
        (?P<number>\s?(?:[#＃№]|n[or°º]\.?)?\s?(?:{_NUMBER}))?)
    (?P<joint>(?(bracket)[】\]〕」)）]?)\s*[:：.．、\-–—－]*\s*)
    (?P<title>.*)""",
    re.I | re.X,
)
_LONGEST_LABEL = 120

_KEEPER = r"(?:gm|dm|kp|keeper)(?:['’]s)?"
SECRET_TITLE = (
    rf"(?:for the {_KEEPER}|{_KEEPER}(?:[ -](?:only|notes?|info|information|secrets?|reminders?|eyes only))?"
    r"|secrets?|spoilers?|(?:守[秘祕]人|KP|キーパー)(?:信息|資訊|笔记|筆記|情報|向け|メモ))"
)
_SECRET_TITLE = re.compile(rf"{SECRET_TITLE}\s*(?:[:：(].*)?", re.I)


def is_secret(title: str) -> bool:
    return bool(_SECRET_TITLE.fullmatch(title))


def is_disarmed(markdown: str) -> bool:
    """Whether its first letter is written as an entity, which says of what looks like a label that it is none."""
    return bool(re.match(r"[^\w&]*_*&#", markdown))


def kind_named(word: str) -> CardKind | None:
    return KINDS.get(slug(word))


def card_labelled(text: str) -> tuple[CardKind, str] | None:
    """The card that a heading or a short line announces, and its title: that of "Handout #2" is the label itself.

    A sentence that only mentions one, such as "Handout 2 is in the desk", announces nothing.
    """
    if len(text) > _LONGEST_LABEL or not (found := _CARD_LABEL.fullmatch(text.strip())):
        return None
    kind = next(kind for kind, words in _LABEL_WORDS.items() if re.fullmatch(words, found["word"], re.I))
    joint, title = found["joint"], found["title"]
    if found["bracket"] and not re.match(r"[】\]〕」)）]", joint):  # The title is in the brackets too.
        if not re.search(r"[】\]〕」)）]\Z", title):
            return None
        title = title[:-1].strip()
    if not found["number"] and not (kind_named(found["word"]) and (found["bracket"] or re.search("[:：]", joint))):
        return None  # "Hinweis:" and "资料：" head many things that are no cards.
    if title and not re.search(r"[:：\-–—－]", joint):
        set_off = joint or re.match(r"[《「『“(（]", title)
        if not set_off or title[0].islower() or re.search(r"\A[,，&]|[,，.。;；]\Z|[，。]", title):
            return None
    return kind, title or found["label"]


def kind_listed(title: str) -> CardKind | None:
    """What a heading such as "Handouts" is a list of."""
    word = slug(title)
    return KINDS.get(word[:-1]) if word.endswith("s") else None if word.isascii() else KINDS.get(word)


def slug(text: str) -> str:
    """A name with case, punctuation and underscores levelled, for ids and for matching links."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", unicodedata.normalize("NFKC", text).casefold())))[:120]
