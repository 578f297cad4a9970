"""`lanthorn roll`."""

import json
import re
import unicodedata
from typing import Annotated

import typer

from lanthorn.cli.line_options import AsJson, Rules, Words
from lanthorn.refusal import Refusal, excerpt

Faces = Annotated[str, typer.Option(metavar="FACES", help="Real dice, in the order rolled: 92,72.", show_default=False)]


def roll(words: Words, rules: Rules = "basic", dice: Faces = "", as_json: AsJson = False) -> None:
    """Roll a formula, a check or any other line that needs no table."""
    from lanthorn.cli.roll_output import as_data, as_text
    from lanthorn.dice import Dice
    from lanthorn.notation import read_roll
    from lanthorn.notation.describe import describe
    from lanthorn.notation.rolling import roll_line
    from lanthorn.rules.presets import GRADINGS

    line = read_roll(" ".join(words))
    results = roll_line(line, GRADINGS[rules], Dice(_faces(dice)))
    if as_json:
        typer.echo(json.dumps(list(map(as_data, results)) if line.repeats > 1 else as_data(results[0])))
        return
    typer.secho(describe(line), dim=True)
    for result in results:
        typer.echo(as_text(result))


def _faces(text: str) -> list[int]:
    faces = unicodedata.normalize("NFKC", text).replace(",", " ").split()
    for face in faces:
        if not re.fullmatch("[0-9]{1,9}", face):
            raise Refusal(f"{excerpt(face)} is not the face of a die. List whole numbers: --dice 92,72.", "bad-dice")
    return [int(face) for face in faces]
