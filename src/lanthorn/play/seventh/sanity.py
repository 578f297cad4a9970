"""Sanity in the 7th edition: the roll, the loss, the day's total and the INT roll."""

from collections.abc import Iterable

from lanthorn.dice import Rolled
from lanthorn.narration import Line, because, cards_of
from lanthorn.play.checks import Check, Result, Stakes, ask, roll
from lanthorn.play.checks.check import or_ordinary
from lanthorn.play.clock import DAY, FollowsTime, Span
from lanthorn.play.formulas import RolledDice
from lanthorn.play.mind.flinches import offer_flinch
from lanthorn.play.mind.horrors import OF_THE_MYTHOS, SOURCE, WHO_SEES, WHOM, AskSanity, Horror, Minds, RollSanity
from lanthorn.play.mind.insanity import take_toll
from lanthorn.play.mind.wits import come_to_believe, hearers, sanity_of, wits_of
from lanthorn.play.secrecy import Secrecy, witnesses
from lanthorn.play.seventh.development import FollowsDevelopment
from lanthorn.play.seventh.exposure import exposure_of
from lanthorn.play.seventh.losses import Shield, aftermath
from lanthorn.rules.mind.insanity import insanity_of
from lanthorn.rules.mind.loss import parse_amount, parse_loss
from lanthorn.rules.seventh.exposure import Exposure
from lanthorn.rules.seventh.sanity import day_limit
from lanthorn.table import Action, Band, Character, Event, Flag, Panel, Seat, Table, Topic, Turn, Words
from lanthorn.value import Value

_SHIELDS: dict[Shield, str] = {
    "bout": "none is lost during a bout",
    "hardened": "halved for a hardened mind",
    "used to it": "getting used to the sight",
}


class SanityLost(Event, tag="sanity-lost", omit_defaults=True):
    name: str
    rolled: Rolled
    before: int
    after: int
    source: str = ""
    shield: Shield | None = None
    belief: int = 0
    """What a sceptic lost besides."""

    def words(self) -> Line:
        lost = self.before - self.after
        text = f"{self.name} loses {lost} Sanity, leaving {self.after}" if lost else f"{self.name} loses no Sanity"
        text += f" ({_SHIELDS[self.shield]})" if self.shield else ""
        text += f" ({self.belief} of it because the books were true)" if self.belief else ""
        most = () if self.rolled.dice else ("the most it can be",)
        return Line(text + because(self.source), cards=cards_of(self.rolled, *most))


class Shock(Value, Stakes, tag="shock"):
    horror: Horror
    asked: bool

    def settle(self, turn: Turn, result: Result) -> None:
        check, rolled = result.check, parse_loss(self.horror.loss).roll(result.outcome.level, turn.dice)
        if check.character is None:
            turn.tell(RolledDice(turn.seat.name, rolled, "Sanity lost"), witnesses(check.secrecy, turn.seat.id))
            return
        character = turn.find(Character, check.character)
        if not result.passed and not wits_of(turn, character).bout:
            offer_flinch(turn, character, check.secrecy)
        _lose(turn, character, rolled, self.horror, check.secrecy, asked=self.asked)


class Insight(Value, Stakes, tag="insight"):
    """The INT roll after a shock, which one hopes to fail."""

    mythos: bool

    def settle(self, turn: Turn, result: Result) -> None:
        character, secrecy = turn.find(Character, result.check.character), result.check.secrecy
        if not result.passed:
            turn.tell(ShutOut(character.name), hearers(character, secrecy))
        elif not insanity_of(character.sheet):  # Something worse may have come while the roll waited.
            take_toll(turn, character, "temporary insanity", secrecy, mythos=self.mythos)


class ShutOut(Event, tag="shut-out"):
    name: str

    def words(self) -> Line:
        return Line(f"{self.name}’s mind refuses to take it in, and holds.")


