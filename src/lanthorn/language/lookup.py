"""Finding the language that a tag asks for."""

from functools import cache
from pathlib import Path

from lanthorn.language.translating import ENGLISH, PSEUDO, Language

CATALOGUES = Path(__file__).with_name("catalogues")
"""Holds a .po file for each language, named by its code."""

_SCRIPTS = {"zh": "zh-hans", "zh-tw": "zh-hant", "zh-hk": "zh-hant", "zh-mo": "zh-hant"}


def find_language(code: str | None) -> Language:
    """The nearest that we have to a tag such as `fr-CA` or `zh_TW`, or else English."""
    wanted = (code or "")[:35].lower().replace("_", "-")
    if wanted == PSEUDO.code.lower():
        return PSEUDO
    while wanted:
        if file := _catalogue_files().get(_SCRIPTS.get(wanted, wanted)):
            return _load(file)
        wanted = wanted.rpartition("-")[0]
    return ENGLISH


@cache
def _catalogue_files() -> dict[str, Path]:
    return {file.stem.lower(): file for file in CATALOGUES.glob("*.po")}


@cache
def _load(file: Path) -> Language:
    from lanthorn.language.catalogue import CatalogueLanguage  # Babel is slow to import, and English does without it.

    return CatalogueLanguage(file)
