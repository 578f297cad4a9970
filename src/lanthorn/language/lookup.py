"""Finding the language that a tag asks for."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from lanthorn.language.po import TERM, read_context
from lanthorn.language.translating import ENGLISH, PSEUDO, Language

CATALOGUES = Path(__file__).with_name("catalogues")
"""Holds a .po file for each language, named by its code."""

_SCRIPTS = {"zh": "zh-hans", "zh-tw": "zh-hant", "zh-hk": "zh-hant", "zh-mo": "zh-hant"}
_LONGEST_LIST = 200


def find_language(tags: str | None) -> Language:
    """The nearest that we have to a tag such as `fr-CA` or `zh_TW`, or else English. Of `pl,de`, the first we have."""
    for tag in (tags or "")[:_LONGEST_LIST].lower().replace("_", "-").split(","):
        wanted = tag.strip()
        if wanted == PSEUDO.code.lower():
            return PSEUDO
        while wanted:
            if wanted == ENGLISH.code:
                return ENGLISH
            if file := _catalogue_files().get(_SCRIPTS.get(wanted, wanted)):
                return _load(file)
            wanted = wanted.rpartition("-")[0]
    return ENGLISH


def language_codes() -> list[str]:
    return [ENGLISH.code, *(file.stem for file in _catalogue_files().values())]


def translations(context: str = TERM) -> Iterator[tuple[str, str]]:
    """The English and the translation of each entry in a context, in every language, for reading what is typed."""
    for file in _catalogue_files().values():
        yield from read_context(_text(file), context).items()


@cache
def _catalogue_files() -> dict[str, Path]:
    return {file.stem.lower(): file for file in sorted(CATALOGUES.glob("*.po"))}


@cache
def _load(file: Path) -> Language:
    from lanthorn.language.catalogue import CatalogueLanguage  # Babel is slow to import, and English does without it.

    return CatalogueLanguage(file.stem, _text(file))


def _text(file: Path) -> str:
    return file.read_text(encoding="utf-8-sig")