def _lose(
    turn: Turn,
    character: Character,
    rolled: Rolled,
    horror: Horror,
    secrecy: Secrecy,
    *,
    asked: bool = False,
    price: str | None = None,
) -> None:
    """Take a loss, with all that follows. `price` names what it is paid for, if it comes of no roll."""
    before, after = sanity_of(character), aftermath(turn, character, rolled.total, horror, seen=price is None)
    if after.belief is not None:
        come_to_believe(turn, character)
    turn.put(after.exposure)
    character = turn.write(character, character.sheet.but(san=after.san))
    event = SanityLost(character.name, rolled, before, after.san, price or "", after.shield, after.belief or 0)
    turn.tell(event, hearers(character, secrecy))
    if character.is_lost:
        return
    if after.toll == "shock":
        _roll_insight(turn, character, Insight(horror.mythos), secrecy, asked)
    else:
        take_toll(turn, character, after.toll, secrecy, mythos=horror.mythos)


def _roll_insight(turn: Turn, character: Character, stakes: Insight, secrecy: Secrecy, asked: bool) -> None:
    secrecy = "secret" if secrecy == "blind" else secrecy
    reason = "to understand is to go mad, so hope to fail"
    check = Check(character.id, "INT", secrecy=secrecy, reason=reason, stakes=stakes, luck=False, retry=False)
    check = or_ordinary(character, check)
    (ask if asked else roll)(turn, check)


class Sanity(Minds, FollowsTime, FollowsDevelopment):
    messages = (AskSanity, RollSanity)
    settings = (
        Flag("hardening", "Minds harden", hint="Once Cthulhu Mythos exceeds Sanity, all losses are halved.", rare=True),
    )

    def stakes(self, horror: Horror, *, asked: bool) -> Stakes:
        return Shock(horror.but(loss=str(parse_loss(horror.loss))), asked)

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
        character, amount = turn.find(Character, character.id), parse_amount(cost)
        if character.sheet.san and amount.maximum:
            _lose(turn, character, amount.roll(turn.dice), Horror(cost, mythos), secrecy, price=source)

    def time_passes(self, turn: Turn, span: Span) -> None:
        if span.periods(DAY):
            for exposure in turn.all(Exposure):
                turn.put(exposure.next_day())

    def day_ends(self, turn: Turn, character: Character) -> None:
        turn.put(exposure_of(turn, character).next_day())

    def develops(self, turn: Turn, character: Character) -> None:
        turn.put(exposure_of(turn, character).faded())

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        loss = Words("loss", "Loss", "1/1D6", hint="On a success / on a failure. A body is 0/1D3, a monster 0/1D6.")
        if seat.is_keeper:
            kind = "Nobody loses more to one kind than its largest loss. Players do not see the name."
            creature = Words("creature", "Kind of creature", "Ghoul", optional=True, hint=kind, rare=True)
            fields = (loss, WHOM, SOURCE, OF_THE_MYTHOS, creature, WHO_SEES)
            yield Action("Sanity roll", AskSanity("0/1D6"), fields, "Mind", often=True, rolls=True)
        else:
            yield Action("Sanity roll", RollSanity("0/1D6"), (loss, SOURCE), "Mind", rolls=True)

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        exposure, lines, summary = exposure_of(table, character), [], None
        meter: tuple[Band, ...] = ()
        if exposure.day_lost and insanity_of(character.sheet) in (None, "temporary insanity"):
            limit = day_limit(exposure.day_start)
            lines.append(f"{exposure.day_lost} lost today. Losing {limit} in one day brings indefinite insanity.")
            summary = f"{exposure.day_lost} of {limit} lost today"
            meter = (Band("", min(100, 100 * exposure.day_lost / limit), "danger"),)
        if exposure.hardened and table.settings.hardening:
            lines.append("Hardened: every loss is halved.")
        if seat.is_keeper:
            lines += [f"{lost} lost to the sight of: {kind}." for kind, lost in exposure.creatures.items()]
        if lines:
            yield Panel("Sanity", tuple(lines), meter=meter, summary=summary)

    def reference(self, table: Table) -> Iterable[Topic]:
        yield Topic(
            "Sanity",
            "A loss of 1/1D6 costs 1 if you roll your Sanity or less, 1D6 if you fail and 6 if you fumble. Lose 5 at "
            "once and you roll INT: success means 1D10 hours of insanity. Lose a fifth in a day and you are insane "
            "until cured. At 0 you are lost. No kind of creature can cost you more in all than its largest loss.",
        )
