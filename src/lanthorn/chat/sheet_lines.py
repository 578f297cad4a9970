"""`.st` and `.nn`: changing a sheet, and reading it back."""

import re

from lanthorn.chat.speaker import Speaker
from lanthorn.importers.st import read_st, write_st
from lanthorn.language import _, joined, listed, term
from lanthorn.narration import Line
from lanthorn.notation.targets import KnownSkills, take_targets
from lanthorn.notation.text import number, plain
from lanthorn.play.characters.details import EditDetails, SheetDetails
from lanthorn.play.characters.values import RemoveSkill, SetValues, ValueSetting
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.names import AGE, standard_name
from lanthorn.rules.traits import LUCK, SANITY, find_trait, trait_value
from lanthorn.table import Audience, Character, Event, Feature

_USAGE = _("Give names and values, as in .st str50 listen45, or changes, as in .st hp-1d3.")
_ORDER = re.compile(r"(show|list|export|del|rm|clr|clear|fmt|help)(?![a-z0-9:=+-]| [0-9]) ?", re.I)


class SheetRead(Event, tag="sheet-read"):
    name: str
    values: tuple[tuple[str, int], ...]

    undoable = False

    def words(self) -> Line:
        scores = (joined(" ", (term(trait), str(value))) for trait, value in self.values)
        return Line(joined(", ", scores), "whisper", self.name)


class SheetExported(Event, tag="sheet-exported"):
    name: str
    line: str

    undoable = False

    def words(self) -> Line:
        return Line(self.line, "whisper", self.name)


def set_values(speaker: Speaker, text: str) -> None:
    text, named = speaker.take_characters(text)
    if order := _ORDER.match(text):
        for character in speaker.subjects(named, f".st {order[1]}"):  # plain: a command
            _manage(speaker, speaker.tx.played_by(speaker.seat, character.id), order[1].lower(), text[order.end() :])
        return
    line = read_st(text)
    if line.unread:
        unread = listed(map(excerpt, line.unread[:3]))
        fault = _("Nothing was changed, because {parts} could not be read.", parts=unread)
        raise Refusal(joined(" ", (fault, _USAGE)), "bad-line")
    if not line.entries:
        raise Refusal(_USAGE, "bad-line")
    if any(entry.name.startswith("&") for entry in line.entries):
        raise Refusal(_("A sheet keeps no formulas by name. Add it to the sheet as a weapon instead."), "not-here")
    ages = [entry for entry in line.entries if AGE.fullmatch(entry.name)]
    if any(entry.operator != "set" or not entry.formula.isdecimal() for entry in ages):
        raise Refusal(_("Give an age as a number, as in .st age30."), "bad-line")
    values = tuple(
        ValueSetting(entry.name, entry.formula, entry.operator) for entry in line.entries if entry not in ages
    )
    if speaker.seat.is_keeper:
        named = speaker.subjects(named or speaker.named(filter(None, [line.name])), _(".st hp+2"))
    for character_id in [each.id for each in named] or [speaker.character]:
        if values:
            speaker.send(SetValues(values, character_id, line.name or ""))
        if ages:
            speaker.send(EditDetails(SheetDetails(age=number(ages[0].formula)), character_id))


def rename(speaker: Speaker, text: str) -> None:
    name, named = speaker.take_characters(text)
    speaker.send(EditDetails(SheetDetails(name=name), speaker.subjects(named, _(".nn Edith Vane"))[0].id))


def starts_with_a_value(text: str) -> bool:
    entries = read_st(text[:100]).entries
    return bool(entries and standard_name(entries[0].name))


def is_clearing(text: str) -> bool:
    """A bot's export starts by wiping the sheet, and then gives every value anew."""
    return re.fullmatch(r". ?st ?(?:clr|clear)", plain(text), re.I) is not None


def _manage(speaker: Speaker, character: Character, order: str, text: str) -> None:
    sheet, privately = character.sheet, Audience.of(speaker.seat.id, keeper=False)
    names = [target.skill for target in take_targets(text, KnownSkills(sheet.skills))]
    if order in ("show", "list"):
        every = (*character.layout.characteristics, "HP", "MP", SANITY, LUCK, *sorted(sheet.skills))
        hidden = {trait for feature in speaker.tx.rules.each(Feature) for trait in feature.hides}
        values = [
            (each, value) for each in every if each not in hidden and (value := trait_value(sheet, each)) is not None
        ]
        event = SheetRead(sheet.name, tuple([find_trait(sheet, name) for name in names] or values))
        speaker.tx.tell(event, privately, author=speaker.seat)
    elif order == "export":
        speaker.tx.tell(SheetExported(sheet.name, write_st(sheet)), privately, author=speaker.seat)
    elif order in ("del", "rm") and names:
        for name in names:
            speaker.send(RemoveSkill(name, character.id))
    elif order in ("clr", "clear"):
        raise Refusal(_("A sheet is never wiped here. Set new values over the old, or use .st del Listen."), "not-here")
    else:
        raise Refusal(joined(" ", (_USAGE, _("There are also .st show, .st export and .st del Listen."))), "bad-line")
