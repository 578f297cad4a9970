"""French, German and Spanish stat blocks, brought to the English labels that the reader knows.

Their short labels are everyday words elsewhere, as `FOR` and `IN` are in English. So they are no aliases: they count
only before a figure, in a text that has several of one language's.
"""

# plain file: these words are read, and never shown.

import re
from dataclasses import dataclass
from functools import cached_property

from lanthorn.importers.attacks import BONUS
from lanthorn.rules.names import CHARACTERISTICS

_FIGURE = r"(?=\**(?:\.| ?:)?\**[ |]{0,4}(?:[-+(]?[0-9]|-(?![a-z])|n/?a\b|(?i:aucune?|kein\w*|ningun[oa])\b))"
_ENDS = r"(?= ?(?:[.,;|\n]|\Z|\w++ ?:? [-+0-9]))"
"""After a word that stands as a value, and does not begin a phrase."""
_AFTER_LABEL = re.compile(r" ?:| ?[-+0-9DW/]++(?:$| ?[A-ZÉ]\w*+ ?:? [-+0-9])")
_PROOF = 2
"""How many of a language's own characteristics a text must give."""


@dataclass
class BlockLanguage:
    values: dict[str, str]
    """Each English label, and the words for it. Those in capitals count only in capitals."""
    headings: dict[str, str]
    wording: dict[str, str]
    """Patterns, and what to put in their place."""

    @cached_property
    def labels(self) -> dict[str, str]:
        tables = (self.values, self.headings)
        return {word.casefold(): label for table in tables for label, words in table.items() for word in _each(words)}

    @cached_property
    def value(self) -> re.Pattern[str]:
        """A label before its figure, after a colon, or in a row of labels along the top of a table."""
        row = rf"(?>(?:[ |]+{self._short}\b)*)[ |]*$"
        return re.compile(
            rf"{_any_of(self.values)}(?:{_FIGURE}|(?<=[A-Z])(?={row}))|(?i:{_any_of(self.values)})(?= ?:)", re.MULTILINE
        )

    @cached_property
    def heading(self) -> re.Pattern[str]:
        return re.compile(rf"{_any_of(self.headings)}(?= ?\|?$)|(?i:{_any_of(self.headings)})(?= ?:)", re.MULTILINE)

    @cached_property
    def _run(self) -> re.Pattern[str]:
        """Three short labels with their figures are no sentence, in whatever case."""
        return re.compile(rf"(?>(?:(?<!\w){self._short}:? [0-9]{{1,3}}\b[\s,|]{{0,3}}){{3,20}})", re.IGNORECASE)

    @property
    def _short(self) -> str:
        own = (word for words in self.values.values() for word in _each(words) if word.isupper())
        return f"(?:{'|'.join((*own, *CHARACTERISTICS, 'SAN', 'MP', 'MOV'))})"

    def in_capitals(self, text: str) -> str:
        return self._run.sub(lambda run: run[0].upper(), text)

    def writes(self, text: str) -> bool:
        found = {self._label(each) for each in self.value.finditer(self.in_capitals(text))}
        return len(found.intersection(CHARACTERISTICS)) >= _PROOF

    def in_english(self, text: str) -> str:
        for pattern, replacement in self.wording.items():
            text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
        return self.heading.sub(self._label, self.value.sub(self._label, self.in_capitals(text)))

    def _label(self, words: re.Match[str]) -> str:
        return self.labels.get(words[0].casefold(), words[0])


def _each(words: str) -> list[str]:
    return words.split(", ")


def _any_of(table: dict[str, str]) -> str:
    """A longer label must start with a capital, as it does not in a sentence."""
    longest_first = sorted((word for words in table.values() for word in _each(words)), key=len, reverse=True)
    spelled = (word if word.isupper() else f"{word[0]}(?i:{word[1:]})" for word in longest_first)
    return rf"(?<!\w)(?:{'|'.join(spelled)})(?![^\W0-9])"


