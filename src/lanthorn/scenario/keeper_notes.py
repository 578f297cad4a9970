"""Finding what a label such as "GM note:" sets aside for the Keeper in running text."""

import re
from collections.abc import Iterator

from markdown_it.token import Token

from lanthorn.scenario.markdown import HIDE, SHOW
from lanthorn.scenario.vocabulary import SECRET_TITLE, is_secret

_GM = r"(?:gm|dm|kp|game ?master|referee)"
_NOTE = r"(?:only|notes?|info|information|secrets?|reminders?|tips?|advice|asides?|eyes only)"
_CJK_KEEPER = "(?:守[秘祕密]人|主持人|KP|GM|キーパー)"
_CJK_NOTE = (
    "(?:注意事项|注意|[备備]?[注註][释釋]?|提示|[笔筆][记記]|信息|資訊|[须須]知|情[报報]|[专專]用|メモ|ノート|補足)"
)
_UNMISTAKABLE = (
    rf"{_GM}(?:['’]?s)?[ -]{_NOTE}|(?-i:Keeper|KEEPER)[ -]{_NOTE}"
    rf"|notes? (?:to|for) (?:the )?(?:{_GM}|(?-i:Keeper|KEEPER))s?"
    rf"|[给給致]?{_CJK_KEEPER} ?(?:(?:的|向けの?|への|用)?{_CJK_NOTE}|向け)"
    r"|(?:notes?|infos?) (?:au |du |pour le )?mj|notas? (?:al |del |para el )?dj"
    r"|(?:hinweis|anmerkung|notiz|info|tipp)(?:e|en|s)? (?:für|an) (?:den |die )?(?:spielleit(?:er|erin|ung)|sl)"
    r"|(?:spielleiter|meister|sl)[ -]?(?:hinweis|notiz|info|information|wissen)(?:e|en|s)?"
)
_AMBIGUOUS = (
    rf"keeper(?:['’]?s['’]?)?[ -]{_NOTE}|notes? (?:to|for) (?:the )?keepers?|{SECRET_TITLE}"
    rf"|(?:to|for) the (?:{_GM}|(?-i:Keeper|KEEPER))(?:(?:['’]s eyes)? only)?|(?-i:SL)"
    rf"|[给給致]?{_CJK_KEEPER}へ?|(?:notes?|infos?|conseils?) (?:au|du|pour le) gardien(?: des arcanes)?"
    r"|(?:pour le|réservé au) (?:gardien|mj)|mj|(?:nur )?für (?:den |die )?spielleit(?:er|ung)|spielleit(?:er|ung)"
    r"|(?:notas?|información) (?:al|del|para el) guardi[aá]n|(?:s[oó]lo )?para el guardi[aá]n"
)
"""These are labels only where a sentence starts: "the lighthouse keeper's note:" is part of the story."""
_BRACKETS = dict(zip(f"(（[［【〔《〈＜{HIDE}", f")）]］】〕》〉＞{SHOW}", strict=True))
_OPENING, _CLOSING = re.escape("".join(_BRACKETS)), re.escape("".join(_BRACKETS.values()))
_LABEL = re.compile(
    rf"(?<![a-z])(?:(?P<sure>{_UNMISTAKABLE})|{_AMBIGUOUS})"
    rf"(?:\s*[:：]|(?(sure)(?: ?[–—]| -+ |\.(?= ))|(?!))|(?P<tag>(?= ?[{_CLOSING}])))"
    rf"|(?<=[{_OPENING}]){_CJK_KEEPER} ?(?=可|应|應|需|请|請|不|は|が)",  # Advice in brackets needs no colon.
    re.I,
)
_HINT = re.compile(
    "gm|dm|kp|master|referee|keeper|secret|spoiler|守[秘祕密]人|主持人|キーパー|mj|dj|gardien|guardi|spielleit|meister"
    "|sl[ :hniw-]"
)
"""In every label, and much quicker to look for."""
_BRACKET = re.compile(f"[{_OPENING}{_CLOSING}]")
_SENTENCE_START = re.compile(
    rf"(?:\A|[\n。！？；※{_OPENING}{SHOW}]|[.!?…][\"'”’»)\]]* |[。！？][」』”）]|[–—]|[☐☑])[ *_]*\Z"
)
_STOP = re.compile("[.,;:!?)]")
_LINE_LABEL = re.compile(rf"^[ (\[]*{SECRET_TITLE}\s*[:：]", re.I | re.M)


