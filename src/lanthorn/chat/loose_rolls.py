"""Rolls that only a typed line asks for. They read no sheet and change nothing."""

from lanthorn.dice import Die
from lanthorn.narration import Card, Line, check_card, counted, extra_dice
from lanthorn.notation.describe import ENDINGS, hits
from lanthorn.play.formulas import LooseRoll
from lanthorn.rules.grading import capped
from lanthorn.rules.levels import Difficulty
from lanthorn.rules.seventh.automatic import Fire, fire
from lanthorn.table import Character, Event, Turn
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
        card = Card("D100", dice, self.roll, notes=(extra_dice(self.bonus),) if self.bonus else ())
        return Line(f"{self.name} rolls" + (f" · {self.reason}" if self.reason else ""), "roll", cards=(card,))


class RollPercentile(LooseRoll, tag="roll-percentile"):
    bonus: Signed = 0

    def throw(self, turn: Turn, character: Character | None, name: str) -> tuple[str, Event, Event]:
        roll, candidates = turn.rules.grading.throw(turn.dice, self.bonus)
        event = RolledPercentile(name, roll, candidates, capped(self.bonus), self.reason)
        return "D100", event, event


class RolledVolleys(Event, tag="rolled-volleys", omit_defaults=True):
    name: str
    fire: Fire
    reason: str = ""
    masked: bool = False

    def words(self) -> Line:
        cards = tuple(
            check_card("Volley", each.outcome, "malfunction" if each.malfunctioned else hits(each), masked=self.masked)
            for each in self.fire.volleys
        )
        reason = f" · {self.reason}" if self.reason else ""
        tally = (
            f"{hits(self.fire)}, {counted(self.fire.bullets_left, 'bullet')} left. {ENDINGS[self.fire.ending]}".rstrip()
        )
        return Line(f"{self.name} rolls automatic fire{reason} · {tally}", "roll", cards=cards)


class RollVolleys(LooseRoll, tag="roll-volleys"):
    bullets: Amount
    skill: Amount
    malfunction: Amount
    bonus: Signed = 0
    hardest: Difficulty = "critical"
    volley: Amount | None = None

    def throw(self, turn: Turn, character: Character | None, name: str) -> tuple[str, Event, Event]:
        fired = fire(
            turn.rules.grading,
            turn.dice,
            self.skill,
            self.bullets,
            malfunction=self.malfunction,
            bonus=self.bonus,
            hardest=self.hardest,
            volley=self.volley,
        )
        event = RolledVolleys(name, fired, self.reason)
        return "automatic fire", event, event.but(masked=True)
