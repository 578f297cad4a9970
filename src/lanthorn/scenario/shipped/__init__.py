"""The module that comes with Lanthorn, and the one that `lanthorn module new` starts from."""

from functools import cache
from pathlib import Path

from lanthorn.language import _
from lanthorn.refusal import Refusal, excerpt
from lanthorn.scenario.files import ModuleFiles, module_files
from lanthorn.scenario.notes import properties_of
from lanthorn.scenario.source import ModuleBundle, gathered
from lanthorn.value import Value

_HERE = Path(__file__).parent
_ENGLISH = _HERE / "the-night-exchange"
TRANSLATIONS = _HERE / "translations"
"""Holds a folder for each language, named by its code. Its files take the place of the English ones of those names."""
_TEXT = "module.md"


class ShippedEdition(Value):
    language: str
    title: str


def shipped_editions(reader: str = "en") -> list[ShippedEdition]:
    """The best for a reader of this language comes first: their own, the same in another script, or else English."""

    def distance(code: str) -> tuple[bool, bool]:
        return code != reader, code.partition("-")[0] != reader.partition("-")[0]

    return [ShippedEdition(code, _title(_folders()[code])) for code in sorted(_folders(), key=distance)]


def shipped_module(language: str = "en") -> ModuleBundle:
    if (folder := _folders().get(language)) is None:
        raise Refusal(_("The module has no translation into {language}.", language=excerpt(language)), "not-found")
    return _bundle(folder)


def starter_text(title: str) -> str:
    return f"# {title}\n\n{(_HERE / 'starter.md').read_text(encoding='utf-8')}"


def _folders() -> dict[str, Path]:
    return {"en": _ENGLISH} | {text.parent.name: text.parent for text in sorted(TRANSLATIONS.glob(f"*/{_TEXT}"))}


@cache
def _title(folder: Path) -> str:
    return properties_of((folder / _TEXT).read_text(encoding="utf-8"))["title"][0]


@cache
def _bundle(folder: Path) -> ModuleBundle:
    return gathered(ModuleFiles(_ENGLISH.name, module_files(_ENGLISH) | module_files(folder)))
