"""A language that has a gettext catalogue."""

import datetime
import re
from collections.abc import Sequence
from gettext import c2py

from babel import Locale
from babel.dates import format_date, format_skeleton, format_time, get_datetime_format
from babel.lists import format_list
from babel.messages.plurals import get_plural
from babel.numbers import get_decimal_symbol, get_group_symbol

from lanthorn.language.message import DatedMessage, Joint, Template
from lanthorn.language.placeholders import placeholders
from lanthorn.language.po import TERM, read_entries
from lanthorn.language.translating import Language

SPECIALISED = "{family} ({speciality})"
"""The term that stands for any specialised skill with no entry of its own."""
SEPARATOR = "separator"
SEPARATORS = (", ", ": ", "; ")
"""Those of `joined` that differ between languages."""

_SPECIALITY = re.compile(r"(.+) \((.+)\)")
_PLURAL_FORMS = re.compile(r"Plural-Forms: *nplurals *= *(\d+); *plural *= *([^;\\]+)")
_FULL_WIDTH = tuple("。！？」）")
_SAMPLE_COUNTS = (*range(200), 1_000_000)


class CatalogueLanguage(Language):
    """What is missing, fuzzy, or asks for a placeholder that the English lacks, is said in English."""

    def __init__(self, code: str, text: str) -> None:
        super().__init__(code)
        self._locale = Locale.parse(code, sep="-")
        self._symbols = str.maketrans({",": get_group_symbol(self._locale), ".": get_decimal_symbol(self._locale)})
        rule = _PLURAL_FORMS.search(text.replace('"\n"', ""))
        plurals, expression = (int(rule[1]), rule[2]) if rule else get_plural(self._locale)[:2]
        self._form_for = c2py(expression)
        self._entries = {
            (entry.context, entry.english[0]): entry
            for entry in read_entries(text)
            if entry.english[0] and not entry.fuzzy and len(entry.forms) == (plurals if entry.english[1:] else 1)
        }
        self._checked: dict[tuple[str, str], tuple[str, ...]] = {}
        self._term_template = (self._forms(TERM, SPECIALISED) or (SPECIALISED,))[0]

    def date(self, day: datetime.date) -> str:
        return format_date(day, "long", self._locale)

    def page_catalogue(self) -> dict[str, str | dict[str, str]]:
        categories = {self._locale.plural_form(count): self._form_for(count) for count in reversed(_SAMPLE_COUNTS)}
        page: dict[str, str | dict[str, str]] = {}
        for (context, english), entry in self._entries.items():
            if (entry.for_page or context == TERM) and (forms := self._forms(context, english)):
                said = {name: forms[at] for name, at in categories.items()} if entry.english[1:] else forms[0]
                page[f"{context}\4{english}" if context else english] = said
        return page

    def _forms(self, context: str, english: str) -> tuple[str, ...]:
        """Empty for what is to be said in English. An entry is checked when it is first needed."""
        key = context, english
        if (forms := self._checked.get(key)) is None and (entry := self._entries.get(key)):
            forms = self._checked[key] = entry.forms if _fits(entry.forms, entry.english) else ()
        return forms or ()

    def _template(self, message: Template) -> str:
        forms = self._forms(message.context, message.template)
        if not forms:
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
        if forms := self._forms(TERM, name):
            return forms[0]
        if not (parts := _SPECIALITY.fullmatch(name)):
            return name
        return self._filled(self._term_template, {"family": self._term(parts[1]), "speciality": self._term(parts[2])})

    def _joined(self, separator: str, items: Sequence[str]) -> str:
        if separator == " ":  # Full-width punctuation has its space built in.
            return "".join(each if each.endswith(_FULL_WIDTH) else f"{each} " for each in items[:-1]) + items[-1]
        return (self._forms(SEPARATOR, separator) or (separator,))[0].join(items)

    def _list(self, items: Sequence[str], joint: Joint) -> str:
        return format_list(items, "or" if joint == "or" else "standard", self._locale)


def _fits(forms: tuple[str, ...], english: tuple[str, ...]) -> bool:
    try:
        known = set().union(*map(placeholders, english), ["count"] if english[1:] else [])
        return all(form and placeholders(form) <= known for form in forms)
    except ValueError:
        return False
