"""Prompts as each seat sees them, and the sweep that withdraws moot ones after a command."""

from itertools import compress

from lanthorn.play.prompts.prompt import Answer, Cancel, Prompt, WaitsForAnswers, is_moot_in_its_group, withdraw_all
from lanthorn.table import Action, Character, Feature, JointView, Seat, Table, Transaction
from lanthorn.table.deciding import TidiesUp
from lanthorn.table.seat import KEEPER
from lanthorn.value import Value


class PromptView(Value):
    id: str
    kind: str
    character: str | None
    title: str
    detail: str
    pressing: bool
    waits_for: str | None
    """On the Keeper's screen, the player whose answer is awaited."""
    actions: list[Action]


def _show(table: Table, prompt: Prompt, seats: list[Seat]) -> dict[str, PromptView]:
    asked = prompt.asked_of(table, seats)
    if not asked or prompt.is_moot(table):
        return {}
    question = prompt.question(table)
    actions = [
        Action(it.label, Answer(prompt.id, it.id), it.fields, hint=it.hint, often=not it.rare, rolls=it.rolls)
        for it in question.options
    ]
    kind, title, detail = str(prompt.__struct_config__.tag), question.title, question.detail
    shown = {}
    differ = any(option.keepers or option.players for option in question.options)
    for seat in asked:
        offered = [*compress(actions, [option.is_for(seat) for option in question.options])] if differ else actions
        awaited = _awaited(table, prompt) if seat.id == KEEPER else None
        shown[seat.id] = PromptView(
            prompt.id, kind, prompt.character, title, detail, question.pressing, awaited, offered
        )
    return shown


def _awaited(table: Table, prompt: Prompt) -> str | None:
    character = table.get(Character, prompt.character)
    player = table.get(Seat, character.player) if character and character.player else None
    return player.name if player and player.id in prompt.players(table) else None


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
