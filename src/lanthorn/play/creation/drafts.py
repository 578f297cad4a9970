"""A seat's unfinished investigator. It is saved at every change, and stays outside undo."""

from random import Random
from typing import Annotated, Literal

from msgspec import Meta

from lanthorn.dice import RolledFormula
from lanthorn.language import ENGLISH, _, joined, term
from lanthorn.narration import Line
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.creation.characteristics import roll_name
from lanthorn.rules.creation.flaws import Flaw, flaws
from lanthorn.rules.creation.occupations import OCCUPATIONS, OWN
from lanthorn.rules.creation.plan import Plan, Step
from lanthorn.rules.creation.random_choices import CHOOSERS, left_to_chance, suggested, thrown
from lanthorn.rules.creation.recipe import Recipe
from lanthorn.rules.creation.sheet_builder import SheetBuilder
from lanthorn.rules.sheet import BACKSTORY, Era
from lanthorn.rules.skills import CREDIT
from lanthorn.rules.traits import is_skill, trait_named
from lanthorn.table import Audience, Character, Command, Event, Record, Seat, Table, Transaction
from lanthorn.table.inputs import Name, tidy

_SEEDS = 1_000_000


class HasRecipe:
    """The part of a rule set that says how its investigators are made."""

    recipe: Recipe
    builder = SheetBuilder
    choosers = CHOOSERS

    @property
    def for_npcs(self) -> "HasRecipe":
        return self

    def flaws(self, making: SheetBuilder) -> list[Flaw]:
        return flaws(making)


class InvestigatorDraft(Record, tag="draft"):
    """Its id is its seat's."""

    plan: Plan
    rolls: dict[str, RolledFormula] = {}
    became: str | None = None
    """The character that it was finished as. If that is undone, the draft is open again."""

    undoable = False

    def is_open(self, table: Table) -> bool:
        return table.get(Character, self.became) is None

    def making(self, table: Table, way: HasRecipe | None = None) -> SheetBuilder:
        way, seat = way or table.rules.part(HasRecipe), table.get(Seat, self.id)
        language = seat.speaks if seat else ENGLISH
        return way.builder(way.recipe, self.plan, self.rolls, table.settings.skill_cap, language)


def open_draft(tx: Transaction) -> InvestigatorDraft:
    draft = tx.get(InvestigatorDraft, tx.seat.id)
    if draft is None or not draft.is_open(tx):
        raise Refusal(_("You are not making an investigator. Start one first."), "not-found")
    return draft


def partys_era(table: Table) -> Era:
    return next((each.sheet.era for each in table.party()), Plan().era)


def seeded(tx: Transaction) -> Random:
    """For the hundred small choices that are no rolls of the game."""
    return Random(tx.dice.roll(_SEEDS))


class BeginDraft(Command, tag="begin-draft"):
    """Go on with the seat's draft, or start one."""

    afresh: bool = False

    for_players = True

    def decide(self, tx: Transaction) -> None:
        draft = tx.get(InvestigatorDraft, tx.seat.id)
        if self.afresh or draft is None or not draft.is_open(tx):
            tx.put(InvestigatorDraft(tx.seat.id, Plan(era=partys_era(tx))))


class ReviseDraft(Command, tag="revise-draft"):
    """Take some fields from a plan. The rules are applied when the draft is finished, and shown until then."""

    plan: Plan
    fields: Annotated[tuple[Name, ...], Meta(max_length=30)]

    for_players = True

    def decide(self, tx: Transaction) -> None:
        draft = open_draft(tx)
        if unknown := [field for field in self.fields if field not in Plan.__struct_fields__]:
            raise Refusal(_("An investigator has no {field}.", field=excerpt(unknown[0])), "bad-input")
        before = draft.plan
        if "occupation" in self.fields and self.plan.occupation != before.occupation:
            listed = OCCUPATIONS.get(self.plan.occupation)
            training = {CREDIT: listed.credit[0]} if listed else {}
            before = before.but(picks={}, training=training, skill_order=(), title="")
        plan = before.but(**{field: getattr(self.plan, field) for field in self.fields})
        plan = plan.but(picks=before.picks | plan.picks, backstory=before.backstory | plan.backstory)
        plan = plan.but(talent_skills=dict([*(before.talent_skills | plan.talent_skills).items()][-8:]))
        tx.put(draft.but(plan=_tidied(plan, draft.making(tx))))


