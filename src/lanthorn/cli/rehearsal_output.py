"""A rehearsal as the terminal shows it."""

import json
from collections.abc import Iterable, Iterator

import msgspec
import typer
from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.progress import track

from lanthorn.rehearsal.report import Report, ReportChart, report
from lanthorn.rehearsal.running import rehearse
from lanthorn.rehearsal.script import Script
from lanthorn.table.inputs import tidy

_BAR_WIDTH = 25
_LONGEST_LABEL = 40
_COLOURS = {"good": "green", "bad": "red", "plain": "yellow"}


def perform(script: Script, as_json: bool) -> None:
    stats = rehearse(script, _watch)
    if as_json:
        typer.echo(json.dumps(msgspec.to_builtins(stats)))
    else:
        typer.echo("\n".join(_lines(report(stats, script.rules))))


def _watch(runs: range) -> Iterable[int]:
    console = Console(stderr=True)
    return track(runs, "Rehearsing", console=console, transient=True) if console.is_terminal else runs


def _lines(shown: Report) -> Iterator[str]:
    charts = (*shown.overall, *shown.party)
    width = min(_LONGEST_LABEL, max(cell_len(bar.label) for chart in charts for bar in chart.bars))
    yield typer.style(tidy(shown.headline), bold=True)
    for chart in charts:
        yield from ("", *_chart(chart, width))
    yield from ("", *(typer.style(each, dim=True) for each in (shown.method, *shown.assumptions)))


def _chart(chart: ReportChart, width: int) -> Iterator[str]:
    yield typer.style(tidy(chart.title), bold=True) + (f"  {tidy(chart.note)}" if chart.note else "")
    for bar in chart.bars:
        drawn = typer.style("█" * round(bar.chance.value * _BAR_WIDTH), fg=_COLOURS[bar.tone])
        yield f"  {set_cell_size(tidy(bar.label), width)}  {bar.figure:>12}  {drawn}"
