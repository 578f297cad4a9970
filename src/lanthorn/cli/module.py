"""`lanthorn module`: checking a module, converting a document to one, and starting one."""

import json
from pathlib import Path
from typing import Annotated

import typer

from lanthorn.cli.line_options import AsJson
from lanthorn.refusal import Refusal

app = typer.Typer(help="Check a module, convert one, or start one.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def check(
    path: Annotated[Path, typer.Argument(help="A PDF, Word, Markdown or text file, a folder or a zip.")],
    as_json: AsJson = False,
) -> None:
    """List what looks like a slip, as file:line: message or with its page, then what the table would find."""
    from lanthorn.cli.module_loading import bundle_at
    from lanthorn.cli.module_report import verdict, warnings_of
    from lanthorn.cli.module_summary import as_data
    from lanthorn.scenario.reader import read_module

    bundle = bundle_at(path)
    module = read_module(bundle.source)
    warnings = warnings_of(module, bundle, path)
    if as_json:
        print(json.dumps(as_data(module, bundle.source, warnings)))
    else:
        print(*warnings, verdict(module, len(warnings)), sep="\n")


@app.command()
def convert(
    file: Annotated[Path, typer.Argument(help="A PDF, Word or text file, or a folder or zip with one in it.")],
    to: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write in. Nothing in it is overwritten.")],
) -> None:
    """Write a document as Markdown and pictures, which read as the same module."""
    from lanthorn.cli.module_export import check_room, write_module
    from lanthorn.cli.module_loading import bundle_at
    from lanthorn.cli.module_report import verdict, warnings_of
    from lanthorn.scenario.reader import read_module

    check_room(to)
    bundle = bundle_at(file)
    write_module(bundle, to)
    module = read_module(bundle.source)
    warnings = warnings_of(module, bundle._replace(source=bundle.source.but(originals={})), to)
    print(*warnings, verdict(module, len(warnings)), f"Wrote it in {to}.", sep="\n")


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
