"""The arguments that `roll` and `odds` share."""

from typing import Annotated, Literal

import typer

Words = Annotated[
    list[str], typer.Argument(metavar="LINE", help="Such as 2d6+1, 'CC(1)<=60h', '.ra Listen 60' or 'CBR(60,25)'.")
]
# Spelt out, because importing the rules here would slow the start of every command.
Rules = Annotated[
    Literal["basic", "seventh", "pulp", "hack"], typer.Option(case_sensitive=False, help="The preset to go by.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