def notes_in(text: str) -> Iterator[tuple[int, int]]:
    """Where each note starts and ends. One in brackets ends with them, and any other with the text."""
    if not _HINT.search(text.lower()):
        return
    opened: list[int] = []
    done = 0
    while label := _LABEL.search(text, done):
        start = label.start()
        for bracket in _BRACKET.finditer(text, done, start):
            _follow(opened, bracket)
        done = label.end()
        bracketed = bool(opened) and start - opened[-1] < 4 and not text[opened[-1] + 1 : start].strip()
        if not _is_label(label, bracketed):
            continue
        if bracketed and (label["tag"] is not None or text[done : done + 1] == _BRACKETS[text[opened[-1]]]):
            if text[opened[-1]] == HIDE:
                continue
            start, bracketed = opened.pop(), False  # "[GM only] They lie": the brackets hold only the label.
        innermost = opened[-1] if opened else None
        done = _closing(text, done, text[innermost]) if innermost is not None else len(text)
        if bracketed:
            start, done = opened.pop(), min(done + 1, len(text))
        stray = text[max(0, start - 1) : start] == "※" or (text[start - 1 : start] == " " and _STOP.match(text, done))
        yield start - bool(stray), done


def _is_label(label: re.Match[str], bracketed: bool) -> bool:
    if label["tag"] is not None:
        return bracketed and bool(label["sure"])
    before = label.string[max(0, label.start() - 8) : label.start()]
    if label[0][
        0
    ].islower():  # "his\nsecret:" may be a sentence that a margin broke, but to hide it is the lesser harm.
        return bool(label["sure"] or bracketed or before[-1:] in ("", "\n"))
    return bool(label["sure"] or bracketed or _SENTENCE_START.search(before))


def _follow(opened: list[int], bracket: re.Match[str]) -> None:
    if bracket[0] in _BRACKETS:
        opened.append(bracket.start())
    elif opened:
        opened.pop()


def _closing(text: str, start: int, opening: str) -> int:
    """Where a bracket that is open is closed. Round ones are often typed in two widths."""
    pair = ("(（", ")）") if opening in "(（" else (opening, _BRACKETS[opening])
    depth = 1
    for bracket in _BRACKET.finditer(text, start):
        depth += (bracket[0] in pair[0]) - (bracket[0] in pair[1])
        if not depth:
            return bracket.start()
    return len(text)


def is_note_label(text: str) -> bool:
    """Whether it is a label with nothing after it, which speaks of the next block."""
    label = _LABEL.fullmatch(text.strip("【】[]《》〈〉＜＞").rstrip(":： ") + ":") if len(text) < 60 else None
    return bool(label and (label["sure"] or (text[-1] in ":：" and " " in label[0])))


def is_for_the_keeper(title: str) -> bool:
    return is_secret(title) or is_note_label(title)


def without_notes(text: str) -> str:
    kept, done = [], 0
    for start, end in notes_in(text):
        kept.append(text[done:start])
        done = end
    return " ".join("".join([*kept, text[done:]]).split())


def with_notes_marked(tokens: list[Token], opening_lines_only: bool = False) -> Iterator[Token]:
    """A paragraph's tokens, with `note_open` and `note_close` round each note."""
    texts = list(map(_searched, tokens))
    text = "".join(texts)
    if opening_lines_only:
        bounds = [found.start()] if (found := _LINE_LABEL.search(text)) else []
    else:
        bounds = [bound for note in notes_in(text) for bound in note]
    passed = at = 0
    for token, words in zip(tokens, texts, strict=True):
        cut = 0
        while passed < len(bounds) and bounds[passed] < at + len(words):
            if token.type == "text":
                yield Token("text", "", 0, content=words[cut : max(0, bounds[passed] - at)])
                cut = max(0, bounds[passed] - at)
            elif passed % 2 and bounds[passed] > at:
                break  # A link that a note ends in is all the note's.
            yield Token("note_close" if passed % 2 else "note_open", "", 0)
            passed += 1
        yield Token("text", "", 0, content=words[cut:]) if cut else token
        at += len(words)


def _searched(token: Token) -> str:
    """Code is no label, and nor is a word with a letter written as an entity, which is how to say that it is none."""
    if token.type.endswith("break"):
        return "\n"
    if token.type in ("code_inline", "image", "embed") or (token.info == "entity" and token.content.isalpha()):
        return "x"
    return token.content
