"""What checking a module found, as the terminal shows it."""

from collections import Counter
from pathlib import Path

from lanthorn.refusal import excerpt
from lanthorn.scenario.model import Module, ModuleSpell
from lanthorn.scenario.source import ModuleBundle


def warnings_of(module: Module, bundle: ModuleBundle, path: Path) -> list[str]:
    """Each names the file as its owner knows it, from the `path` that they gave."""
    names = {note: original.name for note, original in bundle.source.originals.items()}
    folder = path.parent if path.is_file() and path.name in (*bundle.source.notes, *names.values()) else path
    return [
        *(f"{folder / file}:1: warning: This file is left out. {reason}" for file, reason in bundle.skipped.items()),
        *(str(fault.but(file=str(folder / names.get(fault.file, fault.file)))) for fault in module.faults),
    ]


def verdict(module: Module, warnings: int) -> str:
    counts = {
        "section": len(module.sections),
        **{kind: len(module.of_kind(kind)) for kind in ("scene", "map", "clue", "handout", "event", "ending")},
        "NPC": len(module.npcs()),
        **Counter("spell" if isinstance(work, ModuleSpell) else "tome" for work in module.works().values()),
        "timed passage": len(module.timetable),
        "warning": warnings,
    }
    found = ", ".join(f"{count} {thing}{'s' * (count > 1)}" for thing, count in counts.items() if count)
    title = excerpt(module.title, 200)
    if any(fault.code == "no-headings" for fault in module.faults):
        return f"{title} will be hard to run until it has headings: {found}."
    return f"{title} can be played: {found}."
