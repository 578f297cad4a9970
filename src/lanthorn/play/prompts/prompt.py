"""A prompt and its question: answering it, withdrawing it, and waiting for it."""

from collections.abc import Callable, Collection, Iterable
from typing import ClassVar, Literal

from lanthorn.language import _
from lanthorn.odds.charts import Odds
from lanthorn.refusal import Refusal
from lanthorn.table import Character, Command, Field, Record, Seat, Table, Transaction
from lanthorn.table.inputs import Id, Signed, Text
from lanthorn.table.seat import KEEPER
from lanthorn.value import Value

Happening = Literal["action", "treatment", "relief", "round", "time"]
"""What can have to wait: a character's acting, being treated or finding relief, a round's end, and time passing."""


class Option(Value, omit_defaults=True):
    id: str
    label: str
    """With its price, if it has one: “Spend 6 Luck”."""
    hint: str = ""
    fields: tuple[Field, ...] = ()
    """They fill the answer's `text`, `number` and `flag`."""
    rolls: bool = False
    rare: bool = False
    keepers: bool = False
    """Offered to the Keeper alone."""
    players: bool = False
    """Offered to players alone."""

    def is_for(self, seat: Seat) -> bool:
        return not (self.players if seat.id == KEEPER else self.keepers)


class Question(Value):
    title: str
    options: tuple[Option, ...]
    detail: str = ""
    pressing: bool = True
    """Whether anything waits on the answer. An offer that can be ignored is drawn quietly, and makes no sound."""
    odds: Odds | None = None
    """Those that are the same for all who are asked. Players see them if the table lets them."""


class Answer(Command, tag="answer"):
    prompt: Id
    option: Id
    text: Text = ""
    number: Signed | None = None
    flag: bool = False

    for_players = True

    def decide(self, tx: Transaction) -> None:
        prompt = _open_prompt(tx, self.prompt)
        question = prompt.question(tx)
        option = next((each for each in question.options if each.id == self.option and each.is_for(tx.seat)), None)
        if option is None:
            raise Refusal(_("That choice is no longer open."), "not-found")
        tx.fallback_label = _("{choice} ({question})", choice=option.label, question=question.title)
        with tx.in_group(_group_of(tx, prompt)):
            tx.remove(prompt)
            prompt.answer(tx, self)


class Cancel(Command, tag="cancel"):
    prompt: Id

    def decide(self, tx: Transaction) -> None:
        prompt = _open_prompt(tx, self.prompt)
        tx.fallback_label = _("Dismiss “{question}”", question=prompt.question(tx).title)
        withdraw(tx, prompt)


class Prompt(Record, tag="prompt"):
    """A subclass is one step of a rule. Its question is worked out from the table as it stands."""

    character: str | None
    """Whose choice it is. The Keeper can answer for anyone, and is the only one asked where this is None."""

    fleeting: ClassVar[bool] = False
    """Whether it lapses as soon as any time passes. Unless it is pressing, it ends with the session too."""
    momentary: ClassVar[bool] = False
    """Whether it lapses even with the round, or the fight."""
    outlasts_story: ClassVar[bool] = False

    @property
    def concerns(self) -> str | None:
        return self.character

    def outlasts_session(self, table: Table) -> bool:
        return not self.fleeting or self.question(table).pressing

    def question(self, table: Table) -> Question:
        raise NotImplementedError

    def answer(self, tx: Transaction, answer: Answer) -> None:
        """Carry on. The option has been checked, and the prompt removed."""
        raise NotImplementedError

    def cancel(self, tx: Transaction) -> None:
        """Tidy up whatever was waiting for the answer."""

    def is_moot(self, table: Table) -> bool:
        """Whether events have overtaken the question, so that it is withdrawn."""
        return False

    def comes_before(self, table: Table, happening: Happening, character: str | None) -> bool:
        """Whether this has to be answered before something happens to a character, or with None to anyone."""
        return False

    def hurry(self, tx: Transaction) -> None:
        """The Keeper will not wait for the answer. What is owed is not let off: a roll is made, and stands."""
        withdraw(tx, self)

    def players(self, table: Table) -> Collection[str]:
        """The seats that see and may answer this, besides the Keeper's."""
        character = table.get(Character, self.character)
        return (character.player,) if character and character.player else ()

    def asked_of(self, table: Table, seats: Iterable[Seat]) -> list[Seat]:
        players = self.players(table)
        return [seat for seat in seats if seat.id in players or seat.id == KEEPER]


