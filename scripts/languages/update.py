"""Writes the template afresh from the source, and merges it into every catalogue.

    uv run python -m scripts.languages.update [CODE ...]

Given codes, such as `fr` or `pt-BR`, it merges the template as it stands into those alone, and starts any that is new.
"""

import sys

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import read_po

from lanthorn.language.lookup import CATALOGUES
from lanthorn.language.po import PAGE
from scripts.languages.extract import TEMPLATE, entries, template, written


def read(file):
    with file.open("rb") as source:
        return read_po(source, abort_invalid=True)


def merge(source, file):
    """What the template no longer has is dropped. Of the places, only the fact that the page needs an entry is kept."""
    locale = Locale.parse(file.stem, sep="-")
    old = read(file) if file.exists() else Catalog(locale)
    new = Catalog(locale)
    for entry in entries(source):
        kept = old.get(entry.id, entry.context)
        if kept and kept.pluralizable != entry.pluralizable:
            kept = None
        new.add(
            entry.id,
            kept.string if kept else ("",) * old.num_plurals if entry.pluralizable else "",
            locations=[(PAGE, None)] if any(place.startswith(PAGE) for place, _line in entry.locations) else [],
            flags=["fuzzy"] if kept and (kept.fuzzy or kept.id != entry.id) else [],
            auto_comments=entry.auto_comments,
            user_comments=kept.user_comments if kept else [],
            context=entry.context,
        )
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    headers = {"Language": str(locale), "Plural-Forms": old.plural_forms}
    file.write_text(written(new, headers), encoding="utf-8", newline="\n")


def main(codes):
    if not codes:
        TEMPLATE.write_text(written(template(), {}), encoding="utf-8", newline="\n")
    source = read(TEMPLATE)
    for file in [CATALOGUES / f"{code}.po" for code in codes] or sorted(CATALOGUES.glob("*.po")):
        try:
            merge(source, file)
        except (UnknownLocaleError, ValueError) as error:
            sys.exit(f"{file.name}: {error}")


if __name__ == "__main__":
    main(sys.argv[1:])
