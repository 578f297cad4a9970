"""From a draft, or from nothing but chance, to a character at the table."""

from random import Random
from typing import Annotated

from msgspec import Meta

from lanthorn.language import Wording, _, joined, term
from lanthorn.narration import Line
from lanthorn.play.characters.handing import AssignCharacter
from lanthorn.play.characters.roster import add_character
from lanthorn.play.creation.drafts import HasRecipe, InvestigatorDraft, open_draft, partys_era, seeded
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.creation.bit_parts import LOOKS, MANNERS
from lanthorn.rules.creation.occupations import OCCUPATIONS, occupations_of
from lanthorn.rules.creation.plan import Plan
from lanthorn.rules.creation.random_choices import left_to_chance
from lanthorn.rules.creation.sheet_builder import SheetBuilder
from lanthorn.rules.sheet import Era, Sheet
from lanthorn.table import KEEPER_ONLY, Audience, Character, Command, Event, Seat, Table, TextField, Transaction
from lanthorn.table.character import Role
from lanthorn.table.inputs import Name, tidy


def _breaches(table: Table, making: SheetBuilder) -> tuple[str, ...]:
    """What is against the rules in a plan. Refuses one that is not complete."""
    found = table.rules.part(HasRecipe).flaws(making)
    if missing := [flaw.text for flaw in found if flaw.kind == "missing"]:
        raise Refusal(missing[0], "unfinished")
    return tuple(flaw.text for flaw in found if flaw.kind == "illegal")


def _enter(tx: Transaction, draft: InvestigatorDraft, sheet: Sheet) -> Character:
    character = tx.put(add_character(tx, sheet, "investigator").but(portrait=draft.plan.portrait))
    tx.put(draft.but(became=character.id))
    tx.remove(approval_prompt_of(tx, draft))
    return character


class FinishDraft(Command, tag="finish-draft"):
    for_players = True

    def decide(self, tx: Transaction) -> None:
        draft = open_draft(tx)
        making = draft.making(tx)
        if breaches := _breaches(tx, making):
            tx.forbid(joined(" ", breaches))
        _enter(tx, draft, making.sheet)


class AskApproval(Command, tag="appeal-draft"):
    """Ask the Keeper to allow an investigator who is against the rules."""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        draft = open_draft(tx)
        making = draft.making(tx)
        tx.fallback_label = _("{player}’s request to play {name}", player=tx.seat.name, name=making.sheet.name)
        tx.put(ApprovalPrompt(_appeal_id(draft), None, draft.id, making.sheet, _breaches(tx, making)))


class DraftSentBack(Event, tag="sent-back"):
    name: str
    reason: str

    def words(self) -> Line:
        if self.reason:
            return Line(_("The Keeper sends {name} back for changes: {reason}", name=self.name, reason=self.reason))
        return Line(_("The Keeper sends {name} back for changes.", name=self.name))


class ApprovalPrompt(Prompt, tag="appeal"):
    seat: str
    sheet: Sheet
    """As it was when the player asked, so that the Keeper allows nothing unseen."""
    breaches: tuple[Wording, ...]

    outlasts_story = True

    def question(self, table: Table) -> Question:
        player = table.get(Seat, self.seat)
        refuse = Option("refuse", _("Send it back"), fields=(TextField("text", _("Why"), optional=True),))
        if player:
            title = _("{player} asks to play {name}", player=player.name, name=self.sheet.name)
        else:
            title = _("A player who has left asks to play {name}", name=self.sheet.name)
        return Question(title, (Option("allow", _("Allow it")), refuse), joined(" ", self.breaches))

    def answer(self, tx: Transaction, answer: Answer) -> None:
        if answer.option == "allow":
            AssignCharacter(_enter(tx, tx.find(InvestigatorDraft, self.seat), self.sheet).id, self.seat).decide(tx)
        else:
            tx.tell(DraftSentBack(self.sheet.name, answer.text.strip()), Audience.of(self.seat))


def _appeal_id(draft: InvestigatorDraft) -> str:
    return f"appeal:{draft.id}"


def approval_prompt_of(table: Table, draft: InvestigatorDraft) -> ApprovalPrompt | None:
    return table.get(ApprovalPrompt, _appeal_id(draft))


class NpcSketched(Event, tag="npc-sketched"):
    name: str
    occupation: str
    look: Wording
    manner: Wording

    def words(self) -> Line:
        who = _("{name}: {occupation}.", name=self.name, occupation=term(self.occupation))
        return Line(joined(" ", (who, self.look, self.manner)))


class RandomCharacter(Command, tag="random-character"):
    role: Role = "investigator"
    occupation: Name = ""
    """Any, if empty."""
    era: Era | None = None
    """The party's, if none."""
    name: Name = ""
    copies: Annotated[int, Meta(ge=1, le=20)] = 1
    shown: bool = False
    known_as: Name = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        if self.occupation and self.occupation not in OCCUPATIONS:
            reason = _("There is no occupation called {name} on the list.", name=excerpt(self.occupation))
            raise Refusal(reason, "bad-input")
        plan = Plan(name=tidy(self.name), era=self.era or partys_era(tx), occupation=self.occupation)
        random = seeded(tx)
        for _copy in range(self.copies):
            if self.role == "npc":
                self._add_npc(tx, plan, random)
            else:
                add_character(tx, _by_chance(tx, tx.rules.part(HasRecipe), plan, random), self.role, shown=self.shown)

    def _add_npc(self, tx: Transaction, plan: Plan, random: Random) -> None:
        occupation = plan.occupation or random.choice(occupations_of(plan.era, for_npcs=True)).name
        sheet = _by_chance(tx, tx.rules.part(HasRecipe).for_npcs, plan.but(occupation=occupation), random)
        look, manner, say = random.choice(LOOKS), random.choice(MANNERS), tx.seat.speaks.say
        sheet = sheet.but(backstory={"Description": say(look), "Traits": say(manner)})  # plain: terms
        npc = add_character(tx, sheet, "npc", shown=self.shown, known_as=self.known_as)
        tx.tell(NpcSketched(npc.unmasked.name, occupation, look, manner), KEEPER_ONLY)


def _by_chance(tx: Transaction, way: HasRecipe, plan: Plan, random: Random) -> Sheet:
    return left_to_chance(InvestigatorDraft(tx.seat.id, plan).making(tx, way), random, way.choosers).sheet
