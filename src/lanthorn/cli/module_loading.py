"""Opening a module in any known format, from a path on the command line."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

from lanthorn.conversion import document
from lanthorn.conversion.incoming_files import sort_out
from lanthorn.refusal import Refusal, excerpt
from lanthorn.scenario.files import found_at
from lanthorn.scenario.source import ModuleBundle


def bundle_at(path: Path) -> ModuleBundle:
    try:
        with TemporaryDirectory() as scratch:
            incoming = sort_out(found_at(path, Path(scratch)))
            with _bar(shown=bool(incoming.documents)) as advance:
                bundle = asyncio.run(incoming.bundle(advance))
    except OSError as error:
        where = excerpt(str(error.filename or path), 200)
        raise Refusal(f"Cannot read {where}: {error.strerror}.", "no-file") from None
    return bundle._replace(source=bundle.source.checked())


@contextmanager
def _bar(shown: bool) -> Iterator[document.Progress]:
    console = Console(stderr=True)
    columns = ("Converting", BarColumn(), TaskProgressColumn(), TimeRemainingColumn())
    with Progress(*columns, console=console, transient=True, disable=not (shown and console.is_terminal)) as bar:
        task = bar.add_task("", total=1)
        yield lambda done: bar.update(task, completed=done)
