"""What reading the source finds, in Python and in the page alike."""

from pathlib import Path
from typing import NamedTuple

from lanthorn.language.placeholders import placeholders

ROOT = Path(__file__).resolve().parents[2]


class LanguageFault(NamedTuple):
    file: str
    line: int
    what: str
    english: bool = False
    """No fault in a file that speaks English only."""

    def __str__(self):
        return f"{self.file}:{self.line}: {self.what}"


class MessageUse(NamedTuple):
    """A message, where it is written."""

    file: str
    line: int
    templates: tuple[str, ...]
    """One, or a singular and a plural."""
    context: str
    arguments: tuple[str, ...]

    def faults(self):
        try:
            wanted = set().union(*map(placeholders, self.templates))
        except ValueError as error:
            yield LanguageFault(self.file, self.line, str(error))
            return
        if self.templates[1:]:
            wanted.discard("count")
        if wanted != set(self.arguments):
            yield LanguageFault(
                self.file, self.line, f"The placeholders {sorted(wanted)} are given {sorted(self.arguments)}."
            )


def relative(path):
    return Path(path).resolve().relative_to(ROOT).as_posix()
