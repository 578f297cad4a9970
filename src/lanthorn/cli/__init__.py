"""The command line. Each command imports what it needs when it runs, so that a roll starts quickly."""

import sys

import typer

from lanthorn.cli import module
from lanthorn.cli.import_ import import_
from lanthorn.cli.odds import odds
from lanthorn.cli.roll import roll
from lanthorn.refusal import Refusal

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(roll)
app.command()(odds)
app.add_typer(module.app, name="module")
app.command("import")(import_)


@app.callback()
def lanthorn() -> None:
    """A self-hosted table for Call of Cthulhu."""


def main() -> None:
    try:
        app()
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        sys.exit(2)
