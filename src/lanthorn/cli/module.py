"""`lanthorn module`: checking a module, and starting one."""

import json
from pathlib import Path
from typing import Annotated

import typer

from lanthorn.cli.line_options import AsJson
from lanthorn.refusal import Refusal, excerpt

app = typer.Typer(help="Check a module, or start one.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def check(
    path: Annotated[Path, typer.Argument(help="A Markdown file, a folder or a zip.")], as_json: AsJson = False
) -> None:
    """List what looks like a slip, as file:line: message, then what the table would find."""
    from lanthorn.cli.outlines import as_data
    from lanthorn.scenario.reader import read_module
    from lanthorn.scenario.source import from_path

    source = from_path(path).source
    module = read_module(source)
    if as_json:
        print(json.dumps(as_data(module, source)))
        return
    folder = path.parent if path.name in (section.file for section in module.sections) and path.is_file() else path
    for fault in module.faults:
        print(fault.but(file=str(folder / fault.file)))
    counts = {
        "section": len(module.sections),
        **{kind: len(module.of_kind(kind)) for kind in ("scene", "map", "clue", "handout", "event", "ending")},
        "NPC": len(module.npcs()),
        "warning": len(module.faults),
    }
    found = ", ".join(f"{count} {thing}{'s' * (count > 1)}" for thing, count in counts.items() if count)
    print(f"{excerpt(module.title, 200)} can be played: {found}.")


@app.command()
def new(path: Annotated[Path, typer.Argument(help="A folder to make, or a file name ending in .md.")]) -> None:
    """Start a module, with an example of each convention to write over."""
    from lanthorn.scenario.shipped import starter_text

    single = path.suffix.lower() == ".md"
    file = path if single else path / "module.md"
    name = (path.stem if single else path.resolve().name).replace("-", " ").replace("_", " ")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8") as out:
            out.write(starter_text(name[:1].upper() + name[1:]))
    except FileExistsError as error:
        raise Refusal(f"{error.filename} is already there. Choose another name.") from None
    except OSError as error:
        raise Refusal(f"Cannot write {file}: {error.strerror}.") from None
    print(f"Wrote {file}. Edit it, then load it from the Module panel of your table.")
