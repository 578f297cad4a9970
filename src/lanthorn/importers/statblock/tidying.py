"""Undoing what a PDF or Markdown did to the words, so that one reader serves for all."""

import re
import unicodedata

from lanthorn.importers.statblock.european import with_english_labels
from lanthorn.importers.statblock.patterns import CELL, CHARACTERISTIC, LABEL, SIGNED_CELL
from lanthorn.importers.statblock.printed_sheets import as_stat_block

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
        (r"!\[[^\[\]\n]{0,300}\]\([^()\n]{0,300}\)|!\[\[[^\[\]\n]{1,300}\]\]|<!--[^<>\n]{0,300}-->", ""),
        (r"\\(?=[-+.)#>|=~_\[])", ""),
        (r"  +", " "),
        (r"^ ?(?>(?:> ?)*)(?:\[![\w-]{1,30}\][-+]? ?)?(?:[-*+] )?", ""),
        (r"^(?:#{1,6} (?!Attacks)|(?=\*\*[^*:\n]{1,80}\*\*(?:,| ?$)))", HEADING),
        (r"^\*(?=[^*\n])([^*\n]{1,120})\*(?=\W{0,3}$)", r"\1"),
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
_RUN_TOGETHER = re.compile(
    rf"(?<![0-9] )(?P<labels>(?>(?:{LABEL.pattern} ){{3,{_MOST_COLUMNS}}}))"
    r"(?P<values>(?>(?:[0-9]{1,3}(?: |$)){3,}))",
    re.IGNORECASE | re.MULTILINE,
)
"""A row of labels and the row of their values, with the line's end between them lost."""


def tidied(text: str) -> str:
    """Plain lines with single spaces, mended words and each statistic's label before its values."""
    text = unicodedata.normalize("NFKC", text.translate(_MARKS))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    text = as_stat_block(with_english_labels(text))
    return "\n".join(_upright(_RUN_TOGETHER.sub(_parted, text).split("\n")))


def _parted(rows: re.Match[str]) -> str:
    alike = len(LABEL.findall(rows["labels"])) == len(rows["values"].split())
    return f"\n{rows['labels'].strip()}\n{rows['values'].strip()}\n" if alike else rows[0]


def _upright(lines: list[str]) -> list[str]:
    """Turn each table that has its labels along the top into one that has them down the side."""
    turned: list[str] = []
    at = 0
    while at < len(lines):
        labels = _labels_along(lines[at].lstrip(HEADING))
        rows: list[list[str]] = []
        below = at + 1
        while labels and below < len(lines) and not lines[below]:  # As where a page ends.
            below += 1
        while labels and below + len(rows) < len(lines) and (row := _row(lines[below + len(rows)], len(labels))):
            rows.append(row)
        if rows:
            names, *columns = zip(*rows, strict=True)
            turned += [" | ".join(names)] if all(names) else []
            turned += [f"{label} {' | '.join(cells)}" for label, cells in zip(labels, columns, strict=True)]
        else:
            turned.append(lines[at])
        at = below + len(rows) if rows else at + 1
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
