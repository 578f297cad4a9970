"""Checks the template against the source, and each catalogue against the template. Counts what is untranslated.

    uv run python -m scripts.languages.catalogues [CODE ...]

Given codes, it checks those catalogues alone.
"""

import sys

from lanthorn.language.lookup import CATALOGUES
from lanthorn.language.placeholders import pieces
from lanthorn.language.po import PAGE, TERM
from lanthorn.rules.names import standard_name
from scripts.languages.extract import NOTES, TEMPLATE, entries, template
from scripts.languages.update import read

_UPDATE = "Run `uv run python -m scripts.languages.update`."


def template_faults(committed, fresh):
    """Order and places may lag behind, as nothing depends on them."""
    if changed := _essence(committed) ^ _essence(fresh):
        yield f"A stale template: {len(changed)} entries differ, such as {min(changed)[1][0]!r}. {_UPDATE}"
    for english in sorted({*NOTES["terms"], *NOTES["messages"]} - {_forms(each.id)[0] for each in entries(fresh)}):
        yield f"notes.toml has a note on {english!r}, which is no message."


def catalogue_faults(source, catalogue):
    for entry in entries(source):
        if not (said := _translation(entry, catalogue)):
            continue
        english, forms = _forms(entry.id), _forms(said.string)
        if _is_for_page(entry) and not _is_for_page(said):
            yield f"{english[0]!r} is not marked as the page’s. {_UPDATE}"
        for form in forms:
            if not _has_the_placeholders(form, english):
                yield f"The placeholders of {form!r} differ from those of {english[-1]!r}."


def typing_faults(source, catalogue):
    """Completion writes a skill as it is shown, so that must be read as the same skill."""
    for entry in entries(source):
        said = _translation(entry, catalogue) if entry.context == TERM else None
        is_trait = said and standard_name(entry.id) == entry.id != "Language (Other)"
        if is_trait and (meant := standard_name(said.string)) != entry.id:
            yield f"{said.string!r}, for {entry.id!r}, is read as {meant!r} when it is typed. Choose another word."


def missing(source, catalogue):
    return [entry for entry in entries(source) if not _translation(entry, catalogue)]


def _translation(entry, catalogue):
    said = catalogue.get(entry.id, entry.context)
    forms = _forms(said.string) if said and not said.fuzzy else ()
    return said if all(forms) and len(forms) == (catalogue.num_plurals if entry.pluralizable else 1) else None


def _has_the_placeholders(form, english):
    """A plural's form has all that both English forms have, and nothing that neither has. `{count}` is optional."""
    try:
        found = _placeholders(form)
    except ValueError:
        return False
    each = [_placeholders(one) for one in english]
    optional = {pair for pair in {("count", ""), *each[0], *each[-1]} if english[1:] and pair[0] == "count"}
    return (each[0] & each[-1]) - optional <= found <= each[0] | each[-1] | optional


def _placeholders(text):
    return {(name, form) for _words, name, form in pieces(text) if name}


def _essence(catalogue):
    return {
        (each.context or "", _forms(each.id), _is_for_page(each), " ".join(each.auto_comments))
        for each in entries(catalogue)
    }


def _is_for_page(entry):
    return any(place.startswith(PAGE) for place, _line in entry.locations)


def _forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def main(codes):
    source = read(TEMPLATE)
    faults = [] if codes else list(template_faults(source, template()))
    for file in [CATALOGUES / f"{code}.po" for code in codes] or sorted(CATALOGUES.glob("*.po")):
        catalogue = read(file)
        found = (*catalogue_faults(source, catalogue), *typing_faults(source, catalogue))
        faults += (f"{file.name}: {fault}" for fault in found)
        print(f"{file.stem}: {len(missing(source, catalogue))} of {len(source)} strings are missing")
    for fault in faults:
        print(fault)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
