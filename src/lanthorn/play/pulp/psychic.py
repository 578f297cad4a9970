"""Psychic skills. However one is rolled, it is Hard in a fight and costs magic points, pass or fail."""

from collections.abc import Iterable, Iterator

from lanthorn.dice import RolledFormula
from lanthorn.language import _, plural, term
from lanthorn.narration import Line, cards_of
from lanthorn.play.checks import CheckResult, CheckSpec, FollowsRolls, Stakes, ask
from lanthorn.play.checks.check import RaisesStakes, or_ordinary
from lanthorn.play.fight.state import fight_is_on
from lanthorn.play.harm.announcements import succumb
from lanthorn.play.magic.points import MagicSpent
from lanthorn.play.parts import Harm
from lanthorn.play.pulp.spending import with_traits
from lanthorn.play.secrecy import Secrecy, roll_audience
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.sanity.loss import parse_amount
from lanthorn.rules.sheet import Sheet
from lanthorn.rules.skills import PSYCHIC_SKILLS
from lanthorn.rules.traits import trait_named
from lanthorn.table import Action, Character, Command, Event, Feature, ReferenceTopic, Table, TextField, Transaction
from lanthorn.table.inputs import Id, Name
from lanthorn.value import Value

USUAL_COST, PUSH_COST = "1D6+1", 5
_CLAIRVOYANCE, _VISION_ROUNDS = PSYCHIC_SKILLS[0], "1D6"
_MOST_COST = 1_000


def cost_of(sheet: Sheet, skill: str) -> str:
    return sheet.pulp.psychic_costs.get(skill, USUAL_COST)


class PowerWorked(Event, tag="power-worked"):
    name: str
    skill: str
    rounds: RolledFormula | None

    def words(self) -> Line:
        name, skill = self.name, term(self.skill)
        if self.rounds is None:
            return Line(_("{name}’s {skill} works.", name=name, skill=skill))
        text = plural(
            "{name}’s {skill} works, for {count} round.",
            "{name}’s {skill} works, for {count} rounds.",
            self.rounds.total,
            name=name,
            skill=skill,
        )
        return Line(text, cards=cards_of(self.rounds))


def _work(tx: Transaction, psychic: Character, skill: str, secrecy: Secrecy) -> None:
    rounds = tx.roll(_VISION_ROUNDS) if skill == _CLAIRVOYANCE else None
    tx.tell(PowerWorked(psychic.name, skill, rounds), roll_audience(secrecy, psychic.player))


class _PsychicRollStakes(Value, Stakes):
    holds_up = ("action", "time")

    def is_moot(self, table: Table, check: CheckSpec) -> bool:
        return table.find(Character, check.character).is_lost


class StrainStakes(_PsychicRollStakes, tag="psychic-strain"):
    short: int
    works: str
    """The skill, if its roll has passed."""

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        psychic, secrecy = tx.find(Character, result.check.character), result.check.secrecy
        if not result.passed:
            succumb(tx, psychic, psychic.sheet.with_conditions("unconscious"), secrecy)
            return
        if self.works:
            _work(tx, psychic, self.works, secrecy)
        tx.rules.part(Harm).hurt(tx, psychic, self.short, secrecy)


class PsychicStakes(_PsychicRollStakes, tag="psychic"):
    def settle(self, tx: Transaction, result: CheckResult) -> None:
        check, psychic = result.check, tx.find(Character, result.check.character)
        cost, before = cost_of(psychic.sheet, check.trait), psychic.sheet.mp or 0
        rolled = tx.roll(f"{cost}+{PUSH_COST}" if check.attempt > 1 else cost)
        paid, short = min(before, max(0, rolled.total)), rolled.total - before
        psychic = tx.write(psychic, psychic.sheet.but(mp=psychic.sheet.mp and before - paid))
        # Whether the rest is paid in blood is not yet known.
        spent = MagicSpent(psychic.name, rolled, before, before - paid, term(check.trait), owing=short > 0)
        tx.tell(spent, psychic.readers)
        if short > 0:
            reason = _("short of magic points by {points}", points=short)
            strain = CheckSpec(psychic.id, "CON", secrecy=check.secrecy, reason=reason, retry=False)
            ask(tx, or_ordinary(psychic, strain).but(stakes=StrainStakes(short, check.trait * result.passed)))
        elif result.passed:
            _work(tx, psychic, check.trait, check.secrecy)


class SetPsychicCost(Command, tag="set-psychic-cost"):
    character: Id
    skill: Name
    cost: Name

    def decide(self, tx: Transaction) -> None:
        character, amount = tx.find(Character, self.character), parse_amount(self.cost)
        if self.skill not in PSYCHIC_SKILLS:
            raise Refusal(_("{text} is not a psychic skill.", text=excerpt(self.skill)), "bad-input")
        if amount.minimum < 0 or amount.maximum > _MOST_COST:
            raise Refusal(_("A cost is from 0 to {most:,} magic points.", most=_MOST_COST), "bad-input")
        traits = character.sheet.pulp
        with_traits(tx, character, traits.but(psychic_costs=traits.psychic_costs | {self.skill: amount.text}))
        tx.fallback_label = _("The cost of {skill}", skill=term(self.skill))


def psychic_lines(sheet: Sheet) -> Iterator[str]:
    for skill in filter(sheet.skills.__contains__, PSYCHIC_SKILLS):
        yield _("{skill} costs {cost} magic points a roll.", skill=term(skill), cost=cost_of(sheet, skill))


def psychic_actions(character: Character) -> Iterator[Action]:
    for skill in filter(character.sheet.skills.__contains__, PSYCHIC_SKILLS):
        command = SetPsychicCost(character.id, skill, cost_of(character.sheet, skill))
        field = TextField("cost", _("Magic points"), USUAL_COST)
        yield Action(_("The cost of {skill}", skill=term(skill)), command, (field,), "Magic")


class Psychics(Feature, FollowsRolls, RaisesStakes):
    accepts = (SetPsychicCost,)

    def before_roll(self, table: Table, check: CheckSpec) -> CheckSpec:
        if check.trait in PSYCHIC_SKILLS and check.difficulty == "regular" and fight_is_on(table):
            return check.but(difficulty="hard", notes=(*check.notes, _("in the thick of a fight")))
        return check

    def stakes(self, table: Table, check: CheckSpec) -> Stakes | None:
        character = table.get(Character, check.character)
        return PsychicStakes() if character and trait_named(character.sheet, check.trait) in PSYCHIC_SKILLS else None

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Psychic skills"),
            _(
                "Hard amid action. The magic points are paid even on a failure, and a push costs 5 more. Short of "
                "them, roll CON: pass and the rest is damage, fail and you black out with nothing to show for it."
            ),
        )
