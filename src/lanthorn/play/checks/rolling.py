"""The way of a check: throw the dice, offer a second chance, settle what hangs on it."""

from collections.abc import Sequence

from lanthorn.language import _, joined
from lanthorn.narration import Line, check_card
from lanthorn.odds.charts import Odds
from lanthorn.play.acting import is_in_keepers_hands, require_ready
from lanthorn.play.checks.check import (
    CheckPrompt,
    CheckResult,
    CheckRolled,
    CheckSpec,
    CheckTarget,
    FollowsRolls,
    OffersLuck,
    RaisesStakes,
    RetryRule,
    TraitOutcome,
    is_beyond,
)
from lanthorn.play.checks.offers import retry_odds, spending_chart, spending_options
from lanthorn.play.checks.reminders import remind
from lanthorn.play.prompts import Answer, Option, Question
from lanthorn.play.secrecy import RolledBlind, roll_audience, tell_roll
from lanthorn.refusal import Refusal
from lanthorn.rules.grading import Grading, Outcome
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.luck import Purchase, purchases
from lanthorn.rules.skills import is_combat
from lanthorn.rules.traits import LUCK, SANITY, find_trait, trait_named
from lanthorn.table import Character, Event, Table, Transaction
from lanthorn.table.inputs import tidy

STAND = Option("stand", _("Let it stand"))
_STAND_FOLDED = STAND.but(rare=True)


def roll(tx: Transaction, check: CheckSpec) -> CheckResult:
    """Roll a check now. Its stakes are settled at once, or when its player has chosen whether to let it stand."""
    for feature in tx.rules.each(RaisesStakes):
        check = check if check.stakes else check.but(stakes=feature.stakes(tx, check))
    result = throw(tx, check)
    if passed := result.is_clean:
        settle(tx, result)
    offer = SecondChance(tx.new_id("offer"), check.character, result)
    if not (passed and check.stakes) and offer.has_choices(tx):
        tx.put(offer)
    elif not passed:
        settle(tx, result)
    return result


def throw(tx: Transaction, check: CheckSpec) -> CheckResult:
    """Throw the dice for a check and tell those who may know. Nothing is offered or settled."""
    character = tx.find(Character, check.character) if check.character else None
    if character and check.secrecy != "secret":  # An offer that vanished would betray a secret roll.
        lapse_offers(tx, character)
    asked = check
    check, targets = prepared(tx, asked)
    grading = tx.rules.grading.widened(check.wide_fumbles)
    typed = tx.dice.typed_left and character is not None and character.player == tx.seat.id
    if asked.thrown is not None:
        tx.dice.put_next(asked.thrown)
        asked, typed = asked.but(thrown=None), True
    thrown = grading.check(tx.dice, 0, check.difficulty, check.bonus)
    readings = tuple([TraitOutcome(trait, _read(grading, thrown, value)) for trait, value in targets])
    name, roller = (character.name, character.player) if character else (tx.seat.name, tx.seat.id)
    event = CheckRolled(name, readings, check.reason, check.notes, check.need)
    if check.secrecy == "public":
        tx.tell(event)
    else:
        blind = RolledBlind(name, check.subject)
        tell_roll(tx, event, check.secrecy, roller, blind=blind, masked=event.but(masked=True))
    # As asked, so that a retry is prepared afresh.
    result = CheckResult(asked.but(trait=check.trait), readings, typed=typed)
    remind(tx, name, result)
    return result


def _read(grading: Grading, thrown: Outcome, value: int) -> Outcome:
    return thrown.but(value=value, level=grading.level(thrown.roll, value, thrown.difficulty))


def prepared(table: Table, check: CheckSpec) -> tuple[CheckSpec, list[tuple[str, int]]]:
    """A check as it would be rolled now, with each trait's proper name and value."""
    character = table.get(Character, check.character)
    targets = [_aim(character, check, check.modifier)]
    for other in check.also:
        targets.append(_aim(character, other, check.modifier))
    check = check.but(trait=targets[0][0])
    for feature in table.rules.each(FollowsRolls):
        check = feature.before_roll(table, check)
    return check, targets


