"""The commands that are not rolls."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from lanthorn.chat import chase_lines, choice_lines, deed_lines, group_lines, harm_lines, rolls, sheet_lines, speech
from lanthorn.chat.speaker import Speaker
from lanthorn.language import _
from lanthorn.play.characters.details import EditDetails
from lanthorn.play.characters.values import SetValues
from lanthorn.play.chase.starting import StartChase
from lanthorn.play.checks.commands import AskRoll
from lanthorn.play.fight.attacks import Attack
from lanthorn.play.hack.breaking_points import CallBreakingPoint
from lanthorn.play.hack.relief import SeekRelief
from lanthorn.play.hack.stress import GiveStress
from lanthorn.play.harm.damage import DealDamage
from lanthorn.play.magic.casting import CastSpell
from lanthorn.play.prompts import Answer
from lanthorn.play.splitting.commands import Reunite, SplitParty, TurnToGroup
from lanthorn.play.talk import Speak, Whisper
from lanthorn.play.undo import Undo
from lanthorn.refusal import Refusal
from lanthorn.table import Command, Seat


@dataclass(frozen=True)
class Verb:
    words: tuple[str, ...]
    command: type[Command]
    """What it sends. That tells who may use it, and under which rules."""
    run: Callable[[Speaker, str], None]
    example: str
    meaning: str
    prose: bool = False
    """What follows it is a message, to be kept as it was typed."""
    instead: str = ""
    """What to use at a table whose rules lack it."""
    players_instead: str = ""
    """What a player should use. Giving it keeps the verb for the Keeper."""

    def is_for(self, seat: Seat) -> bool:
        return seat.is_keeper or (self.command.for_players and not self.players_instead)


def _undo(speaker: Speaker, text: str) -> None:
    if text:
        raise Refusal(_("Type /undo by itself. It takes back the latest action, one at a time."), "bad-line")
    speaker.send(Undo())


_SANITY = _("Make a Sanity roll instead: .sc 0/1d6.")

VERBS = (
    Verb(("ask",), AskRoll, rolls.ask, _("/ask hard Listen @Ada"), _("Ask for a roll. With no name, the whole party")),
    Verb(("luck",), Answer, choice_lines.spend_luck, _("/luck"), _("Spend Luck on your last roll")),
    Verb(("push",), Answer, choice_lines.push, _("/push I climb higher"), _("Try your last roll again")),
    Verb(("stand",), Answer, choice_lines.stand, _("/stand"), _("Let your last roll stand")),
    Verb(("attack",), Attack, deed_lines.attack, _("/attack @Sal knife"), _("Attack, by default with the best weapon")),
    Verb(("chase",), StartChase, chase_lines.chase, _("/chase @Ada from @Sal"), _("Start a chase")),
    Verb(("cast",), CastSpell, deed_lines.cast, _("/cast Ward"), _("Cast a spell")),
    Verb(
        ("st",),
        SetValues,
        sheet_lines.set_values,
        _(".st listen45 hp+2"),
        _("Set or change values. Also show, export, del"),
    ),
    Verb(
        ("damage", "dmg"),
        DealDamage,
        harm_lines.damage,
        _("/damage 1d6 @Ada"),
        _("Deal damage by the rules"),
        players_instead=_("To take damage yourself, type .st hp-3."),
    ),
    Verb(("stress",), GiveStress, harm_lines.stress, _("/stress d6 @Ada"), _("Add a stress die"), instead=_SANITY),
    Verb(
        ("break",),
        CallBreakingPoint,
        harm_lines.breaking_point,
        _("/break @Ada"),
        _("Call a breaking point"),
        instead=_SANITY,
    ),
    Verb(
        ("relief",),
        SeekRelief,
        harm_lines.relief,
        _("/relief d6 a long walk"),
        _("Seek relief for a stress die"),
        instead=_("Sanity comes back through care, which the Keeper arranges."),
    ),
    Verb(("nn",), EditDetails, sheet_lines.rename, _(".nn Edith Vane"), _("Rename a character")),
    Verb(
        ("w", "whisper", "msg", "tell"),
        Whisper,
        speech.whisper,
        _("/w keeper I pocket it"),
        _("Whisper", context="what /w does"),
        prose=True,
    ),
    Verb(
        ("me", "em", "emote"),
        Speak,
        partial(speech.speak, voice="action"),
        _("/me backs away"),
        _("Act", context="what /me does"),
        prose=True,
    ),
    Verb(
        ("ooc",),
        Speak,
        partial(speech.speak, voice="talk"),
        _("/ooc Back soon"),
        _("Talk out of character"),
        prose=True,
    ),
    Verb(
        ("as",),
        Speak,
        speech.speak_as,
        _("/as Ada Who is there?"),
        _("Speak as a character that you play. The Keeper can put any new name in quotes"),
        prose=True,
    ),
    Verb(
        ("say", "ic"),
        Speak,
        speech.speak,
        _("/say 2d6 is a lot"),
        _("Say a line that looks like a command"),
        prose=True,
    ),
    Verb(("split",), SplitParty, group_lines.split, _("/split Cellar @Ada @Sal"), _("Send some of the party apart")),
    Verb(("turn",), TurnToGroup, group_lines.turn, _("/turn Cellar"), _("Turn to a group, or to the rest")),
    Verb(("reunite",), Reunite, group_lines.reunite, _("/reunite"), _("Bring everybody together again")),
    Verb(("undo",), Undo, _undo, _("/undo"), _("Take back the latest action")),
)


def verb_for(word: str) -> Verb | None:
    return next((verb for verb in VERBS if word in verb.words), None)