_DICE = r"(?= ?:? ?[0-9]*D[0-9])"
_DEALT = rf"(D[0-9][-+ 0-9]{{0,8}}(?:{BONUS})?)"
_FRENCH = BlockLanguage(
    {
        "STR": "FOR, Force",
        "SIZ": "TAI, Taille",
        "DEX": "Dextérité",
        "APP": "Apparence",
        "POW": "POU, Pouvoir",
        "EDU": "ÉDU, Éducation",
        "HP": "PV, PdV, Points de vie",
        "MP": "PM, Points de magie",
        "Sanity": "Santé mentale",
        "Luck": "Chance",
        "DB": "Impact, Bonus aux dommages, Bonus aux dégâts, BD",
        "Build": "Carrure",
        "Move": "MVT, Mouvement, Déplacement",
        "Armour": "Armure, Protection",
        "Attacks per round": "Attaques par round, Attaques par tour",
        "Sanity loss": "Perte de Santé mentale, Perte de SAN",
    },
    {"Attacks": "Attaques, Armes", "Skills": "Compétences", "Languages": "Langues", "Spells": "Sorts, Sortilèges"},
    {
        rf"(?<!aux )\b(?:dommages?|dégâts){_DICE}": "damage",
        rf"{_DEALT} (?:points? )?de (?:dommages?|dégâts)": r"\1 damage",
        r"(?<=, )([0-9]{1,3}) ans\b": r"age \1",
        rf"(?<=: )aucune?{_ENDS}": "none",
    },
)
_GERMAN = BlockLanguage(
    {
        "STR": "ST, Stärke",
        "CON": "KO, Konstitution",
        "SIZ": "GR, Größe",
        "DEX": "GE, Geschicklichkeit",
        "APP": "ER, Erscheinung",
        "INT": "IN, Intelligenz",
        "POW": "MA, Mana",
        "EDU": "BI, Bildung",
        "HP": "TP, Trefferpunkte",
        "MP": "Magiepunkte",
        "Sanity": "STA, GS, gS, Geistige Stabilität, Stabilität, Stabilitätspunkte",
        "Luck": "Glück",
        "DB": "Sb, Schadensbonus",
        "Build": "Statur",
        "Move": "BW, Bewegungsweite, Bewegung",
        "Armour": "Panzerung, Rüstung",
        "Attacks per round": "Angriffe pro Runde, Angriffe/Runde",
        "Sanity loss": "Stabilitätsverlust",
    },
    {"Combat": "Kampf, Angriffe, Waffen", "Skills": "Fertigkeiten", "Languages": "Sprachen", "Spells": "Zauber"},
    {
        r"(?<![a-z])([0-9]*)W(?=[0-9])": r"\1D",
        r"\bAngriffe(?=:? [0-9]\b)": "Attacks per round",
        rf"\bSchaden{_DICE}": "damage",
        rf"{_DEALT} Schaden\b": r"\1 damage",
        r"(?<=, )([0-9]{1,3}) Jahre(?: alt)?\b": r"age \1",
        rf"(?<=: )keine?r?{_ENDS}": "none",
    },
)
_SPANISH = BlockLanguage(
    {
        "STR": "FUE, Fuerza",
        "CON": "Constitución",
        "SIZ": "TAM, Tamaño",
        "DEX": "DES, Destreza",
        "APP": "APA, Apariencia",
        "INT": "Inteligencia",
        "POW": "POD, Poder",
        "EDU": "Educación",
        "HP": "PV, Puntos de vida",
        "MP": "PM, Puntos de magia",
        "Sanity": "COR, Cordura",
        "Luck": "Suerte",
        "DB": "BD, Bonificación al daño, Bonificador al daño",
        "Build": "Corpulencia",
        "Move": "Movimiento",
        "Armour": "Armadura",
        "Attacks per round": "Ataques por asalto, Ataques por turno",
        "Sanity loss": "Pérdida de Cordura, Pérdida de COR",
    },
    {"Combat": "Combate, Ataques, Armas", "Skills": "Habilidades", "Languages": "Idiomas", "Spells": "Hechizos"},
    {
        rf"(?<!al )\bdaño{_DICE}": "damage",
        rf"{_DEALT} (?:puntos )?de daño": r"\1 damage",
        r"(?<=, )([0-9]{1,3}) años\b": r"age \1",
        rf"(?<=: )ningun[oa]{_ENDS}": "none",
    },
)
_LANGUAGES = (_FRENCH, _GERMAN, _SPANISH)


def with_english_labels(text: str) -> str:
    for language in _LANGUAGES:
        if language.writes(text):
            text = language.in_english(text)
    return text


def is_european_block(text: str) -> bool:
    return any(language.writes(text) for language in _LANGUAGES)


def is_european_line(line: str) -> bool:
    """`ST 50`, `Trefferpunkte: 11` or `FOR 55 CON 65 TAI 60`."""
    labels = filter(None, (language.value.match(line) for language in _LANGUAGES))
    return any(_AFTER_LABEL.match(line, label.end()) for label in labels)


def is_european_heading(line: str) -> bool:
    return any(language.heading.fullmatch(line.strip(" :*")) for language in _LANGUAGES)