def deciding_value(check: CheckSpec, targets: list[tuple[str, int]]) -> int:
    """Of a combined roll's skills, the one that says whether it passes."""
    return (min if check.need == "all" else max)([value for _trait, value in targets])


def settle(tx: Transaction, result: CheckResult) -> None:
    for feature in tx.rules.each(FollowsRolls):
        feature.after_roll(tx, result)
    if stakes := result.check.stakes:
        if stakes.is_moot(tx, result.check):
            stakes.abandon(tx)
        else:
            stakes.settle(tx, result)


def lapse_offers(tx: Transaction, character: Character | None = None) -> None:
    """Let stand the rolls, of one character or of all, that have nothing hanging on them."""
    for offer in tx.all(SecondChance):
        if (character is None or offer.character == character.id) and not offer.result.check.stakes:
            tx.remove(offer)
            offer.cancel(tx)


class SpentLuck(Event, tag="spent-luck"):
    name: str
    trait: str
    outcome: Outcome
    before: int
    after: int

    def words(self) -> Line:
        card = check_card(self.trait, self.outcome.but(candidates=(), bonus=0))
        cost = self.before - self.after
        text = _("{name} spends {cost} Luck, leaving {left}", name=self.name, cost=cost, left=self.after)
        return Line(text, "roll", cards=(card,))


class SecondChance(CheckPrompt, tag="second-chance", omit_defaults=True):
    """After a roll: spend Luck, try again, or let it stand."""

    result: CheckResult
    at_most: int | None = None
    """In a contest, the highest roll that would change who wins."""

    fleeting = True

    @property
    def waiting(self) -> CheckSpec:
        return self.result.check

    @property
    def incidental(self) -> bool:
        return self.result.check.stakes is None

    def is_moot(self, table: Table) -> bool:
        return super().is_moot(table) or self._roller(table) is None

    def question(self, table: Table) -> Question:
        outcome, check, roller = self.result.outcome, self.result.check, self._roller(table)
        luck = (roller.sheet.luck or 0) if roller else 0
        affordable = self._affordable(table, luck)
        if outcome.passed and not check.stakes:  # Seldom wanted, so it is all folded away.
            folded = (*spending_options(affordable, luck, in_sight=0), _STAND_FOLDED)
            return Question(_("Luck could improve that {skill} roll", skill=check.subject), folded, pressing=False)
        title = _("{skill} came up {roll}", skill=check.subject, roll=outcome.roll)
        retries = self._retries(table, roller) if roller else ()
        odds = self._odds(table, retries[0], luck, affordable) if retries else None
        options = (*spending_options(affordable, luck, in_sight=1), *retries, STAND)
        return Question(title, options, check.reason, check.stakes is not None, odds)

    def has_choices(self, table: Table) -> bool:
        if (roller := self._roller(table)) is None:
            return False
        return bool(self._affordable(table, roller.sheet.luck or 0) or self._retries(table, roller))

    def _roller(self, table: Table) -> Character | None:
        """None if they get no second chance."""
        character, check = table.get(Character, self.character), self.result.check
        # An offer would tell a player how a blind roll went.
        if character is None or check.secrecy in ("blind", "secret") or check.trait in (LUCK, SANITY):
            return None
        if character.sheet.conditions and (character.is_lost or is_beyond(character, check.trait)):
            return None
        if character.player or character.is_investigator:
            return character
        return character if any(each.lets_spend(character) for each in table.rules.each(OffersLuck)) else None

    def retries(self, table: Table) -> Sequence[Option]:
        return self._retries(table, table.find(Character, self.character))

    def _retries(self, table: Table, roller: Character) -> Sequence[Option]:
        check, outcome = self.result.check, self.result.outcome
        if not check.retry or outcome.passed or outcome.level == "fumble" or is_combat(check.trait):
            return ()
        if is_down(roller.sheet) or not (roller.player or roller.is_investigator):
            return ()
        rule = table.rules.part(RetryRule)
        options = tuple(rule.options(table, self.result)) if rule.is_offered(table) else ()
        return [each.but(keepers=True) for each in options] if is_in_keepers_hands(table, roller) else options

    def _odds(self, table: Table, retry: Option, luck: int, affordable: Sequence[Purchase]) -> Odds | None:
        try:
            check, targets = prepared(table, self.result.check.but(attempt=self.result.check.attempt + 1))
        except Refusal:  # The skill has been taken off the sheet.
            return None
        grading = table.rules.grading
        odds = retry_odds(retry.label, grading, deciding_value(check, targets), check.difficulty, check.bonus)
        return (
            Odds(odds.figure, [*odds.charts, spending_chart(grading, luck, affordable[0].cost)]) if affordable else odds
        )

    def _affordable(self, table: Table, luck: int) -> list[Purchase]:
        return [each for each in self.purchases(table) if each.cost <= luck]

    def purchases(self, table: Table) -> Sequence[Purchase]:
        check, outcome = self.result.check, self.result.outcome
        if table.settings.luck_spending and self.at_most is None:
            for feature in table.rules.each(OffersLuck):
                if rescues := list(feature.purchases(self.result)):
                    return rescues
        if not (table.settings.luck_spending and check.luck) or check.attempt > 1:
            return ()
        if check.stakes and check.stakes.is_final(outcome):
            return ()
        offers = purchases(table.rules.grading, outcome)
        return offers if self.at_most is None else [each for each in offers if each.outcome.roll <= self.at_most]

    def answer(self, tx: Transaction, answer: Answer) -> None:
        purchase = next((each for each in self.purchases(tx) if each.outcome.level == answer.option), None)
        if answer.option == "stand":
            self.cancel(tx)
        elif purchase is None:
            require_ready(tx, tx.find(Character, self.character))
            reason = joined(" · ", (self.result.check.reason, tidy(answer.text)))  # How they try harder.
            tx.rules.part(RetryRule).again(tx, self.result.but(check=self.result.check.but(reason=reason)), answer)
        else:
            self._conclude(tx, _spend(tx, self.result, purchase))

    def cancel(self, tx: Transaction) -> None:
        self._conclude(tx, self.result)

    def _conclude(self, tx: Transaction, result: CheckResult) -> None:
        # Outside a contest, a roll that passed was settled when it was thrown.
        if not self.result.is_clean or self.at_most is not None:
            settle(tx, result)


