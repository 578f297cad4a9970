"""`lanthorn odds`."""

import json

import typer

from lanthorn.cli.line_options import AsJson, Rules, Words


def odds(words: Words, rules: Rules = "basic", as_json: AsJson = False) -> None:
    """Work out the exact chances of a formula, a check, or a combined or opposed roll."""
    from lanthorn.cli.odds_output import chances_of
    from lanthorn.notation import read_roll
    from lanthorn.notation.describe import describe
    from lanthorn.rules.presets import GRADINGS

    line = read_roll(" ".join(words)).but(repeats=1)
    chances = chances_of(line.request, GRADINGS[rules])
    if as_json:
        typer.echo(json.dumps(chances.data, default=lambda chance: f"{chance.numerator}/{chance.denominator}"))
    else:
        typer.secho(describe(line), dim=True)
        typer.echo(chances.chart())