def _tidied(plan: Plan, making: SheetBuilder) -> Plan:
    def skill(written: str) -> str:
        name = trait_named(making.body_sheet, written) or tidy(written)
        if not is_skill(making.body_sheet, name):
            raise Refusal(_("{name} is not a skill.", name=term(name)), "bad-input")
        return name

    if plan.occupation not in ("", OWN, *OCCUPATIONS):
        reason = _("{occupation} is not on the list. Choose “My own” and name it.", occupation=excerpt(plan.occupation))
        raise Refusal(reason, "bad-input")
    if not (set(plan.picks) <= set("01234567") and set(plan.backstory) <= set(BACKSTORY)):
        raise Refusal(_("The sheet has no such place."), "bad-input")
    return plan.but(
        **{field: tidy(getattr(plan, field)) for field in ("name", "pronouns", "residence", "birthplace", "title")},
        picks={place: skill(name) for place, name in plan.picks.items() if tidy(name)},
        interests={skill(name): points for name, points in plan.interests.items() if tidy(name)},
        archetype_points={skill(name): points for name, points in plan.archetype_points.items() if tidy(name)},
        talent_skills={talent: skill(name) for talent, name in plan.talent_skills.items() if tidy(name)},
        hobbies=tuple(dict.fromkeys(skill(name) for name in plan.hobbies if tidy(name))),
    )


class RolledForDraft(Event, tag="rolled-for-draft"):
    """The Keeper sees every throw, and so knows of any that was thrown away."""

    player: str
    rolls: dict[str, RolledFormula]
    again: bool

    undoable = False

    def words(self) -> Line:
        totals = joined(", ", (joined(" ", (roll_name(key), str(each.total))) for key, each in self.rolls.items()))
        if self.again:
            return Line(_("{player} rolls again for a new investigator: {totals}.", player=self.player, totals=totals))
        return Line(_("{player} rolls for a new investigator: {totals}.", player=self.player, totals=totals))


def _keep(tx: Transaction, draft: InvestigatorDraft, making: SheetBuilder) -> None:
    tx.put(draft.but(plan=making.plan, rolls=dict(making.rolls)))
    if fresh := {name: rolled for name, rolled in making.rolls.items() if rolled is not draft.rolls.get(name)}:
        again = not fresh.keys().isdisjoint(draft.rolls)
        tx.tell(RolledForDraft(tx.seat.name, fresh, again), Audience.of(draft.id))


class RollForDraft(Command, tag="roll-for-draft"):
    step: Literal["scores", "age"]
    again: bool = False

    for_players = True

    def decide(self, tx: Transaction) -> None:
        draft = open_draft(tx)
        spent = draft.making(tx).dice_for(self.step) if self.again else {}
        kept = draft.but(rolls={name: rolled for name, rolled in draft.rolls.items() if name not in spent})
        _keep(tx, draft, thrown(kept.making(tx), self.step, tx.dice))


class SuggestForDraft(Command, tag="suggest-for-draft"):
    step: Step | None = None
    """With none, the whole investigator."""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        draft = open_draft(tx)
        making, random = draft.making(tx), seeded(tx)
        if self.step is None and draft.plan.step == "finish":  # Asked for at the end, it is to be somebody else.
            making = draft.but(plan=Plan(era=draft.plan.era)).making(tx)
        choosers = tx.rules.part(HasRecipe).choosers
        chosen = (
            suggested(making, self.step, random, choosers) if self.step else left_to_chance(making, random, choosers)
        )
        _keep(tx, draft, chosen)