def _spend(tx: Transaction, result: CheckResult, purchase: Purchase) -> CheckResult:
    character, check = tx.find(Character, result.check.character), result.check
    luck = character.sheet.luck or 0
    tx.write(character, character.sheet.but(luck=luck - purchase.cost))
    decisive = next(each.trait for each in result.readings if each.outcome == result.outcome)
    event = SpentLuck(character.name, decisive, purchase.outcome, luck, luck - purchase.cost)
    tx.tell(event, character.readers if check.secrecy == "masked" else roll_audience(check.secrecy, character.player))

    def lowered(outcome: Outcome) -> Outcome:
        level = tx.rules.grading.level(purchase.outcome.roll, outcome.value, outcome.difficulty)
        return outcome.but(roll=purchase.outcome.roll, level="extreme" if level == "critical" else level)

    readings = tuple(
        each.but(outcome=purchase.outcome if each.outcome == result.outcome else lowered(each.outcome))
        for each in result.readings
    )
    return result.but(readings=readings, bought=not result.passed)


def _aim(character: Character | None, target: CheckSpec | CheckTarget, modifier: int) -> tuple[str, int]:
    if target.value is not None:
        trait = trait_named(character.sheet, target.trait) if character and target.trait else None
        return trait or target.trait, max(0, target.value + modifier)
    if character is None:
        raise Refusal(_("Say who rolls, or give a number to roll against."), "no-character")
    trait, value = find_trait(character.sheet, target.trait)
    return trait, max(0, value + modifier)
