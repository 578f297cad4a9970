"""Rolling, or calling off, all that several players were asked for. It is one action, and one undo takes it back."""

from collections.abc import Iterator

from lanthorn.language import _, listed
from lanthorn.play.prompts.prompt import Answer, Cancel, Prompt
from lanthorn.refusal import Refusal
from lanthorn.table import Character, Command, Feature, Transaction
from lanthorn.table.inputs import Ids

ROLL = "roll"
"""The id of the option that does no more than roll."""


class _ForAll(Command):
    prompts: Ids

    def still_open(self, tx: Transaction) -> Iterator[Prompt]:
        """A player may have rolled meanwhile, and one answer can settle another prompt."""
        names: dict[str, None] = {}
        for prompt_id in dict.fromkeys(self.prompts):
            prompt = tx.get(Prompt, prompt_id)
            character = tx.get(Character, prompt.character) if prompt else None
            if prompt and character and not prompt.is_moot(tx) and self.applies(tx, prompt):
                names[character.name] = None
                yield prompt
        if not names:
            raise Refusal(_("That has been answered already."), "not-found")
        tx.label = self.label(listed(names))

    def applies(self, tx: Transaction, prompt: Prompt) -> bool:
        return True

    def label(self, names: str) -> str:
        raise NotImplementedError


class RollForAll(_ForAll, tag="roll-for-all"):
    def decide(self, tx: Transaction) -> None:
        for prompt in self.still_open(tx):
            Answer(prompt.id, ROLL).decide(tx)

    def applies(self, tx: Transaction, prompt: Prompt) -> bool:
        return any(option.id == ROLL for option in prompt.question(tx).options)

    def label(self, names: str) -> str:
        return _("Rolling for {names}", names=names)


class CallAllOff(_ForAll, tag="call-all-off"):
    def decide(self, tx: Transaction) -> None:
        for prompt in self.still_open(tx):
            Cancel(prompt.id).decide(tx)

    def label(self, names: str) -> str:
        return _("Calling off the rolls of {names}", names=names)


class AnsweringAll(Feature):
    accepts = (RollForAll, CallAllOff)
