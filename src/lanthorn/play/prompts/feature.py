"""Prompts as each seat sees them, and the sweep that withdraws moot ones after a command."""

from msgspec.structs import astuple

from lanthorn.odds.charts import Odds
from lanthorn.play.prompts.prompt import (
    Answer,
    Cancel,
    Option,
    Prompt,
    WaitsForAnswers,
    is_moot_in_its_group,
    withdraw_all,
)
from lanthorn.table import Character, Feature, JointView, Seat, Table, Transaction
from lanthorn.table.deciding import TidiesUp
from lanthorn.table.seat import KEEPER
from lanthorn.value import Value


class PromptView(Value):
    id: str
    kind: str
    character: str | None
    chooser: str | None
    """The name of the player whose choice it is. Other players are not told."""
    title: str
    options: tuple[Option, ...]
    detail: str
    pressing: bool
    odds: Odds | None


def _show(table: Table, prompt: Prompt, seats: list[Seat]) -> dict[str, PromptView]:
    """Where the Keeper and the player may know the same, they get one view, which is encoded once."""
    asked = prompt.asked_of(table, seats)
    if not asked or prompt.is_moot(table):
        return {}
    question, chooser = prompt.question(table), _chooser(table, prompt)
    kind, name = str(prompt.__struct_config__.tag), chooser.name if chooser else None
    view = PromptView(prompt.id, kind, prompt.character, name, *astuple(question))
    alike = table.settings.show_odds and not [each for each in question.options if each.keepers or each.players]
    return {
        seat.id: view if alike and (seat is chooser or seat.id == KEEPER) else _part(table, view, seat)
        for seat in asked
    }


def _chooser(table: Table, prompt: Prompt) -> Seat | None:
    character = table.get(Character, prompt.character)
    return table.get(Seat, character.player) if character and character.player in prompt.players(table) else None


def _part(table: Table, view: PromptView, seat: Seat) -> PromptView:
    view = view.but(options=tuple(option for option in view.options if option.is_for(seat)))
    return view if seat.is_keeper else view.but(chooser=None, odds=view.odds if table.settings.show_odds else None)


class Prompts(Feature, TidiesUp):
    accepts = (Answer, Cancel)
    views = (JointView("prompts", Prompt, _show),)

    def forget(self, tx: Transaction, character: Character) -> None:
        withdraw_all(tx, lambda prompt: prompt.character == character.id)

    def tidy_up(self, tx: Transaction) -> None:
        withdraw_all(tx, lambda prompt: is_moot_in_its_group(tx, prompt))
        for feature in tx.rules.each(WaitsForAnswers):
            if feature.resume(tx):
                withdraw_all(tx, lambda prompt: is_moot_in_its_group(tx, prompt))
