"""Writes the gettext template, of all the messages and terms in Python and in the page.

uv run python -m scripts.languages.extract lanthorn.pot
"""

import sys
from importlib.metadata import version
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from lanthorn.language.catalogue import TERM
from scripts.languages import in_page, in_python
from scripts.languages.check import EVERYTHING, files
from scripts.languages.found import MessageUse
from scripts.languages.terms import terms


def template(paths=EVERYTHING):
    catalogue = Catalog(project="Lanthorn", version=version("lanthorn"), header_comment="# Lanthorn’s messages.")
    sources = [in_python.source(file) for file in files(paths, ".py")]
    found = [*(use for each in sources for use in each.uses()), *in_page.read(files(paths, ".ts", ".tsx"))]
    for use in sorted(each for each in found if isinstance(each, MessageUse)):
        english = use.templates if use.templates[1:] else use.templates[0]
        catalogue.add(english, locations=[(use.file, use.line)], context=use.context or None)
        # Babel takes a percent sign for a format.
        catalogue.get(use.templates[0], use.context or None).flags.discard("python-format")
    for name in sorted(terms()):
        catalogue.add(name, context=TERM)
    return catalogue


if __name__ == "__main__":
    with Path(sys.argv[1]).open("wb") as file:
        write_po(file, template(), width=120)
