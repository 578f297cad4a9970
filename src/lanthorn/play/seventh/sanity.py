"""Sanity in the 7th edition: the roll, the loss, the day's total and the INT roll."""

from collections.abc import Iterable
from dataclasses import dataclass

from lanthorn.dice import Rolled
from lanthorn.language import Wording, _, joined, term, unstopped
from lanthorn.narration import Line, cards_of, with_reason
from lanthorn.play.checks import Check, Result, Stakes, ask, roll
from lanthorn.play.checks.check import or_ordinary
from lanthorn.play.clock import DAY, FollowsTime, Span
from lanthorn.play.formulas import RolledDice
from lanthorn.play.mind.horrors import (
    OF_THE_MYTHOS,
    SOURCE,
    WHO_SEES,
    WHOM,
    AskSanity,
    RollSanity,
    SanityRules,
    SanityStakes,
)
from lanthorn.play.mind.insanity import play_madness
from lanthorn.play.mind.wits import hearers
from lanthorn.play.secrecy import Secrecy, witnesses
from lanthorn.play.seventh.development import FollowsDevelopment
from lanthorn.play.seventh.exposure import exposure_of
from lanthorn.play.steps import TableCast, to_handle
from lanthorn.rules.mind.insanity import insanity_of
from lanthorn.rules.mind.loss import parse_loss
from lanthorn.rules.mind.steps import SanityCause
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
from lanthorn.table import Action, Band, Character, Event, Flag, Panel, Seat, Table, Topic, Turn, Words
from lanthorn.value import Value

_SHIELDS: dict[Shield, str] = {
    "bout": _("none is lost during a bout"),
    "hardened": _("halved for a hardened mind"),
    "used to it": _("getting used to the sight"),
}


class SanityLost(Event, tag="sanity-lost", omit_defaults=True):
    name: str
    rolled: Rolled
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

    def step(self, table: Table, character: str) -> SanityRoll:
        return SanityRoll(character, self.cause, table.settings.hardening)

    def settle(self, turn: Turn, result: Result) -> None:
        check = result.check
        if check.character is None:
            rolled = parse_loss(self.cause.loss).at(result.outcome.level).roll(turn.dice)
            turn.tell(RolledDice(turn.seat.name, rolled, _("Sanity lost")), witnesses(check.secrecy, turn.seat.id))
            return
        items = self.step(turn, check.character).follow(TableCast(turn), result.outcome)
        _Driver(turn, turn.find(Character, check.character), check.secrecy, self.asked).play(items)


class IntelligenceStakes(Value, Stakes, tag="insight"):
    mythos: bool

    def settle(self, turn: Turn, result: Result) -> None:
        character = turn.find(Character, result.check.character)
        items = IntelligenceRoll(character.id, self.mythos).follow(TableCast(turn), result.outcome)
        _Driver(turn, character, result.check.secrecy).play(items)


class ShutOut(Event, tag="shut-out"):
    name: str

    def words(self) -> Line:
        return Line(_("{name}’s mind refuses to take it in, and holds.", name=self.name))


@dataclass
class _Driver:
    turn: Turn
    character: Character
    secrecy: Secrecy
    asked: bool = False
    """Whether the Sanity roll was asked for, so that any INT roll is too."""
    price: str = ""
    """What the loss is paid for, if it comes of no roll."""

    def play(self, items: Next, rolled: Rolled | None = None) -> None:
        turn, name, audience = self.turn, self.character.name, hearers(self.character, self.secrecy)
        for item in to_handle(turn, items):
            match item:
                case LoseSanity():
                    loss = item.dice(TableCast(turn)).roll(turn.dice)
                    self.play(item.follow(TableCast(turn), loss.total), loss)
                case SanityTaken(before, after, shield, belief) if rolled:
                    turn.tell(SanityLost(name, rolled, before, after, self.price, shield, belief), audience)
                case IntelligenceRoll():
                    self._roll_intelligence(IntelligenceStakes(item.mythos))
                case Repressed():
                    turn.tell(ShutOut(name), audience)
                case _:
                    play_madness(turn, self.character, item, self.secrecy)

    def _roll_intelligence(self, stakes: IntelligenceStakes) -> None:
        secrecy = "secret" if self.secrecy == "blind" else self.secrecy
        reason = _("to understand is to go mad, so hope to fail")
        check = Check(self.character.id, "INT", secrecy=secrecy, reason=reason, stakes=stakes, luck=False, retry=False)
        (ask if self.asked else roll)(self.turn, or_ordinary(self.character, check))


class Sanity(SanityRules, FollowsTime, FollowsDevelopment):
    messages = (AskSanity, RollSanity)
    settings = (
        Flag(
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
        turn: Turn,
        character: Character,
        cost: str,
        source: str,
        *,
        mythos: bool = False,
        secrecy: Secrecy = "shared",
    ) -> None:
        items = pay_sanity(TableCast(turn)[character.id], cost, mythos, turn.settings.hardening)
        _Driver(turn, character, secrecy, price=source).play(items)

    def time_passes(self, turn: Turn, span: Span) -> None:
        if span.periods(DAY):
            for exposure in turn.all(Exposure):
                turn.put(exposure.next_day())

    def day_ends(self, turn: Turn, character: Character) -> None:
        turn.put(exposure_of(turn, character).next_day())

    def develops(self, turn: Turn, character: Character) -> None:
        turn.put(exposure_of(turn, character).faded())

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        loss = Words(
            "loss",
            _("Loss", context="of Sanity"),
            "1/1D6",
            hint=_("On a success / on a failure. A body is 0/1D3, a monster 0/1D6."),
        )
        if seat.is_keeper:
            kind = _("Nobody loses more to one kind than its largest loss. Players do not see the name.")
            creature = Words("creature", _("Kind of creature"), _("Ghoul"), optional=True, hint=kind, rare=True)
            fields = (loss, WHOM, SOURCE, OF_THE_MYTHOS, creature, WHO_SEES)
            yield Action(_("Sanity roll"), AskSanity("0/1D6"), fields, "Mind", often=True, rolls=True)
        else:
            yield Action(_("Sanity roll"), RollSanity("0/1D6"), (loss, SOURCE), "Mind", rolls=True)

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        exposure, lines, summary = exposure_of(table, character), [], None
        meter: tuple[Band, ...] = ()
        if exposure.day_lost and insanity_of(character.sheet) in (None, "temporary insanity"):
            lost, limit = exposure.day_lost, day_limit(exposure.day_start)
            lines.append(
                _("{lost} lost today. Losing {limit} in one day brings indefinite insanity.", lost=lost, limit=limit)
            )
            summary = _("{lost} of {limit} lost today", lost=lost, limit=limit)
            meter = (Band("", min(100, 100 * lost / limit), "danger"),)
        if exposure.hardened and table.settings.hardening:
            lines.append(_("Hardened: every loss is halved."))
        if seat.is_keeper:
            lines += [
                _("{lost} lost to the sight of: {creature}.", lost=lost, creature=creature)
                for creature, lost in exposure.creatures.items()
            ]
        if lines:
            yield Panel(term("Sanity"), tuple(lines), meter=meter, summary=summary)

    def reference(self, table: Table) -> Iterable[Topic]:
        yield Topic(
            term("Sanity"),
            _(
                "A loss of 1/1D6 costs 1 if you roll your Sanity or less, 1D6 if you fail and 6 if you fumble. Lose 5 "
                "at once and you roll INT: success means 1D10 hours of insanity. Lose a fifth in a day and you are "
                "insane until cured. At 0 you are lost. No kind of creature can cost you more in all than its largest "
                "loss."
            ),
        )
