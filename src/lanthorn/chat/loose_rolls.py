"""Rolls that only a typed line asks for. They read no sheet and change nothing."""

from lanthorn.dice import Die
from lanthorn.language import _, joined, plural
from lanthorn.narration import Line, RollCard, check_card, extra_dice
from lanthorn.notation.describe import ENDINGS, hits
from lanthorn.play.formulas import LooseRoll
from lanthorn.rules.grading import capped
from lanthorn.rules.levels import Difficulty
from lanthorn.rules.seventh.automatic import AutomaticFire, Volley, fire
from lanthorn.table import Character, Event, Transaction
from lanthorn.table.inputs import Amount, Signed


class RolledPercentile(Event, tag="rolled-percentile"):
    name: str
    roll: int
    candidates: tuple[int, ...]
    bonus: int
    reason: str = ""

    def words(self) -> Line:
        kept = self.candidates.index(self.roll)
        dice = tuple(Die(100, face, place == kept) for place, face in enumerate(self.candidates))
        card = RollCard("D100", dice, self.roll, notes=(extra_dice(self.bonus),) if self.bonus else ())
        return Line(joined(" · ", (_("{name} rolls", name=self.name), self.reason)), "roll", cards=(card,))


class RollPercentile(LooseRoll, tag="roll-percentile"):
    bonus: Signed = 0

    def throw(self, tx: Transaction, character: Character | None, name: str) -> tuple[str, Event, Event]:
        roll, candidates = tx.rules.grading.throw(tx.dice, self.bonus)
        event = RolledPercentile(name, roll, candidates, capped(self.bonus), self.reason)
        return "D100", event, event


class RolledVolleys(Event, tag="rolled-volleys", omit_defaults=True):
    name: str
    fire: AutomaticFire
    reason: str = ""
    masked: bool = False

    def words(self) -> Line:
        cards = tuple(self._card(each) for each in self.fire.volleys)
        tally = plural(
            "{hits}, {count} bullet left.",
            "{hits}, {count} bullets left.",
            self.fire.bullets_left,
            hits=hits(self.fire),
        )
        opening = _("{name} rolls automatic fire", name=self.name)
        outcome = joined(" ", (tally, ENDINGS[self.fire.ending]))
        return Line(joined(" · ", (opening, self.reason, outcome)), "roll", cards=cards)

    def _card(self, volley: Volley) -> RollCard:
        note = _("malfunction") if volley.malfunctioned else hits(volley)
        return check_card(_("Volley"), volley.outcome, note, masked=self.masked)


class RollVolleys(LooseRoll, tag="roll-volleys"):
    bullets: Amount
    skill: Amount
    malfunction: Amount
    bonus: Signed = 0
    hardest: Difficulty = "critical"
    volley: Amount | None = None

    def throw(self, tx: Transaction, character: Character | None, name: str) -> tuple[str, Event, Event]:
        fired = fire(
            tx.rules.grading,
            tx.dice,
            self.skill,
            self.bullets,
            malfunction=self.malfunction,
            bonus=self.bonus,
            hardest=self.hardest,
            volley=self.volley,
        )
        event = RolledVolleys(name, fired, self.reason)
        return _("automatic fire"), event, event.but(masked=True)
