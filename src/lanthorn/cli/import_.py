"""`lanthorn import`."""

import json
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from lanthorn.cli.line_options import AsJson
from lanthorn.refusal import Refusal, excerpt

File = Annotated[str, typer.Argument(metavar="FILE", help="A file in any known format, or - for standard input.")]
Rules = Annotated[
    Literal["basic", "seventh", "pulp", "hack"] | None,
    typer.Option(case_sensitive=False, help="Convert investigators as a table of this preset would."),
]


def import_(file: File, rules: Rules = None, as_json: AsJson = False) -> None:
    """Read characters from a file, and show what was and was not understood."""
    from lanthorn.cli.character_output import as_data, as_text
    from lanthorn.importers.reading import MAX_BYTES, read_characters
    from lanthorn.importers.table_rules import under_table_rules
    from lanthorn.rules.layouts import HACK, PULP, SEVENTH

    reading = read_characters(_start_of(file, MAX_BYTES + 1))
    layout = HACK if rules == "hack" else PULP if rules == "pulp" else SEVENTH
    # Whatever costs Sanity to see is no investigator, and keeps its own numbers.
    characters = [
        under_table_rules(each, layout) if rules and not each.sheet.san_loss else each for each in reading.characters
    ]
    if as_json:
        typer.echo(json.dumps(list(map(as_data, characters))))
        return
    text = "\n\n".join((f"Read as {reading.format}.", *map(as_text, characters)))
    typer.echo(text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))


def _start_of(file: str, size: int) -> bytes:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            return stream.read(size)
    except OSError as fault:
        raise Refusal(f"{excerpt(file, 200)} cannot be read: {fault.strerror}.") from None
