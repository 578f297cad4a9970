"""Finds English outside a message, and messages that are made or used wrongly.

    uv run python -m scripts.languages.check [PATH ...]

With no path it reads everything.
"""

import sys
from pathlib import Path

from scripts.languages import in_page, in_python
from scripts.languages.found import ROOT, LanguageFault

EVERYTHING = (ROOT / "src" / "lanthorn", ROOT / "web")
ENGLISH_ONLY = ("src/lanthorn/cli/", "src/lanthorn/api.py")
"""The command line and the Python API speak to no seat, and so have no language to follow."""
NOT_READ = ("src/lanthorn/language/", "web/protocol.ts", "web/node_modules/")


def files(paths, *suffixes):
    found = (file for path in paths for file in (path.rglob("*") if path.is_dir() else [path]))
    skipped = tuple(ROOT / each for each in NOT_READ)
    return sorted(file for file in found if file.suffix in suffixes and not any(map(file.is_relative_to, skipped)))


def faults(paths):
    for file in files(paths, ".py"):
        yield from in_python.source(file).faults()
    for found in in_page.read(files(paths, ".ts", ".tsx")):
        yield from [found] if isinstance(found, LanguageFault) else found.faults()


def main(names):
    found = faults([Path(name).resolve() for name in names] or EVERYTHING)
    wrong = sorted({each for each in found if not (each.english and each.file.startswith(ENGLISH_ONLY))})
    for fault in wrong:
        print(fault)
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
