"""Undoing what a PDF or Markdown did to the words, so that one reader serves for all."""

import re
import unicodedata

from lanthorn.importers.statblock.patterns import CELL, CHARACTERISTIC, LABEL, SIGNED_CELL

HEADING = "\x02"
"""Starts a line that was a Markdown heading, or that was set in bold."""

_MARKS = str.maketrans(
    {"\t": "|", "\f": "\n", "\v": "\n", "\u2028": "\n", "\u2029": "\n", HEADING: None}
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("\ufffd\ufeff\u200b`†‡", None)
    | dict.fromkeys("•●▪【】〈〉《》", " ")
)
_REWRITES = tuple(
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in (
        (r"\r\n?", "\n"),
        (r"\xad\s*+", ""),
        (r"<br ?/?>", " "),
        (r"  +", " "),
        (r"^ ?(?:> ?)*+(?:\[![\w-]{1,30}\][-+]? ?)?(?:[-*+] )?", ""),
        (r"^(?:#{1,6} (?!Attacks)|(?=\*\*[^*:\n]{1,80}\*\*(?:,| ?$)))", HEADING),
        (r"\[\[(?:[^\[\]|\n]{1,200}\|)?([^\[\]|\n]{1,200})\]\]", r"\1"),
        (r"\*\*|__|(?<![\w)%*])(?<![0-9)] )[*_](?=\w)|(?<=[^\W0-9]|[:.])[*_](?!\w)", ""),
        (r"^[-|: =]{3,}+$\n?", ""),
        (r"  +", " "),
        (r"^ | $|(?<=\() | (?=[),:])", ""),
        (r"(?<=[^\n.,])\n(?=[Aa]ged? [0-9])", ", "),
        (r"(?<=[a-z])-\s(?=[a-z])", ""),
        (r"(?<=[a-z])-\n(?=[A-Z][a-z])", "-"),
    )
)
_MOST_COLUMNS = 20


def tidied(text: str) -> str:
    """Plain lines with single spaces, mended words and each statistic's label before its values."""
    text = unicodedata.normalize("NFKC", text.translate(_MARKS))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return "\n".join(_upright(text.split("\n")))


def _upright(lines: list[str]) -> list[str]:
    """Turn each table that has its labels along the top into one that has them down the side."""
    turned: list[str] = []
    at = 0
    while at < len(lines):
        labels = _labels_along(lines[at])
        rows: list[list[str]] = []
        while labels and at + len(rows) + 1 < len(lines) and (row := _row(lines[at + len(rows) + 1], len(labels))):
            rows.append(row)
        if rows:
            names, *columns = zip(*rows, strict=True)
            turned += [" | ".join(names)] if all(names) else []
            turned += [f"{label} {' | '.join(cells)}" for label, cells in zip(labels, columns, strict=True)]
        else:
            turned.append(lines[at])
        at += len(rows) + 1
    return turned


def _labels_along(line: str) -> list[str]:
    if len(line) > 200 or len(labels := LABEL.findall(line)) < 2:
        return []
    corner, *between = (gap.strip("|.,; ") for gap in LABEL.split(line))
    return labels if not any(between) and not re.search("[0-9]", corner) and len(labels) <= _MOST_COLUMNS else []


def _row(line: str, width: int) -> list[str]:
    """A row's name, which may be empty, and then its cells; nothing for a line that is no such row."""
    cells = [cell.strip() or "-" for cell in line.strip("| ").split("|")] if "|" in line else re.split("[ ,;]+", line)
    name, values = " ".join(cells[:-width]), cells[-width:]
    if len(values) < width or CHARACTERISTIC.search(name):
        return []
    return [name, *values] if all(CELL.fullmatch(cell) or SIGNED_CELL.fullmatch(cell) for cell in values) else []
