"""Sanity in the 7th edition: the roll, the loss, the day's total and the INT roll."""

from collections.abc import Iterable
from dataclasses import dataclass

from lanthorn.dice import RolledFormula
from lanthorn.language import Wording, _, joined, term, unstopped
from lanthorn.narration import Line, cards_of, with_reason
from lanthorn.play.checks import CheckResult, CheckSpec, Stakes, ask, roll
from lanthorn.play.checks.check import or_ordinary
from lanthorn.play.checks.fields import WHOM
from lanthorn.play.clock import FollowsTime, TimeSpan, clock
from lanthorn.play.formulas import RolledDice
from lanthorn.play.sanity.insanity import play_madness
from lanthorn.play.sanity.rolls import OF_THE_MYTHOS, SOURCE, WHO_SEES, AskSanity, RollSanity, SanityRules, SanityStakes
from lanthorn.play.sanity.state import sanity_audience
from lanthorn.play.secrecy import Secrecy, roll_audience
from lanthorn.play.seventh.development import FollowsDevelopment
from lanthorn.play.seventh.exposure import exposure_of
from lanthorn.play.steps import TableCast, to_handle
from lanthorn.rules.sanity.insanity import insanity_of
from lanthorn.rules.sanity.loss import parse_loss
from lanthorn.rules.sanity.steps import SanityCause
from lanthorn.rules.seventh.exposure import Exposure
from lanthorn.rules.seventh.sanity import (
    IntelligenceRoll,
    LoseSanity,
    Repressed,
    SanityRoll,
    SanityTaken,
    Shield,
    day_limit,
    pay_sanity,
)
from lanthorn.rules.steps import Next
from lanthorn.table import (
    Action,
    Character,
    Event,
    FlagField,
    MeterBand,
    Panel,
    ReferenceTopic,
    Seat,
    Table,
    TextField,
    Transaction,
)
from lanthorn.value import Value

_SHIELDS: dict[Shield, str] = {
    "bout": _("none is lost during a bout"),
    "hardened": _("halved for a hardened mind"),
    "used to it": _("getting used to the sight"),
}


class SanityLost(Event, tag="sanity-lost", omit_defaults=True):
    name: str
    rolled: RolledFormula
    before: int
    after: int
    source: Wording = ""
    shield: Shield | None = None
    belief: int = 0
    """What a sceptic lost besides."""

    def words(self) -> Line:
        if points := self.before - self.after:
            text = _("{name} loses {points} Sanity, leaving {left}.", name=self.name, points=points, left=self.after)
        else:
            text = _("{name} loses no Sanity.", name=self.name)
        belief = _("{points} of it because the books were true", points=self.belief) if self.belief else ""
        if remark := joined("; ", (_SHIELDS[self.shield] if self.shield else "", belief)):
            text = _("{sentence} ({remark}).", sentence=unstopped(text), remark=remark)
        most = () if self.rolled.dice else (_("the most it can be"),)
        return Line(with_reason(text, self.source), cards=cards_of(self.rolled, *most))


class SanityLossStakes(SanityStakes, tag="shock"):
    asked: bool

    holds_up = ("time",)

    def step(self, table: Table, character: str) -> SanityRoll:
        return SanityRoll(character, self.cause, table.settings.hardening)

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        check = result.check
        if check.character is None:
            rolled = parse_loss(self.cause.loss).at(result.outcome.level).roll(tx.dice)
            tx.tell(RolledDice(tx.seat.name, rolled, _("Sanity lost")), roll_audience(check.secrecy, tx.seat.id))
            return
        items = self.step(tx, check.character).follow(TableCast(tx), result.outcome)
        SanityDriver(tx, tx.find(Character, check.character), check.secrecy, self.asked).play(items)


class IntelligenceStakes(Value, Stakes, tag="insight"):
    mythos: bool

    holds_up = ("action", "time")

    def is_moot(self, table: Table, check: CheckSpec) -> bool:
        character = table.find(Character, check.character)
        return character.is_lost or insanity_of(character.sheet) is not None

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        character = tx.find(Character, result.check.character)
        items = IntelligenceRoll(character.id, self.mythos).follow(TableCast(tx), result.outcome)
        SanityDriver(tx, character, result.check.secrecy).play(items)


class MemoryRepressed(Event, tag="shut-out"):
    name: str

    def words(self) -> Line:
        return Line(_("{name}’s mind refuses to take it in, and holds.", name=self.name))


