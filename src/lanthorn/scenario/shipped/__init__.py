"""The module that comes with Lanthorn, and the one that `lanthorn module new` starts from."""

from functools import cache
from pathlib import Path

from lanthorn.scenario.source import ModuleBundle, from_path

_HERE = Path(__file__).parent


@cache
def shipped_module() -> ModuleBundle:
    return from_path(_HERE / "the-night-exchange")


def starter_text(title: str) -> str:
    return f"# {title}\n\n{(_HERE / 'starter.md').read_text(encoding='utf-8')}"
