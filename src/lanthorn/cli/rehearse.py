"""`lanthorn rehearse`."""

from pathlib import Path
from typing import Annotated

import typer

from lanthorn.cli.line_options import AsJson, Rules

app = typer.Typer(
    help="Play a fight, or a module's Sanity rolls, a thousand times.", no_args_is_help=True, rich_markup_mode=None
)

Opponents = Annotated[
    list[str],
    typer.Argument(
        metavar="OPPONENT...", help="A character file, or an NPC of the module. For copies: '3x ghoul.txt'."
    ),
]
Party = Annotated[
    list[str] | None,
    typer.Option(metavar="WHO", help="A character file or a ready-made's name. Repeat it. [default: four ready-mades]"),
]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same result.")]
_MODULE = "A PDF, Word, Markdown or text file, a folder or a zip. [default: the module that comes with Lanthorn]"


@app.command()
def fight(
    opponents: Opponents,
    party: Party = None,
    module: Annotated[Path | None, typer.Option(help=_MODULE)] = None,
    rules: Rules = "basic",
    wounds: Annotated[bool, typer.Option("--wounds", help="Count the Hack's bruises and wounds.")] = False,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Who wins, who is wounded or killed, and in how many rounds."""
    from lanthorn.cli.rehearsal_options import module_at, opponents_named, setting
    from lanthorn.cli.rehearsal_output import perform
    from lanthorn.rehearsal.script import FightScript

    script = FightScript(*setting(rules, wounds, seed, party), opponents_named(opponents, module_at(module), rules))
    perform(script, as_json)


@app.command()
def sanity(
    module: Annotated[Path | None, typer.Argument(help=_MODULE)] = None,
    party: Party = None,
    rules: Rules = "basic",
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Who is likely to break, and where. The rolls in a module's endings are left out."""
    from lanthorn.cli.rehearsal_options import module_at, setting
    from lanthorn.cli.rehearsal_output import perform
    from lanthorn.rehearsal.module_rolls import sanity_rolls_of
    from lanthorn.rehearsal.script import SanityScript

    sanity_rolls = tuple(each for each in sanity_rolls_of(module_at(module)) if not each.in_ending)
    perform(SanityScript(*setting(rules, False, seed, party), sanity_rolls), as_json)
