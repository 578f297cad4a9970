"""Choices that wait for somebody. Many are open at once, none blocks the table, and all outlive a restart."""

from lanthorn.refusal import Refusal
from lanthorn.table import Action, Character, Command, Feature, Field, Record, Seat, Table, Turn, View
from lanthorn.table.inputs import Id, Signed, Text
from lanthorn.value import Value


class Option(Value):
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


class Question(Value):
    title: str
    options: tuple[Option, ...]
    detail: str = ""
    pressing: bool = True
    """Whether anything waits on the answer. An offer that can be ignored is drawn quietly, and makes no sound."""


class Answer(Command, tag="answer"):
    prompt: Id
    option: Id
    text: Text = ""
    number: Signed | None = None
    flag: bool = False

    for_players = True

    def decide(self, turn: Turn) -> None:
        prompt = _open_prompt(turn, self.prompt)
        question = prompt.question(turn)
        option = next((each for each in _offered(question, turn.seat) if each.id == self.option), None)
        if option is None:
            raise Refusal("That choice is no longer open.", "not-found")
        turn.remove(prompt)
        turn.fallback_label = f"{option.label} ({question.title})"
        prompt.answer(turn, self)


class Cancel(Command, tag="cancel"):
    prompt: Id

    def decide(self, turn: Turn) -> None:
        prompt = _open_prompt(turn, self.prompt)
        turn.fallback_label = f"Dismiss “{prompt.question(turn).title}”"
        withdraw(turn, prompt)


class Prompt(Record, tag="prompt"):
    """A subclass is one step of a rule. Its question is worked out from the table as it stands."""

    character: str | None
    """Whose choice it is. The Keeper can answer for anyone, and is the only one asked where this is None."""

    def question(self, table: Table) -> Question:
        raise NotImplementedError

    def answer(self, turn: Turn, answer: Answer) -> None:
        """Carry on. The option has been checked, and the prompt removed."""
        raise NotImplementedError

    def cancel(self, turn: Turn) -> None:
        """Tidy up whatever was waiting for the answer."""

    def is_moot(self, table: Table) -> bool:
        """Whether events have overtaken the question, so that nobody is asked it."""
        return False

    def is_for(self, table: Table, seat: Seat) -> bool:
        """Whether a player sees and may answer this."""
        character = table.get(Character, self.character)
        return character is not None and character.player == seat.id


class KeepersPrompt(Prompt):
    """A choice about a character that their player never sees."""

    def whose(self, table: Table) -> Character:
        return table.find(Character, self.character)

    def is_for(self, table: Table, seat: Seat) -> bool:
        return False


def withdraw(turn: Turn, prompt: Prompt) -> None:
    if turn.get(Prompt, prompt.id):
        turn.remove(prompt)
        prompt.cancel(turn)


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


def _is_open(table: Table, prompt: Prompt, seat: Seat) -> bool:
    return (seat.is_keeper or prompt.is_for(table, seat)) and not prompt.is_moot(table)


def _show(table: Table, prompt: Prompt, seat: Seat) -> PromptView | None:
    if not _is_open(table, prompt, seat):
        return None
    question = prompt.question(table)
    character = table.get(Character, prompt.character) if seat.is_keeper else None
    player = table.get(Seat, character.player) if character and character.player else None
    actions = [
        Action(
            each.label, Answer(prompt.id, each.id), each.fields, hint=each.hint, often=not each.rare, rolls=each.rolls
        )
        for each in _offered(question, seat)
    ]
    return PromptView(
        prompt.id,
        str(prompt.__struct_config__.tag),
        prompt.character,
        question.title,
        question.detail,
        question.pressing,
        player.name if player and prompt.is_for(table, player) else None,
        actions,
    )


def _offered(question: Question, seat: Seat) -> list[Option]:
    return [option for option in question.options if not (option.players if seat.is_keeper else option.keepers)]


def _open_prompt(turn: Turn, prompt_id: str) -> Prompt:
    prompt = turn.get(Prompt, prompt_id)
    if prompt is None or not _is_open(turn, prompt, turn.seat):
        raise Refusal("That has been answered already.", "not-found")
    return prompt


class Prompts(Feature):
    messages = (Answer, Cancel)
    views = (View("prompts", Prompt, _show),)

    def forget(self, turn: Turn, character: Character) -> None:
        # Letting one roll stand can raise another question.
        while prompt := next((each for each in turn.all(Prompt) if each.character == character.id), None):
            withdraw(turn, prompt)