class KeepersPrompt(Prompt):
    """A choice about a character that their player never sees."""

    def whose(self, table: Table) -> Character:
        return table.find(Character, self.character)

    def players(self, table: Table) -> Collection[str]:
        return ()


def withdraw(tx: Transaction, prompt: Prompt) -> None:
    if tx.get(Prompt, prompt.id):
        tx.remove(prompt)
        with tx.in_group(_group_of(tx, prompt)):
            prompt.cancel(tx)


def _group_of(tx: Transaction, prompt: Prompt) -> str:
    """What follows from a choice happens where its character is, whichever group the Keeper is turned to."""
    character = tx.get(Character, prompt.concerns) if tx.split else None
    return (character and tx.place_of(character)) or tx.group


def is_moot_in_its_group(tx: Transaction, prompt: Prompt) -> bool:
    if tx.split is None:
        return prompt.is_moot(tx)
    with tx.in_group(_group_of(tx, prompt)):
        return prompt.is_moot(tx)


def withdraw_all(tx: Transaction, which: Callable[[Prompt], bool]) -> None:
    # Letting one roll stand can raise another question.
    while prompt := next(filter(which, tx.all(Prompt)), None):
        withdraw(tx, prompt)


def withdraw_momentary(tx: Transaction) -> None:
    """What this very command has raised is spared, as nobody has seen it yet."""
    withdraw_all(tx, lambda prompt: prompt.momentary and tx.base.get(Prompt, prompt.id) == prompt)


def must_wait(table: Table, happening: Happening, character: Character | None = None) -> Prompt | None:
    """The oldest prompt that has to be answered before something happens."""
    who = character.id if character else None
    for prompt in table.here(Prompt) if happening == "round" else table.all(Prompt):
        if not prompt.incidental and prompt.comes_before(table, happening, who) and not prompt.is_moot(table):
            return prompt
    return None


def settle_first(tx: Transaction, happening: Happening, character: Character | None = None) -> None:
    """Forbid what has to wait. If the Keeper overrules that, the prompts are hurried: read the character again."""
    while prompt := must_wait(tx, happening, character):
        tx.forbid(_why_wait(tx, prompt))
        with tx.in_group(_group_of(tx, prompt)):
            prompt.hurry(tx)


def _why_wait(tx: Transaction, prompt: Prompt) -> str:
    character = tx.get(Character, prompt.character)
    if character is None or not tx.knows(tx.seat, character):
        return _("The Keeper has something to settle first.")
    if not prompt.asked_of(tx, [tx.seat]):
        return _("{name} has a roll to settle first.", name=character.name)
    return _("{name} has to settle “{question}” first.", name=character.name, question=prompt.question(tx).title)


class WaitsForAnswers:
    """A feature that moves on by itself, and holds back while a prompt comes before that."""

    def resume(self, tx: Transaction) -> bool:
        """Move on if nothing is awaited any longer, whether it was answered or has lapsed. Tells whether it did."""
        raise NotImplementedError


def _open_prompt(tx: Transaction, prompt_id: str) -> Prompt:
    prompt = tx.get(Prompt, prompt_id)
    if prompt is None or not prompt.asked_of(tx, [tx.seat]) or is_moot_in_its_group(tx, prompt):
        raise Refusal(_("That has been answered already."), "not-found")
    return prompt
