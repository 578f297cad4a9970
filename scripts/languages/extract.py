"""The gettext template, of all the messages and terms in Python and in the page."""

import io
import re
import tomllib
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from lanthorn.language.catalogue import SEPARATOR, SEPARATORS, SPECIALISED
from lanthorn.language.lookup import CATALOGUES
from lanthorn.language.po import TERM
from scripts.languages import in_page, in_python
from scripts.languages.check import EVERYTHING, files
from scripts.languages.found import MessageUse
from scripts.languages.terms import term_kinds

TEMPLATE = CATALOGUES / "lanthorn.pot"
NOTES = tomllib.loads(Path(__file__).with_name("notes.toml").read_text(encoding="utf-8"))
_TYPED = re.compile(r"[./][a-z]")


def template(paths=EVERYTHING):
    """Terms come first, as all else should agree with them. Places have no line, so that few edits change the file."""
    catalogue = Catalog()
    for name, kind in term_kinds().items():
        catalogue.add(name, context=TERM, auto_comments=[NOTES["terms"].get(name, kind)])
    catalogue.add(SPECIALISED, context=TERM, auto_comments=[NOTES["terms"][SPECIALISED]])
    for separator in SEPARATORS:
        catalogue.add(separator, context=SEPARATOR, auto_comments=[NOTES["messages"][separator]])
    sources = [in_python.source(file) for file in files(paths, ".py")]
    found = [*(use for each in sources for use in each.uses()), *in_page.read(files(paths, ".ts", ".tsx"))]
    for use in sorted(each for each in found if isinstance(each, MessageUse)):
        catalogue.add(
            use.templates if use.templates[1:] else use.templates[0],
            locations=[(use.file.removeprefix("src/lanthorn/"), None)],
            auto_comments=_notes(use),
            context=use.context or None,
        )
    return catalogue


def _notes(use):
    if _TYPED.match(use.templates[0]):
        return ["Commands stay as they are, as do `keeper`, `hp` and dice. Skills and difficulties can be translated."]
    return [note] if not use.context and (note := NOTES["messages"].get(use.templates[0])) else []


def entries(catalogue):
    """All but the header."""
    return [entry for entry in catalogue if entry.id]


def written(catalogue, headers):
    """As a file, with no date or version in its header, and a line for each string."""
    for entry in entries(catalogue):
        entry.flags &= {"fuzzy"}  # Babel guesses at formats, and takes a percent sign for one.
    body = io.BytesIO()
    write_po(body, catalogue, width=0, omit_header=True, ignore_obsolete=True)
    headers = {
        "Project-Id-Version": "Lanthorn",
        **headers,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    header = "".join(f'"{name}: {value}\\n"\n' for name, value in headers.items())
    return f'msgid ""\nmsgstr ""\n{header}\n{body.getvalue().decode().rstrip()}\n'
