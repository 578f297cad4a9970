"""What a reader finds in a file: its parts in reading order."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from lanthorn.pictures import Picture

Progress = Callable[[float], None]
"""Told how much of the work is done, from 0 to 1."""


class Run(NamedTuple):
    """Text in one style. A newline is a line break that the author meant."""

    text: str
    bold: bool = False
    italic: bool = False


Runs = tuple[Run, ...]


@dataclass(frozen=True)
class Heading:
    text: str
    level: int
    """1 is the highest. Only the order of levels matters, so some may be missing."""


@dataclass(frozen=True)
class Paragraph:
    runs: Runs
    marker: str = ""
    """For an item of a list: `-`, or its number as in `3.`."""

    @property
    def text(self) -> str:
        return text_of(self.runs)


@dataclass(frozen=True)
class DocumentTable:
    rows: tuple[tuple[Runs, ...], ...]


@dataclass(frozen=True)
class Illustration:
    picture: Picture
    caption: str = ""


@dataclass(frozen=True)
class Box:
    """What is set apart from the running text by a frame, a tint or a deep indent."""

    parts: "tuple[Part, ...]"


@dataclass(frozen=True)
class PageStart:
    """The parts that follow begin on this page of the original, counted from 1."""

    number: int


@dataclass(frozen=True)
class Doubt:
    """Something here that the Keeper should compare with the original."""

    message: str


@dataclass(frozen=True)
class Callout:
    """Parts whose use is known. Marking makes these; a reader never does."""

    kind: str
    """A kind of card, `note` for a sidebar, or empty for a plain quotation."""
    title: str = ""
    parts: "tuple[Part, ...]" = ()


Part = Heading | Paragraph | DocumentTable | Illustration | Box | PageStart | Doubt | Callout


@dataclass
class Document:
    parts: list[Part] = field(default_factory=list)
    title: str = ""
    pages: int | None = None
    """How many the original has, if it has any that can be shown."""


def text_of(runs: Runs) -> str:
    return "".join(run.text for run in runs)
