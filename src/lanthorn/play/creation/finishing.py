"""From a draft, or from nothing but chance, to a character at the table."""

from typing import Annotated

from msgspec import Meta

from lanthorn.language import Wording, _, joined
from lanthorn.narration import Line
from lanthorn.play.characters.cast import Assign, add_character
from lanthorn.play.creation.drafts import Draft, open_draft, partys_era, seeded
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.creation.chance import left_to_chance
from lanthorn.rules.creation.flaws import flaws
from lanthorn.rules.creation.making import Making
from lanthorn.rules.creation.occupations import OCCUPATIONS
from lanthorn.rules.creation.plan import Plan
from lanthorn.rules.sheet import Era, Sheet
from lanthorn.table import Audience, Character, Command, Event, Seat, Table, Turn, Words
from lanthorn.table.character import Role
from lanthorn.table.inputs import Name, tidy

_OUTWARD = ("Description", "Traits")
"""All the backstory that an NPC needs."""


def _breaches(making: Making) -> tuple[str, ...]:
    """What is against the rules in a plan. Refuses one that is not complete."""
    found = flaws(making)
    if missing := [flaw.text for flaw in found if flaw.kind == "missing"]:
        raise Refusal(missing[0], "unfinished")
    return tuple(flaw.text for flaw in found if flaw.kind == "illegal")


def _enter(turn: Turn, draft: Draft, sheet: Sheet) -> Character:
    character = turn.put(add_character(turn, sheet, "investigator").but(portrait=draft.plan.portrait))
    turn.put(draft.but(became=character.id))
    turn.remove(appeal_of(turn, draft))
    return character


class FinishDraft(Command, tag="finish-draft"):
    for_players = True

    def decide(self, turn: Turn) -> None:
        draft = open_draft(turn)
        making = draft.making(turn)
        if breaches := _breaches(making):
            turn.forbid(joined(" ", breaches))
        _enter(turn, draft, making.sheet)


class AppealDraft(Command, tag="appeal-draft"):
    """Ask the Keeper to allow an investigator who is against the rules."""

    for_players = True

    def decide(self, turn: Turn) -> None:
        draft = open_draft(turn)
        making = draft.making(turn)
        turn.fallback_label = _("{player}’s request to play {name}", player=turn.seat.name, name=making.sheet.name)
        turn.put(Appeal(_appeal_id(draft), None, draft.id, making.sheet, _breaches(making)))


class SentBack(Event, tag="sent-back"):
    name: str
    reason: str

    def words(self) -> Line:
        if self.reason:
            return Line(_("The Keeper sends {name} back for changes: {reason}", name=self.name, reason=self.reason))
        return Line(_("The Keeper sends {name} back for changes.", name=self.name))


class Appeal(Prompt, tag="appeal"):
    seat: str
    sheet: Sheet
    """As it was when the player asked, so that the Keeper allows nothing unseen."""
    breaches: tuple[Wording, ...]

    def question(self, table: Table) -> Question:
        player = table.get(Seat, self.seat)
        refuse = Option("refuse", _("Send it back"), fields=(Words("text", _("Why"), optional=True),))
        if player:
            title = _("{player} asks to play {name}", player=player.name, name=self.sheet.name)
        else:
            title = _("A player who has left asks to play {name}", name=self.sheet.name)
        return Question(title, (Option("allow", _("Allow it")), refuse), joined(" ", self.breaches))

    def answer(self, turn: Turn, answer: Answer) -> None:
        if answer.option == "allow":
            Assign(_enter(turn, turn.find(Draft, self.seat), self.sheet).id, self.seat).decide(turn)
        else:
            turn.tell(SentBack(self.sheet.name, answer.text.strip()), Audience.of(self.seat))


def _appeal_id(draft: Draft) -> str:
    return f"appeal:{draft.id}"


def appeal_of(table: Table, draft: Draft) -> Appeal | None:
    return table.get(Appeal, _appeal_id(draft))


class RandomCharacter(Command, tag="random-character"):
    role: Role = "investigator"
    occupation: Name = ""
    """Any, if empty."""
    era: Era | None = None
    """The party's, if none."""
    name: Name = ""
    copies: Annotated[int, Meta(ge=1, le=20)] = 1
    shown: bool = False

    for_players = True

    def decide(self, turn: Turn) -> None:
        if self.occupation and self.occupation not in OCCUPATIONS:
            reason = _("There is no occupation called {name} on the list.", name=excerpt(self.occupation))
            raise Refusal(reason, "bad-input")
        plan = Plan(name=tidy(self.name), era=self.era or partys_era(turn), occupation=self.occupation)
        random = seeded(turn)
        for _copy in range(self.copies):
            sheet = left_to_chance(Draft(turn.seat.id, plan).making(turn), random).sheet
            if self.role == "npc":
                sheet = sheet.but(backstory={heading: sheet.backstory[heading] for heading in _OUTWARD})
            add_character(turn, sheet, self.role, shown=self.shown)
