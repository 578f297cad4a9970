"""What a seat can type at this table, for `/help` and for completion."""

from lanthorn.chat.speaker import Speaker
from lanthorn.chat.verbs import VERBS
from lanthorn.language import Wording, _, joined
from lanthorn.narration import Line
from lanthorn.play.checks.commands import RollCheck
from lanthorn.play.checks.opposing import RollOpposed
from lanthorn.play.formulas import RollDice
from lanthorn.play.hack.relief import SeekRelief
from lanthorn.play.sanity.bouts import RollBout
from lanthorn.play.sanity.rolls import RollSanity
from lanthorn.play.seventh.development import Develop
from lanthorn.table import Audience, Command, Event, Seat, Table
from lanthorn.value import Value

ROLL_WORDS = ("r", "roll", "gmroll", "blindroll", "ra", "rav", "sc", "en")


class Hint(Value):
    example: Wording
    """A translation may change its names and its prose, and must still be a line that can be typed."""
    meaning: Wording


class Hints(Value):
    hints: list[Hint]


_ROLLS: tuple[tuple[type[Command], Hint], ...] = (
    (RollCheck, Hint(_(".ra Dodge"), _("A check. Also .ra hard Dodge, .ra Dodge 60, .ra dex+10, .ra Dodge @Ada"))),
    (RollCheck, Hint(_(".rab Dodge"), _("A check with a bonus die. .rap for a penalty die, .rab2 for two"))),
    (RollCheck, Hint(_("CC(1)<=60h"), _("A check against a number: here Hard, with one bonus die"))),
    (RollCheck, Hint(_("CBR(60,25)"), _("One roll against two numbers. Also .ra Climb, Stealth"))),
    (RollOpposed, Hint(_(".rav Brawl Dodge @Sal"), _("An opposed roll"))),
    (RollSanity, Hint(_(".sc 1/1d6"), _("A Sanity roll, with the loss on a success and on a failure"))),
    (SeekRelief, Hint(_(".sc d6"), _("A Sanity roll that brings this stress die"))),
    (RollBout, Hint(_(".ti"), _("A bout of madness in real time. .li for one told in summary"))),
    (Develop, Hint(_(".en Dodge"), _("A development roll. With no skill, one for each tick"))),
    (
        RollDice,
        Hint(_("/r 2d6+1 falling"), _("Any dice. /r 3#1d6 rolls three times, and [[1d4]] rolls inside a sentence")),
    ),
    (RollDice, Hint(_("/gmroll 1d6"), _("Dice or a skill, seen by you and the Keeper"))),
    (RollDice, Hint(_("/blindroll Psychology"), _("Dice or a skill, seen by the Keeper alone"))),
)


def hints(table: Table, seat: Seat) -> Hints:
    verbs = ((verb.command, Hint(verb.example, verb.meaning)) for verb in VERBS if verb.is_for(seat))
    return Hints([hint for command, hint in (*_ROLLS, *verbs) if command in table.rules.accepts])


class HelpShown(Event, tag="helped"):
    hints: tuple[Hint, ...]

    undoable = False

    def words(self) -> Line:
        lines = (joined(" — ", (hint.example, hint.meaning)) for hint in self.hints)
        return Line(joined("\n", lines), "paper", _("What you can type"))


def show_help(speaker: Speaker) -> None:
    tx, seat = speaker.tx, speaker.seat
    tx.tell(HelpShown(tuple(hints(tx, seat).hints)), Audience.of(seat.id, keeper=False), author=seat)
