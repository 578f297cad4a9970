"""A language that has a gettext catalogue."""

import datetime
import re
from collections.abc import Sequence
from gettext import c2py
from pathlib import Path

from babel import Locale
from babel.dates import format_date, format_skeleton, format_time, get_datetime_format
from babel.lists import format_list
from babel.messages.pofile import read_po
from babel.numbers import get_decimal_symbol, get_group_symbol

from lanthorn.language.message import DatedMessage, Joint, Template
from lanthorn.language.placeholders import placeholders
from lanthorn.language.translating import Language

TERM = "term"
"""The context of the names that `term` shows."""
SPECIALISED = "{family} ({speciality})"
"""The term that stands for any specialised skill with no entry of its own."""
SEPARATOR = "separator"
SEPARATORS = (", ", ": ", "; ")
"""Those of `joined` that differ between languages."""
PAGE = "web/"
"""How the places of the page's messages begin."""

_SPECIALITY = re.compile(r"(.+) \((.+)\)")
_SAMPLE_COUNTS = (*range(200), 1_000_000)


class CatalogueLanguage(Language):
    """What is missing, fuzzy, or asks for a placeholder that the English lacks, is said in English."""

    def __init__(self, file: Path) -> None:
        super().__init__(file.stem)
        self._locale = Locale.parse(self.code, sep="-")
        self._symbols = str.maketrans({",": get_group_symbol(self._locale), ".": get_decimal_symbol(self._locale)})
        with file.open("rb") as source:
            catalogue = read_po(source, self._locale)
        self._form_for = c2py(catalogue.plural_expr)
        self._forms: dict[tuple[str, str], tuple[str, ...]] = {}
        self._page: dict[str, str | dict[str, str]] = {}
        categories = {self._locale.plural_form(count): self._form_for(count) for count in reversed(_SAMPLE_COUNTS)}
        for entry in catalogue:
            english, forms = _forms(entry.id), _forms(entry.string)
            needed = catalogue.num_plurals if entry.pluralizable else 1
            if not entry.id or entry.fuzzy or len(forms) != needed or not _fits(forms, english):
                continue
            self._forms[entry.context or "", english[0]] = forms
            if any(place.startswith(PAGE) for place, _line in entry.locations):
                key = f"{entry.context}\4{english[0]}" if entry.context else english[0]
                self._page[key] = {name: forms[at] for name, at in categories.items()} if english[1:] else forms[0]

    def date(self, day: datetime.date) -> str:
        return format_date(day, "long", self._locale)

    def page_catalogue(self) -> dict[str, str | dict[str, str]]:
        terms = {f"{TERM}\4{name}": forms[0] for (context, name), forms in self._forms.items() if context == TERM}
        return self._page | terms

    def _template(self, message: Template) -> str:
        forms = self._forms.get((message.context, message.template))
        if forms is None:
            return super()._template(message)
        form = forms[self._form_for(abs(int(message.arguments["count"]))) if message.many and forms[1:] else 0]
        # A stored message may be older than the catalogue, and have other arguments.
        return form if placeholders(form) <= message.arguments.keys() else super()._template(message)

    def _dated(self, message: DatedMessage) -> str:
        moment, locale = message.moment, self._locale
        day = format_skeleton("yMMMEd", moment, locale=locale) if message.brief else format_date(moment, "full", locale)
        joint = str(get_datetime_format("short" if message.brief else "full", locale)).replace("'", "")
        return joint.format(format_time(moment, "short", locale=locale), day)

    def _number(self, english: str) -> str:
        return english.translate(self._symbols)

    def _term(self, name: str) -> str:
        if forms := self._forms.get((TERM, name)):
            return forms[0]
        parts = _SPECIALITY.fullmatch(name)
        return f"{self._term(parts[1])} ({self._term(parts[2])})" if parts else name

    def _list(self, items: Sequence[str], joint: Joint) -> str:
        return format_list(items, "or" if joint == "or" else "standard", self._locale)


def _forms(text: str | Sequence[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ())


def _fits(forms: tuple[str, ...], english: tuple[str, ...]) -> bool:
    try:
        known = set().union(*map(placeholders, english), ["count"] if english[1:] else [])
        return all(form and placeholders(form) <= known for form in forms)
    except ValueError:
        return False
