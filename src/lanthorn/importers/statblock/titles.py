"""Whose numbers these are: finding a name among the words that come before a stat block."""

import re
from dataclasses import dataclass, field, replace

from lanthorn.importers.statblock.patterns import FURNITURE, any_of
from lanthorn.importers.statblock.skill_names import PARTICLES, after_prose, blanked
from lanthorn.importers.statblock.tidying import HEADING

_LOOK_BACK = 4_000
_MOST_WORDS = 7
# A line, or a sentence where a PDF gave no lines. The full stop of a title or an initial ends neither.
_PHRASE = re.compile(
    r"(?>(?:\b(?:Dr|Mr|Mrs|Ms|St|Prof|Rev|Sgt|Lt|Capt|Col|Gen|Maj|Det|Insp|Fr|Jr|Sr|Mme|No|char|[A-Z])\."
    r"|[^.。\n]|\.(?![\"”]?(?:\s|\Z)))+)(?:[.。][\"”]?)?",
    re.IGNORECASE,
)
_AGE = re.compile(
    rf"(?:\baged?|{any_of('年龄', '年齢')})[: ]{{0,2}}([0-9]{{1,4}})|([0-9]{{1,4}}) ?(?:[歳岁歲才]|years old)"
    r"|(?<=, )([0-9]{1,3})(?=,|$)",
    re.IGNORECASE,
)
_NAMED = re.compile(r"(?:name|名前|姓名|名字) ?: ?", re.IGNORECASE)
_LABEL = re.compile(r"^(?:(?:Occupation|[職职][業业]): ?|[男女]性?(?:[ ,、]+|$))+", re.IGNORECASE)
_CHAPTER = re.compile(r"(?:MONSTERS|NPCS|CREATURES|CHARACTERS)(?: AND (?:MONSTERS|NPCS))? (?=[A-Z][a-z])")
_NUMBERING = re.compile(r"\A[0-9一二三四五六七八九十]{1,2}[.、)] ?(?=[^\W0-9])")
_AFTER_NAME = re.compile(
    rf"[,、|]| - |(?<=\))-|(?<=[^\x00-\u2e7f]) ?--|(?<=.)(?:\ba\.?k\.?a\b|{any_of('别名', '又名', '化名')})"
)
_REMARK = re.compile(r"\((?:[a-z0-9]|[^()]*,)|(?<=[^\x00-\u2e7f]) ?\((?:[^() ]+ ){4}")
_CLAUSE = re.compile(r"(?:[\u3040-\u9fff][^\u3040-\u9fff]{0,3}){16}|[\u4e00-\u9fff][是了][^·・]{3}")
"""Chinese has no capitals to tell a name by. This is too long for one, or has a verb."""
_SCORES = re.compile(r"[^\W0-9]:? [0-9]{2,3}\b")
"""Two of these are characteristics under labels that we do not know, and no name."""
_FORM = re.compile(r"\(?\b(\w{1,20} Form)\)?:?\W{0,4}\Z", re.IGNORECASE)
_COLUMN_NUMBER = re.compile(r"#?(?:[0-9]{1,2}|[A-Z]|One|Two|Three|Four|Five|Six|Seven|Eight)")
_COLUMNS_AND_ROLLS = re.compile(r"\bchar\.? ((?:\w+ )+?)roll ?s?(?: \([^()]*\))?\Z", re.IGNORECASE)


@dataclass
class StatBlockTitle:
    start: int
    end: int
    name: str = ""
    age: str = ""
    description: str = ""
    prominent: bool = False
    """Whether it is a heading, is in capitals or gives an age."""


@dataclass
class StatBlockHead:
    """What stands directly above the numbers."""

    start: int
    form: str = ""
    columns: list[str] = field(default_factory=list)
    kinds: bool = False
    """Whether the columns are kinds of one creature, such as young and adult."""

    def column_name(self, title: str, column: int) -> str:
        """`Thugs 2` for a numbered column, and its own name for a named one."""
        label = self.columns[column]
        return f"{title} {label.lstrip('#')}" if self.kinds or _COLUMN_NUMBER.fullmatch(label) else label


def head_before(text: str, earliest: int, end: int, columns: int) -> StatBlockHead:
    start = max(earliest, end - 400)
    words = text[start:end].rstrip("|\n ")
    if columns > 1 and (heads := _COLUMNS_AND_ROLLS.search(words)) and len(heads[1].split()) == columns:
        return StatBlockHead(start + heads.start(), columns=heads[1].split(), kinds=True)
    words = FURNITURE.sub("", words).rstrip(f"|\n ({HEADING}")
    if columns > 1:
        labels, at = _column_labels(words, columns)
        return StatBlockHead(start + at, columns=labels)
    form = _FORM.search(words)
    return StatBlockHead(start + form.start(), form[1]) if form else StatBlockHead(start + len(words))