@dataclass
class SanityDriver:
    tx: Transaction
    character: Character
    secrecy: Secrecy
    asked: bool = False
    """Whether the Sanity roll was asked for, so that any INT roll is too."""
    price: str = ""
    """What the loss is paid for, if it comes of no roll."""

    def play(self, items: Next, rolled: RolledFormula | None = None) -> None:
        tx, name, audience = self.tx, self.character.name, sanity_audience(self.character, self.secrecy)
        for item in to_handle(tx, items):
            match item:
                case LoseSanity():
                    tx.rules.part(Sanity).lose(self, item, item.dice(TableCast(tx)).roll(tx.dice))
                case SanityTaken(before, after, shield, belief) if rolled:
                    tx.tell(SanityLost(name, rolled, before, after, self.price, shield, belief), audience)
                case IntelligenceRoll():
                    self._roll_intelligence(IntelligenceStakes(item.mythos))
                case Repressed():
                    tx.tell(MemoryRepressed(name), audience)
                case _:
                    play_madness(tx, self.character, item, self.secrecy)

    def take(self, step: LoseSanity, rolled: RolledFormula) -> None:
        self.play(step.follow(TableCast(self.tx), rolled.total), rolled)

    def _roll_intelligence(self, stakes: IntelligenceStakes) -> None:
        secrecy = "secret" if self.secrecy == "blind" else self.secrecy
        reason = _("to understand is to go mad, so hope to fail")
        check = CheckSpec(
            self.character.id, "INT", secrecy=secrecy, reason=reason, stakes=stakes, luck=False, retry=False
        )
        (ask if self.asked else roll)(self.tx, or_ordinary(self.character, check))


class Sanity(SanityRules, FollowsTime, FollowsDevelopment):
    accepts = (AskSanity, RollSanity)
    settings = (
        FlagField(
            "hardening",
            _("Minds harden"),
            hint=_("Once Cthulhu Mythos exceeds Sanity, all losses are halved."),
            rare=True,
        ),
    )

    def stakes(self, cause: SanityCause, *, asked: bool) -> SanityStakes:
        return SanityLossStakes(cause.but(loss=str(parse_loss(cause.loss))), asked)

    def pay(
        self,
        tx: Transaction,
        character: Character,
        cost: str,
        source: str,
        *,
        mythos: bool = False,
        secrecy: Secrecy = "shared",
    ) -> None:
        items = pay_sanity(TableCast(tx)[character.id], cost, mythos, tx.settings.hardening)
        SanityDriver(tx, character, secrecy, price=source).play(items)

    def lose(self, driver: SanityDriver, step: LoseSanity, rolled: RolledFormula) -> None:
        """A loss has been rolled."""
        driver.take(step, rolled)

    def time_passes(self, tx: Transaction, span: TimeSpan) -> None:
        if clock(tx).day_of(span.start) != clock(tx).day_of(span.end):
            for exposure in tx.all(Exposure):
                tx.put(exposure.next_day())

    def day_ends(self, tx: Transaction, character: Character) -> None:
        tx.put(exposure_of(tx, character).next_day())

    def develops(self, tx: Transaction, character: Character) -> None:
        tx.put(exposure_of(tx, character).faded())

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        loss = TextField(
            "loss",
            _("Loss", context="of Sanity"),
            "1/1D6",
            hint=_("On a success / on a failure. A body is 0/1D3, a monster 0/1D6."),
        )
        if seat.is_keeper:
            kind = _("Nobody loses more to one kind than its largest loss. Players do not see the name.")
            creature = TextField("creature", _("Kind of creature"), _("Ghoul"), optional=True, hint=kind, rare=True)
            fields = (loss, WHOM, SOURCE, OF_THE_MYTHOS, creature, WHO_SEES)
            yield Action(_("Sanity roll"), AskSanity("0/1D6"), fields, "Mind", often=True, rolls=True)
        else:
            yield Action(_("Sanity roll"), RollSanity("0/1D6"), (loss, SOURCE), "Mind", rolls=True)

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        exposure, lines, summary = exposure_of(table, character), [], None
        meter: tuple[MeterBand, ...] = ()
        if exposure.day_lost and insanity_of(character.sheet) in (None, "temporary insanity"):
            lost, limit = exposure.day_lost, day_limit(exposure.day_start)
            lines.append(
                _("{lost} lost today. Losing {limit} in one day brings indefinite insanity.", lost=lost, limit=limit)
            )
            summary = _("{lost} of {limit} lost today", lost=lost, limit=limit)
            meter = (MeterBand("", min(100, 100 * lost / limit), "danger"),)
        if exposure.hardened and table.settings.hardening:
            lines.append(_("Hardened: every loss is halved."))
        if seat.is_keeper:
            lines += [
                _("{lost} lost to the sight of: {creature}.", lost=lost, creature=creature)
                for creature, lost in exposure.creatures.items()
            ]
        if lines:
            yield Panel(term("Sanity"), tuple(lines), meter=meter, summary=summary)

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            term("Sanity"),
            _(
                "A loss of 1/1D6 costs 1 if you roll your Sanity or less, 1D6 if you fail and 6 if you fumble. Lose 5 "
                "at once and you roll INT: success means 1D10 hours of insanity. Lose a fifth in a day and you are "
                "insane until cured. At 0 you are lost. No kind of creature can cost you more in all than its largest "
                "loss."
            ),
        )
