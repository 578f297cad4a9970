"""The command line. Each command imports what it needs when it runs, so that a roll starts quickly."""

import io
import sys
from typing import Annotated

import typer

from lanthorn.cli import module, rehearse
from lanthorn.cli.backup import backup, restore
from lanthorn.cli.import_ import import_
from lanthorn.cli.odds import odds
from lanthorn.cli.roll import roll
from lanthorn.cli.serve import serve
from lanthorn.refusal import Refusal
from lanthorn.text import without_controls

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve)
app.command()(roll)
app.command()(odds)
app.add_typer(module.app, name="module")
app.add_typer(rehearse.app, name="rehearse")
app.command("import")(import_)
app.command()(backup)
app.command()(restore)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"lanthorn {version('lanthorn')}")
        raise typer.Exit


Version = Annotated[bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")]


@app.callback()
def lanthorn(version: Version = False) -> None:
    """A self-hosted table for Call of Cthulhu. With no command, it serves."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A Windows pipe has no place for most of the world's letters.
    words = sys.argv[1:]
    if not words or (words[0].startswith("-") and words[0] not in ("--help", "--version")):
        words.insert(0, "serve")
    try:
        app(words, prog_name="lanthorn")
    except Refusal as refusal:
        print(without_controls(str(refusal)), file=sys.stderr)
        sys.exit(2)
