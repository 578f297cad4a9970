"""Buying off a Sanity loss. One that could bring madness waits; a lesser one is taken, and can be bought back."""

from collections.abc import Iterator

from lanthorn.dice import RolledFormula, parse_formula
from lanthorn.language import Wording, _, term
from lanthorn.play.prompts import Answer, Happening, Option, Prompt, Question, withdraw_all
from lanthorn.play.pulp.spending import can_use, is_hidden_from_player, luck_of, pay, spend_option
from lanthorn.play.sanity.state import gain_sanity
from lanthorn.play.secrecy import Secrecy
from lanthorn.play.seventh.exposure import exposure_of
from lanthorn.play.seventh.sanity import Sanity, SanityDriver
from lanthorn.play.steps import TableCast
from lanthorn.refusal import Refusal
from lanthorn.rules.pulp.luck import price_of_halving
from lanthorn.rules.sanity.steps import SanityCause
from lanthorn.rules.seventh.sanity import LoseSanity, SanityTaken
from lanthorn.rules.steps import Step
from lanthorn.table import Character, NumberField, Table, Transaction

_HALVE, _RESILIENT = _("Halve the loss"), "Resilient"  # plain: a term


def _foreseen(table: Table, step: LoseSanity, amount: int) -> tuple[int, bool]:
    """What would be lost, and whether anything would follow from it."""
    items = list(step.follow(TableCast(table), amount))
    (taken,) = (each for each in items if isinstance(each, SanityTaken))
    grave = bool(taken.belief) or any(isinstance(each, Step) for each in items)
    return taken.before - taken.after - taken.belief, grave or taken.after == 0


class _SanityOffer(Prompt):
    secrecy: Secrecy

    fleeting = True

    def loss(self, table: Table) -> int:
        raise NotImplementedError

    def spends(self, table: Table) -> Iterator[Option]:
        character, loss = table.find(Character, self.character), self.loss(table)
        luck = luck_of(table, character)
        if loss and can_use(table, character, _RESILIENT, 1):
            most = min(loss, luck)
            yield spend_option("resilient", most, term(_RESILIENT), _("Lose {points} instead.", points=loss - most))
            if most > 1:
                points = NumberField("number", _("Luck to spend"), 1, most)
                yield Option("partly", _("Buy off a part"), _("1 Luck a point."), (points,), rare=True)
        elif 0 < price_of_halving(loss) <= luck:
            yield spend_option("halve", price_of_halving(loss), _HALVE, _("Lose {points} instead.", points=loss // 2))

    def is_moot(self, table: Table) -> bool:
        return table.find(Character, self.character).is_lost or not any(self.spends(table))

    def buy(self, tx: Transaction, answer: Answer) -> int:
        """Gives the points that are spared."""
        character, loss = tx.find(Character, self.character), self.loss(tx)
        if answer.option == "stand":
            return 0
        if answer.option == "halve":
            pay(tx, character, price_of_halving(loss), _HALVE, self.secrecy)
            return loss - loss // 2
        most = min(loss, luck_of(tx, character))
        points = most if answer.option == "resilient" else answer.number or 0
        if not 1 <= points <= most:
            raise Refusal(_("Spend from 1 to {most} Luck.", most=most), "bad-input")
        pay(tx, character, points, term(_RESILIENT), self.secrecy)
        return points


class HeldSanityLoss(_SanityOffer, tag="held-sanity-loss"):
    rolled: RolledFormula
    cause: SanityCause
    seen: bool
    asked: bool
    price: Wording

    def step(self, table: Table) -> LoseSanity:
        character = table.find(Character, self.character)
        return LoseSanity(character.id, parse_formula("0"), self.cause, table.settings.hardening, self.seen)

    def loss(self, table: Table) -> int:
        return _foreseen(table, self.step(table), self.rolled.total)[0]

    def comes_before(self, table: Table, happening: Happening, character: str | None) -> bool:
        return happening in ("action", "time") and character in (None, self.character)

    def question(self, table: Table) -> Question:
        name = table.find(Character, self.character).name
        title = _("{name} is about to lose {points} Sanity", name=name, points=self.loss(table))
        return Question(
            title,
            (*self.spends(table), Option("stand", _("Take it", context="damage or a loss"))),
            _("Madness may follow."),
        )

    def answer(self, tx: Transaction, answer: Answer) -> None:
        self._take(tx, self.buy(tx, answer))

    def cancel(self, tx: Transaction) -> None:
        self._take(tx, 0)

    def _take(self, tx: Transaction, spared: int) -> None:
        character = tx.find(Character, self.character)
        if character.sheet.san is not None and not character.is_lost:
            driver = SanityDriver(tx, character, self.secrecy, self.asked, self.price)
            driver.take(self.step(tx).but(spared=spared), self.rolled)


class SanityRefund(_SanityOffer, tag="sanity-refund"):
    lost: int
    left: int
    creature: str

    def loss(self, table: Table) -> int:
        return self.lost

    def is_moot(self, table: Table) -> bool:
        return table.find(Character, self.character).sheet.san != self.left or super().is_moot(table)

    def question(self, table: Table) -> Question:
        title = _("{name} has lost {points} Sanity", name=table.find(Character, self.character).name, points=self.lost)
        return Question(title, (*self.spends(table), Option("stand", _("Let it stand"))), pressing=False)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        if spared := self.buy(tx, answer):
            character = tx.find(Character, self.character)
            exposure = exposure_of(tx, character).after_sight(self.creature, -spared)
            creatures = {kind: lost for kind, lost in exposure.creatures.items() if lost > 0}
            lost = max(0, exposure.day_lost - spared)
            tx.put(exposure.but(creatures=creatures, day_lost=lost, day_start=exposure.day_start if lost else 0))
            gain_sanity(tx, character, str(spared), term("Luck"), self.secrecy)


def _drop_refund(tx: Transaction, character: str) -> None:
    withdraw_all(tx, lambda prompt: isinstance(prompt, SanityRefund) and prompt.character == character)


class PulpSanity(Sanity):
    def lose(self, driver: SanityDriver, step: LoseSanity, rolled: RolledFormula) -> None:
        tx, who, secrecy = driver.tx, step.actor, driver.secrecy
        lost, grave = _foreseen(tx, step, rolled.total)
        _drop_refund(tx, who)
        offer: _SanityOffer
        if grave:
            offer = HeldSanityLoss(
                tx.new_id("loss"), who, secrecy, rolled, step.cause, step.seen, driver.asked, driver.price
            )
        else:
            driver.take(step, rolled)
            left = tx.find(Character, who).sheet.san or 0
            offer = SanityRefund(tx.new_id("refund"), who, secrecy, lost, left, step.cause.creature)
        if not (is_hidden_from_player(driver.character, secrecy) or offer.is_moot(tx)):
            tx.put(offer)
        elif grave:
            driver.take(step, rolled)

    def round_ends(self, tx: Transaction) -> None:
        for offer in tx.all(SanityRefund):
            if tx.base.get(Prompt, offer.id):
                tx.remove(offer)

    def session_ends(self, tx: Transaction) -> None:
        self.round_ends(tx)

    def day_ends(self, tx: Transaction, character: Character) -> None:
        super().day_ends(tx, character)
        _drop_refund(tx, character.id)
