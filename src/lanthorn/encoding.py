"""From the bytes of a text file, however it was saved, to its text."""

import codecs
import re
from collections import Counter

from lanthorn.language import _, joined
from lanthorn.refusal import Refusal

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_PICTURE = _("This is a picture, not plain text.")
_KINDS = {
    b"%PDF-": _("This is a PDF, not plain text."),
    b"PK\x03\x04": _("This is a Word file, a spreadsheet or another ZIP archive, not plain text."),
    b"\xd0\xcf\x11\xe0": _("This is a Word or Excel file, not plain text."),
    b"{\\rtf": _("This is a rich text (RTF) file, not plain text."),
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
    b"GIF8": _PICTURE,
}
_WIDE = ("utf-16-le", "utf-16-be")
_LEGACY = {"cp1252": "Windows-1252", "gb18030": "GBK", "cp950": "Big5", "cp932": "Shift JIS"}  # plain: names
_LOOKALIKES = ("cp1251", "euc_kr", "euc_jp")
"""Their bytes pass for Chinese or for accented letters. They are tried only so as to be refused."""
_SAMPLE = 20_000

TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]|\x1b\$")
_LINE_END = re.compile(r"\r\n?")
_FOREIGN = re.compile(r"[^\x00-\x7f]+")
_SIGNS = "[‘’“”„–—…•×±°½¼¾£€©®™«»·§¡¿†\xa0\xad]"
_ACCENTED = "[À-ÖØ-öø-ÿŒœŠšŽž]"
_IN_A_WORD = re.compile(rf"(?:{_SIGNS}|{_ACCENTED}){{1,4}}")
_BETWEEN_WORDS = re.compile(rf"{_SIGNS}{{1,4}}|{_SIGNS}?{_ACCENTED}{_SIGNS}?")
_RUSSIAN = re.compile(r"[А-Я]?[а-яё]{3,}")
_MARK = re.compile(r"[\u3000-\u303f\u30fb\uff01-\uff5e‘’“”—…×]")
_KANA = re.compile(r"[\u3040-\u30ff]")
# The first level of each national character set holds its everyday characters.
_EVERYDAY = {
    "gb18030": ("gb2312", b"\xb0", b"\xd8"),
    "cp950": ("big5", b"\xa4", b"\xc7"),
    "cp932": ("shift_jis", b"\x88\x9f", b"\x98\x73"),
    "euc_jp": ("euc_jp", b"\xb0", b"\xd0"),
    "euc_kr": ("euc_kr", b"\xb0", b"\xc9"),
}
_FREQUENT = frozenset(
    "的一是不了在人有我他这這个個们們中来來上大为為和国國地到以说說时時要就出会會可也你对對生能而子那得于着下自之年"
    "过過发發后後作里用道行所然家事成方多经經法学學如都同现現当當起看定天分还還进進好小部其些主理心本前开開但因只日"
    "力量敏捷意志体體质質外貌教育型智幸运運侦偵查聆听聽闪閃避斗鬥技调調员員目星回正気度図書館"
    "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周林山田藤川村木井佐太郎"
    "이다는의에을를가한하고지서로기사은도리자대어아인수시정나그있김박동"
)


def decode(data: bytes) -> str:
    """The text of a file, with no byte-order mark and with every line ended by `\\n`. Refuses what is not text."""
    return decode_with_guess(data)[0]


def decode_with_guess(data: bytes) -> tuple[str, str | None]:
    """As `decode`, with the name of the legacy encoding that the text was taken to be in, if any."""
    for signature, kind in _KINDS.items():
        if data.startswith(signature):
            raise Refusal(joined(" ", (kind, _("Copy the text out of it, or save it as text."))), "not-text")
    text, encoding = _decoded(data)
    text = TERMINAL_COLOUR.sub("", text)
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        code = f"{ord(control[0][0]):#04x}"
        reason = _("This is not text: line {line} has the control character {code}.", line=line, code=code)
        raise Refusal(reason, "not-text")
    return _LINE_END.sub("\n", text.replace("\ufeff", "").removesuffix("\x1a")), _LEGACY.get(encoding)


def _decoded(data: bytes) -> tuple[str, str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return _strictly(data, encoding), encoding
    lenient = data.decode("utf-8", "ignore")
    faults = len(data) - len(lenient.encode())
    # In UTF-16 spaces, digits and line ends have a zero byte. A few in good UTF-8 are strays.
    if data.count(0) > (0 if faults else len(data) // 20):
        return _likeliest(data, _WIDE)
    if faults * 4 <= len(lenient) - len(lenient.encode("ascii", "ignore")):
        return _strictly(data, "utf-8"), "utf-8"
    return _likeliest(data, (*_LEGACY, *_LOOKALIKES))


def _strictly(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as fault:
        line = data[: fault.start].decode(encoding, "ignore").count("\n") + 1
        message = _(
            "This {encoding} text is damaged or cut short at line {line}. Save it again as UTF-8.",
            encoding=encoding.upper(),
            line=line,
        )
        raise Refusal(message, "not-text") from None


def _likeliest(data: bytes, encodings: tuple[str, ...]) -> tuple[str, str]:
    """Most bytes are valid in several encodings, so choose the reading that looks most like writing."""
    readings = []
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        readings.append((_wide_score(text) if encoding in _WIDE else _legacy_score(text, encoding), text, encoding))
    score, text, encoding = max(readings, key=lambda reading: reading[0], default=(0.0, "", ""))
    if score < 0.5 or encoding in _LOOKALIKES:
        raise _not_text()
    return text, encoding


def _wide_score(text: str) -> float:
    counts = Counter(text[:_SAMPLE])

    def weight(letter: str) -> float:
        return 1.5 if letter < "\u0530" else max(_familiarity(letter, encoding) for encoding in _EVERYDAY)

    return sum(count * weight(letter) for letter, count in counts.items()) / counts.total()


def _legacy_score(text: str, encoding: str) -> float:
    """How familiar the characters beyond ASCII are, on average."""
    score, seen = 0.0, 0
    for run in _FOREIGN.finditer(text):
        seen += len(run[0])
        before, after = text[run.start() - 1 : run.start()].isalpha(), text[run.end() : run.end() + 1].isalpha()
        if encoding == "cp1252":
            western = _IN_A_WORD if before or after else _BETWEEN_WORDS
            score += len(run[0]) * 1.1 if western.fullmatch(run[0]) else 0
        elif encoding == "cp1251":
            score += len(run[0]) * 2 if _RUSSIAN.fullmatch(run[0]) else 0
        elif len(run[0]) > 1 or not before:
            # One ideograph hanging on a Latin word is an accent or an apostrophe, misread.
            score += sum(_familiarity(letter, encoding) for letter in run[0][:_SAMPLE])
        if seen >= _SAMPLE:
            break
    # A short Chinese name may happen to spell something in a lookalike, which must therefore win by a margin.
    return (score - (2 if encoding in _LOOKALIKES else 0)) / min(seen, _SAMPLE) if seen else 0


def _familiarity(letter: str, encoding: str) -> float:
    if _MARK.match(letter):
        return 1.2
    if _KANA.match(letter):
        return 1.8 if encoding in ("cp932", "euc_jp") else 0.6
    charset, low, high = _EVERYDAY[encoding]
    if not low <= letter.encode(charset, "ignore") < high:
        return 0.3 if letter.encode(charset, "ignore") else 0
    return 2 if letter in _FREQUENT else 1


def _not_text() -> Refusal:
    return Refusal(
        _("This is not text in UTF-8, UTF-16, Windows-1252, GBK, Big5 or Shift JIS. If it is text, save it as UTF-8."),
        "not-text",
    )
