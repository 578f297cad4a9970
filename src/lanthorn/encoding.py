"""From the bytes of a text file, however it was saved, to its text."""

import codecs
import re
from collections import Counter

from lanthorn.refusal import Refusal

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_KINDS = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a Word file, a spreadsheet or another ZIP archive",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
    b"{\\rtf": "a rich text (RTF) file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
}
_WIDE = ("utf-16-le", "utf-16-be")
_LEGACY = ("cp1252", "gb18030", "cp950", "cp932")
_SAMPLE = 20_000

TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_LINE_END = re.compile(r"\r\n?")
_FOREIGN = re.compile(r"[^\x00-\x7f]+")
_WESTERN = re.compile(r"[À-ÖØ-öø-ÿŒœŠšŽž‘’“”„–—…•×°½¼¾£€©®™«»·§¡¿†\xa0\xad]{1,4}")
_KANA_OR_MARK = re.compile(r"[\u3000-\u30ff\uff01-\uff5e‘’“”—…×]")
# The first level of each national character set holds its everyday characters.
_EVERYDAY = (("gb2312", b"\xb0", b"\xd8"), ("big5", b"\xa4", b"\xc7"), ("shift_jis", b"\x88\x9f", b"\x98\x73"))
_FREQUENT = frozenset(
    "的一是不了在人有我他这這个個们們中来來上大为為和国國地到以说說时時要就出会會可也你对對生能而子那得于着下自之年"
    "过過发發后後作里用道行所然家事成方多经經法学學如都同现現当當起看定天分还還进進好小部其些主理心本前开開但因只日"
    "力量敏捷意志体體质質外貌教育型智幸运運侦偵查聆听聽闪閃避斗鬥技调調员員目星回正気度図書館"
)


def decode(data: bytes) -> str:
    """The text of a file, with no byte-order mark and with every line ended by `\\n`. Refuses what is not text."""
    for signature, kind in _KINDS.items():
        if data.startswith(signature):
            raise Refusal(f"This is {kind}, not plain text. Copy the text out of it, or save it as text.", "not-text")
    text = TERMINAL_COLOUR.sub("", _decoded(data))
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise Refusal(f"This is not text: line {line} has the control character {ord(control[0]):#04x}.", "not-text")
    return _LINE_END.sub("\n", text.replace("\ufeff", "").removesuffix("\x1a"))


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return _strictly(data, encoding)
    lenient = data.decode("utf-8", "ignore")
    faults = len(data) - len(lenient.encode())
    # In UTF-16 spaces, digits and line ends have a zero byte. A few in good UTF-8 are strays.
    if data.count(0) > (0 if faults else len(data) // 20):
        return _likeliest(data, _WIDE)
    if faults * 4 <= len(lenient) - len(lenient.encode("ascii", "ignore")):
        return _strictly(data, "utf-8")
    return _likeliest(data, _LEGACY)


def _strictly(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as fault:
        line = data[: fault.start].decode(encoding, "ignore").count("\n") + 1
        message = f"This {encoding.upper()} text is damaged or cut short at line {line}. Save it again as UTF-8."
        raise Refusal(message, "not-text") from None


def _likeliest(data: bytes, encodings: tuple[str, ...]) -> str:
    """Most bytes are valid in several encodings, so choose the reading that looks most like writing."""
    readings = []
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        readings.append((_wide_score(text) if encoding in _WIDE else _legacy_score(text, encoding), text))
    score, text = max(readings, key=lambda reading: reading[0], default=(0.0, ""))
    if score < 0.5:
        raise _not_text()
    return text


def _wide_score(text: str) -> float:
    counts = Counter(text[:_SAMPLE])
    weights = (count * (1.5 if letter < "\u0530" else _familiarity(letter)) for letter, count in counts.items())
    return sum(weights) / counts.total()


def _legacy_score(text: str, encoding: str) -> float:
    """How familiar the characters beyond ASCII are, on average."""
    score, seen = 0.0, 0
    for run in _FOREIGN.finditer(text):
        seen += len(run[0])
        if encoding == "cp1252":
            score += len(run[0]) * 1.1 if _WESTERN.fullmatch(run[0]) else 0
        elif len(run[0]) > 1 or not text[run.start() - 1 : run.start()].isalpha():
            # One ideograph hanging on a Latin word is an accent or an apostrophe, misread.
            score += sum(map(_familiarity, run[0][:_SAMPLE]))
        if seen >= _SAMPLE:
            break
    return score / min(seen, _SAMPLE) if seen else 0


def _familiarity(letter: str) -> float:
    if letter in _FREQUENT:
        return 2
    if _KANA_OR_MARK.match(letter):
        return 1.2
    return float(any(low <= letter.encode(charset, "ignore") < high for charset, low, high in _EVERYDAY))


def _not_text() -> Refusal:
    return Refusal(
        "This is not text in UTF-8, UTF-16, Windows-1252, GBK, Big5 or Shift JIS. If it is text, save it as UTF-8.",
        "not-text",
    )
