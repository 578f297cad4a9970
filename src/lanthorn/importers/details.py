"""The written details of a person, such as `Occupation: Clerk`, under the labels that sheets and cards give them."""

# plain file: these words are read, and the headings are terms.

import re
import unicodedata

from lanthorn.importers.numbers import is_nothing
from lanthorn.rules.names import folded, standard_name
from lanthorn.rules.sheet import MAX_NAME, Condition, Era, Sheet
from lanthorn.rules.skills import OWN_LANGUAGE

NATIVE_LANGUAGE = "Native language"

_LABELS = {
    "Name": "name, 姓名, 名字, 名前, nom, nombre",
    "Age": "age, 年龄, 年齡, 年齢, âge, alter, edad, 나이",
    "Occupation": "occupation, 职业, 職業, profession, beruf, profesión, ocupación",
    "Pronouns": "pronouns",
    "Residence": "residence, 住地, 居住地, 现居地, 住所, résidence, wohnort, residencia",
    "Birthplace": "birthplace, 出身, 出身地, 出生地, 故乡, 故鄉, geburtsort",
    "Era": "era, 时代, 時代, 年代",
    "Gender": "gender, sex, 性别, 性別, sexe, geschlecht, sexo",
    "Player": "player, pl, 玩家",
    "Health": "身体状态, 身體狀態",
    "State of mind": "精神状态, 精神狀態",
}
_KINDS = {label: kind for kind, labels in _LABELS.items() for label in labels.split(", ")}
_ON_THE_SHEET = ("Name", "Occupation", "Pronouns", "Residence", "Birthplace")
_YEARS = re.compile(r"([0-9]{1,6})(?:years?(?:old)?|[歳岁歲才]|ans|jahre|años)?")
_ERAS: dict[str, Era] = {
    **dict.fromkeys(("modern", "现代", "現代"), "modern"),
    **dict.fromkeys(("1920s", "1920", "1920年代"), "1920s"),
}
_WELL = ("健康", "正常", "清醒")
_STATES: dict[str, Condition] = {
    "重伤": "major wound",
    "昏迷": "unconscious",
    "濒死": "dying",
    "死亡": "dead",
    "临时疯狂": "temporary insanity",
    "临时性疯狂": "temporary insanity",
    "不定性疯狂": "indefinite insanity",
    "永久疯狂": "permanent insanity",
    "永久性疯狂": "permanent insanity",
}

LABEL = "(?<![a-z])(?:{})".format("|".join(sorted(_KINDS, key=len, reverse=True)))
"""A pattern, to be matched in either case."""


def kind_of_detail(label: str) -> str | None:
    """`Occupation` for `职业`."""
    return _KINDS.get(folded(label).rstrip(":"))


def native_language(skill: str) -> str:
    """The German of `Language (Own: German)`, `Own Language (German)` or `母语:德语`."""
    speciality = re.split(r"[(:\[]", unicodedata.normalize("NFKC", skill), maxsplit=1)[1:]
    name = re.sub(r"(?i)^\W*(?:(?:own|native)\b\W*)?|[\s)\]]+$", "", "".join(speciality)[:MAX_NAME])
    return "" if standard_name(name) == OWN_LANGUAGE else name


def with_detail(sheet: Sheet, kind: str, written: str) -> Sheet:
    """Whatever has no box of its own, or does not fit it, goes into the backstory under its kind."""
    written, word = written.strip(), folded(written)
    if is_nothing(written):
        return sheet
    if kind in _ON_THE_SHEET and getattr(sheet, kind.lower()) in ("", written):
        return sheet.but(**{kind.lower(): written})
    if kind == "Age" and (years := _YEARS.fullmatch(word)) and sheet.age in (None, int(years[1])):
        return sheet.but(age=int(years[1]))
    if kind == "Era" and word in _ERAS:
        return sheet.but(era=_ERAS[word])
    if kind in ("Health", "State of mind") and word in (*_WELL, *_STATES):
        return sheet.with_conditions(_STATES[word]) if word in _STATES else sheet
    return sheet.with_backstory(kind, written)
