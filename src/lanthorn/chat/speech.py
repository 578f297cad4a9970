"""Lines that say something: talk, whispers, and the rolls inside them."""

import re

from lanthorn.chat.speaker import Speaker
from lanthorn.language import _, joined, listed, plural
from lanthorn.notation.text import plain, take_formula
from lanthorn.play.characters.extras import extra_named
from lanthorn.play.formulas import RolledDice
from lanthorn.play.talk import RolledInWhisper, Speak, Voice, Whisper, within_earshot
from lanthorn.refusal import Refusal, excerpt
from lanthorn.table import Seat

MAX_INLINE_ROLLS = 20
_LONGEST_NAME = 8

_INLINE = re.compile(r"[\[［]{2}([^\[\]［］]*+)[\]］]{2}")
_ENCLOSED = re.compile(r'[@＠]?(?:["“„«「]([^"“”»」]*+)["“”»」]|[\[［]([^\]］]*+)[\]］])')
_WORD = re.compile(r"[^\s:：,，]+")
_QUOTES = _('For somebody who has no sheet, put the name in quotes: /as "Mabel Wey" Good evening.')


def speak(speaker: Speaker, text: str, voice: Voice | None = None) -> None:
    """In the voice that a command asks for, or else in the one that the speaker has chosen."""
    if speaker.to and voice is None:
        _whisper_to(speaker, text, speaker.to)
    else:
        speaker.send(Speak(_with_rolls(speaker, text), voice or speaker.voice, speaker.character, speaker.extra))


def speak_as(speaker: Speaker, text: str) -> None:
    """A new name has to be in quotes, or a slip in that of a hidden NPC would be said aloud."""
    may_invent = speaker.seat.is_keeper
    for name, said in _names_at_start(text):
        extra = extra_named(speaker.tx, name) if may_invent else None
        if extra and not speaker.has_whole_name(name):
            return speak(Speaker(speaker.tx, voice="speech", extra=extra.name), said)
        try:
            character = speaker.named([name])[0]
        except Refusal as refusal:
            unknown = may_invent and refusal.code == "unknown-name"
            if unknown and _ENCLOSED.match(text):
                return speak(Speaker(speaker.tx, voice="speech", extra=name or " "), said)
            if " " not in name:
                raise Refusal(joined(" ", (str(refusal), _QUOTES if unknown else "")), refusal.code) from None
        else:
            return speak(Speaker(speaker.tx, character.id, "speech"), said)
    raise Refusal(_("Say who speaks, and then the words: /as Ada Who is there?"), "bad-line")


def whisper(speaker: Speaker, text: str) -> None:
    names, said = _addressed(speaker, text)
    _whisper_to(speaker, said, tuple(_listener(speaker, name).id for name in names))


def _whisper_to(speaker: Speaker, text: str, to: tuple[str, ...]) -> None:
    speaker.send(Whisper(_with_rolls(speaker, text, to), to))


def _addressed(speaker: Speaker, text: str) -> tuple[list[str], str]:
    """Whom a whisper names, and its words. Several are named as `[Ann, Bob]` or as `@Ann @Bob`."""
    if (enclosed := _ENCLOSED.match(text)) and enclosed[2]:
        return [name.strip(" @") for name in plain(enclosed[2]).split(",")], text[enclosed.end() :]
    readings = _names_at_start(text)
    if not readings:
        raise Refusal(_("Say who it is for, and then the words: /w keeper I pocket the key."), "bad-line")
    name, said = next((each for each in readings if speaker.listeners(each[0])), readings[-1])
    names = [name]
    while text[0] in "@＠" and said[:1] in ("@", "＠") and (readings := _names_at_start(said)):
        name, said = next((each for each in readings if speaker.listeners(each[0])), readings[-1])
        names.append(name)
        _listener(speaker, name)
    return names, said


def _names_at_start(text: str) -> list[tuple[str, str]]:
    """Each way to cut a text into a name and the rest, the longest name first."""
    if enclosed := _ENCLOSED.match(text):
        return [(enclosed[1] or enclosed[2] or "", text[enclosed.end() :].lstrip(":：").lstrip())]
    ends = [word.end() for word, _ in zip(_WORD.finditer(text), range(_LONGEST_NAME), strict=False)]
    return [(plain(text[:end]).lstrip("@"), text[end:].lstrip(":：,，").lstrip()) for end in reversed(ends)]


def _listener(speaker: Speaker, name: str) -> Seat:
    found = speaker.listeners(name)
    if len(found) == 1:
        return found[0]
    others = [each for each in speaker.tx.people() if each.id != speaker.seat.id]
    if found:
        fault = _("{name} could be more than one person, so nothing was sent.", name=excerpt(name))
    else:
        fault = _("{name} is nobody at this table, so nothing was sent.", name=excerpt(name))
    choices = listed((each.name for each in found or others), "or")
    advice = _("Whisper to {choices}.", choices=choices) if choices else ""
    raise Refusal(joined(" ", (fault, advice)), "ambiguous" if found else "unknown-name")


def _with_rolls(speaker: Speaker, text: str, to: tuple[str, ...] = ()) -> str:
    """The text with each `[[1d4]]` replaced by its total. The dice go in the log, where they cannot be forged."""

    def rolled(inline: re.Match[str]) -> str:
        formula = re.sub(r"^/r(?:oll)? ", "", plain(inline[1]))
        if formula[:1] in ("/", "."):
            raise Refusal(
                _("Only a plain formula can go inside a sentence. Send other rolls by themselves."), "bad-line"
            )
        if not take_formula(formula)[0]:
            return inline[0]
        character = speaker.own()
        roll = speaker.tx.roll(formula, character)
        name = character.name if character and character.is_seen else speaker.seat.name
        if to:
            speaker.tx.tell(RolledInWhisper(name, roll), within_earshot(speaker.seat, to))
        else:
            tx = speaker.tx
            with tx.in_group(tx.group_of(character.id) if character and character.is_investigator else tx.group):
                tx.tell(RolledDice(name, roll))
        return str(roll.total)

    if len(_INLINE.findall(text)) > MAX_INLINE_ROLLS:
        raise Refusal(
            plural(
                "A message may hold {count} roll at most.",
                "A message may hold {count} rolls at most.",
                MAX_INLINE_ROLLS,
            ),
            "too-large",
        )
    return _INLINE.sub(rolled, text)
