"""The text of a printed sheet, where a skill reads `Spot Hidden (25%) 75 37 15`: its base, value, half and fifth."""

# plain file: these words are read, and never shown.

import re

from lanthorn.importers.statblock.patterns import CHARACTERISTIC, LABEL, TICK

_BASE = r"\((?i:[0-9]{1,2} ?%|EDU|(?:half |1[/⁄]2 ?)DEX|DEX ?/ ?2)\)"
_GAP = r"(?: ?/ ?|[ |]{1,3})"
_LEVELS = rf"(?P<value>[0-9]{{1,3}})%?{_GAP}(?P<half>[0-9]{{1,3}}){_GAP}(?P<fifth>[0-9]{{1,2}})(?![0-9%/]|D[0-9])"
_FAMILY = r"Art ?/ ?Craft|Science|Pilot|Survival|Fighting|Firearms|Language(?: \((?:Other|Own)\))?"
_STACKED = re.compile(rf"({_BASE})\n([0-9]{{1,3}})\n([0-9]{{1,3}})\n([0-9]{{1,2}})$", re.MULTILINE)
_NAMED_LINE = re.compile(rf"\b({_FAMILY}) {_BASE} ([^\W0-9][^0-9()\n]{{1,30}}?) (?={_LEVELS})", re.IGNORECASE)
_AFTER_BASE = re.compile(
    rf" ?(?P<base>{_BASE}):?(?:[\s|]{{1,3}}{_LEVELS}"
    r"|[ |]{1,3}(?P<alone>[0-9]{1,3})%?(?: \([0-9]{1,3}/[0-9]{1,2}\)|(?=$|[,;]|\.(?![0-9])|[ |][^0-9a-z])))",
    re.MULTILINE,
)
_AFTER_NAME = re.compile(rf"(?<=[^\W0-9]|\))[\s|]{{1,3}}{_LEVELS}(?![ |]{{1,3}}[0-9]++(?![-D.]| ?[^\W0-9]))")
_BOXES = re.compile(r"[☐□❑❏] ?")
_TICKED = re.compile(r"[☑☒✓✔] ?(?=[^\n()]{1,40}\([^\n]{0,30}[0-9])")
_CAPTIONS = {
    "Name": "Nom|Nombre",
    "Player": "Joueur|Spieler|Jugador",
    "Occupation": "Profession|Beruf|Ocupación",
    "Age": "Âge|Alter|Edad",
    "Sex": "Sexe|Geschlecht|Sexo",
    "Pronouns": "Pronoms|Pronomen|Pronombres",
    "Residence": "Résidence|Wohnort|Lugar de residencia|Residencia",
    "Birthplace": "Lieu de naissance|Geburtsort|Lugar de nacimiento",
}
"""With their French, German and Spanish."""
_ANY_CAPTION = "|".join(f"(?P<{english}>{english}|{others})" for english, others in _CAPTIONS.items())
_CAPTION = re.compile(rf"(?:^| )(?i:{_ANY_CAPTION})\b ?:? ?", re.MULTILINE)
_LOOK_BACK = 24
_OUR_BOX = re.compile(r"\nSTR\n[0-9]{1,4} [0-9]{1,3} / ")
_OUR_OWN = tuple(
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in (
        (r"\n(.{1,80}?) · (aged [0-9]{1,3})\b", r", \2, \1"),
        (r"(?:^|(?<=\S) · )Born in (?=.{1,80}\nSTR\b)", "\nBirthplace: "),
        (r"^Lives in (?=.{1,80}\n+(?:STR\b|Birthplace:))", "Residence: "),
        (r"\b(HP|MP|Sanity)\s([0-9]{1,4}) of (?=[0-9])", r"\1 \2/"),
    )
)
"""How Lanthorn's printed sheet words its head and its points."""


def as_stat_block(text: str) -> str:
    """The same values, worded as a stat block words them. Other text stays as it is."""
    text = _TICKED.sub(TICK, _STACKED.sub(r"\1 \2 \3 \4", text))
    if _AFTER_BASE.search(text) and (numbers := CHARACTERISTIC.search(text)):
        head = "\n".join(map(_one_caption_a_line, text[: numbers.start()].split("\n")))
        head = re.sub(r"(?m)^\w+: *$\n?", "", head)
        text = _BOXES.sub("", f"{head}\n{text[numbers.start() :]}" if _CAPTION.search(head) else text)
    for pattern, replacement in _OUR_OWN if _OUR_BOX.search(text) else ():
        text = pattern.sub(replacement, text)
    text = _NAMED_LINE.sub(_specialised, text)
    text = _AFTER_BASE.sub(_without_base, text)
    return _AFTER_NAME.sub(_rated, text)


def _one_caption_a_line(line: str) -> str:
    """`Amos Teague, age 40` is a title, and has no caption."""
    first = _CAPTION.search(line)
    if first and line.endswith(",", 0, first.start()):
        return line
    return _CAPTION.sub(lambda caption: f"\n{caption.lastgroup}: ", line)


def _specialised(line: re.Match[str]) -> str:
    family, speciality = re.sub(r"(?i) \(other\)", "", line[1]), line[2]
    return f"Language (Own: {speciality}) " if family.endswith(")") else f"{family} ({speciality}) "


def _without_base(line: re.Match[str]) -> str:
    """A lone figure under the one in brackets is something else, since no skill is under its base."""
    value = int(line["value"] or line["alone"])
    if line["alone"] and value < int(re.sub(r"\D", "", line["base"]) or 0):
        return line[0]
    return f" {value}% ({value // 2}/{value // 5})"


def _rated(levels: re.Match[str]) -> str:
    value, half, fifth = (int(levels[part]) for part in ("value", "half", "fifth"))
    if (half, fifth) != (value // 2, value // 5):
        return levels[0]
    before = levels.string[max(0, levels.start() - _LOOK_BACK) : levels.start()]
    if any(label.end() == len(before) for label in LABEL.finditer(before)):
        return f" {value} ({half}/{fifth})" if "/" in levels[0] else levels[0]  # It may be a row of three people.
    return f" {value}% ({half}/{fifth})"
