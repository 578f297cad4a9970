"""A small French catalogue, in place of those in the package."""

import pytest

from lanthorn.language import find_language, lookup
from lanthorn.notation import difficulties
from lanthorn.rules import names, traits
from lanthorn.table import seat

FRENCH = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\nPlural-Forms: nplurals=2; plural=(n > 1);\n"

msgid "{count} hour passes."
msgid_plural "{count} hours pass."
msgstr[0] "Une heure passe."
msgstr[1] "{count} heures passent."

msgid "A formula may roll {limit:,} dice at most."
msgstr "Au plus {limit:,} dés."

msgid "Session {session} ends."
msgstr "La séance {number} se termine."

#, fuzzy
msgid "Nothing comes due."
msgstr "Rien."

msgctxt "difficulty"
msgid "Hard"
msgstr "Ardu"

msgctxt "term"
msgid "Science"
msgstr "Sciences"

msgctxt "term"
msgid "Listen"
msgstr "Tendre l’oreille"

msgctxt "term"
msgid "Forest"
msgstr "Forêt"

msgctxt "term"
msgid "Singing"
msgstr "Chant"

msgctxt "separator"
msgid ": "
msgstr " : "

#: web/host/Tables.tsx:1
msgid "Open {name}"
msgstr "{name} : ouvrir"

#: web/story/Story.tsx:1
msgid "{count} line"
msgid_plural "{count} lines"
msgstr[0] "{count} ligne"
msgstr[1] "{count} lignes"
"""


@pytest.fixture
def french(tmp_path, monkeypatch):
    file = tmp_path / "fr.po"
    file.write_text(FRENCH, encoding="utf-8")
    monkeypatch.setattr(lookup, "_catalogue_files", lambda: {"fr": file})
    _forget_languages()
    yield find_language("fr")
    _forget_languages()


def _forget_languages():
    for remembered in (
        seat._language,
        difficulties.difficulties,
        difficulties._leading,
        names._typed_names,
        names._translated_traits,
        names._translated_specialities,
        traits._meaning,
    ):
        remembered.cache_clear()