def title_before(text: str, earliest: int, end: int) -> StatBlockTitle | None:
    """The nearest phrase that reads as a name. One with an age beats a nearer one, unless that is a heading."""
    start = max(earliest, end - _LOOK_BACK)
    best = None
    for phrase in reversed(list(_PHRASE.finditer(text, start, end))):
        title = _title(text, phrase, end)
        if title and title.age:
            return title
        if title and best and best.name[0].islower() and not text[title.end : best.start].strip():
            return replace(title, end=best.end, description=title.description or best.name)  # A name and its epithet.
        best = best or title
        if title and phrase[0].startswith(HEADING):
            break
    return best


def _title(text: str, phrase: re.Match[str], end: int) -> StatBlockTitle | None:
    words = _NUMBERING.sub("", phrase[0].strip(f"| {HEADING}"))
    prefix = _NAMED.match(words) or _CHAPTER.match(words)
    words = FURNITURE.sub("", words[prefix.end() if prefix else 0 :]).rstrip("(: ")
    age = _AGE.search(words)
    name, description = _name_and_description(_AGE.sub(",", words, count=1))
    prose = after_prose(name) if age and not phrase[0].startswith(HEADING) else 0
    name = name[prose:]
    if not re.search(r"[^\W0-9]", name) or len(name.split()) > _MOST_WORDS or len(name) > 60:
        return None
    if len(_SCORES.findall(name)) > 1:
        return None
    headed = phrase[0].startswith(HEADING) or bool(prefix)
    if _CLAUSE.search(name) and not headed:
        return None
    capitalised = all(word in PARTICLES or not word[0].islower() for word in name.split()) and not name[0].islower()
    opening = phrase.start() == 0 and " " in name and bool(description)
    aged = ", age " in words.casefold()  # plain: the source's words
    prominent = headed or aged or (capitalised and (bool(age) or name.isupper() or opening))
    if (not prominent and not _stands_alone(text, phrase, end, capitalised)) or (":" in name and not headed):
        return None
    years = next(filter(None, age.groups())) if age else ""
    return StatBlockTitle(phrase.start() + prose, phrase.end(), name, years, description, prominent)


def _name_and_description(words: str) -> tuple[str, str]:
    """They part at a comma, a dash or an alias, or at a bracket that holds more than a second name."""
    marks = (_AFTER_NAME.search(blanked(words)), _REMARK.search(words))
    cut = min((mark.start() for mark in marks if mark), default=len(words))
    name = words[:cut].strip(" .。")
    description = _LABEL.sub("", words[cut:].strip(' ,、.。|-"”'))
    if description.startswith("(") and description.endswith(")"):
        description = description[1:-1].strip(" ,")
    return name.strip('"“') if len(re.findall('["“”]', name)) == 1 else name, description


def _stands_alone(text: str, phrase: re.Match[str], end: int, capitalised: bool) -> bool:
    """Whether a phrase is no part of a sentence."""
    before = text[max(0, phrase.start() - 2) : phrase.start()]
    runs_on = text[phrase.end() : min(end, phrase.end() + 2)].lstrip("\n")[:1].islower()
    carried = phrase[0][0].islower() and len(before) == 2 and before != "\n\n"
    sentence = phrase[0].endswith((".", "。")) and (len(phrase[0].split()) > 4 or not capitalised or "。" in phrase[0])
    only = phrase.start() == 0 or (before == "\n\n" and phrase.end() >= end)
    return not (runs_on or carried or sentence) and (capitalised or only)


def _column_labels(words: str, count: int) -> tuple[list[str], int]:
    """A table's column heads and where they start. Without any, the columns are numbered."""
    above, _, line = words.rpartition("\n")
    at = len(words) - len(line)
    cells = [cell.strip() for cell in line.strip("| ").split("|")]
    if count <= len(cells) <= count + 1:
        return cells[-count:], at
    parts = list(re.finditer(r"\S+", line))
    labels = [part[0] for part in parts]
    if len(labels) >= count and all(map(_COLUMN_NUMBER.fullmatch, labels[-count:])):
        return labels[-count:], at + parts[-count].start()
    if labels and not re.search("[,:.]", line) and (above.strip() or not line.isupper()):
        size, spare = divmod(len(labels), count)
        if size in (1, 2) and not spare and not any(label.islower() for label in labels):
            return [" ".join(labels[first : first + size]) for first in range(0, len(labels), size)], at
    if len(labels) > count and labels[-count - 1].isupper() and all(map(str.istitle, labels[-count:])):
        return labels[-count:], at + parts[-count].start()
    return [str(number + 1) for number in range(count)], len(words)
