"""`.st` and `.nn`: changing a sheet, and reading it back."""

import re

from lanthorn.chat.speaker import Speaker
from lanthorn.importers.attacks import ImportedAttack, armed
from lanthorn.importers.details import with_detail
from lanthorn.importers.st import RepeatedValue, StLine, read_st, write_st
from lanthorn.language import _, joined, listed, term
from lanthorn.narration import Line
from lanthorn.notation.targets import KnownSkills, take_targets
from lanthorn.notation.text import plain
from lanthorn.play.characters.details import EditDetails, SetCondition, SheetDetails
from lanthorn.play.characters.values import RemoveSkill, SetValues, ValueSetting
from lanthorn.play.fight.state import guns_of
from lanthorn.play.fight.weapon_editing import WriteWeapon
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.names import AGE, standard_name
from lanthorn.rules.sheet import Sheet
from lanthorn.rules.traits import LUCK, SANITY, find_trait, trait_value
from lanthorn.table import Audience, Character, Event, Feature

_USAGE = _("Give names and values, as in .st str50 listen45, or changes, as in .st hp-1d3.")
_DAMAGE_BONUS, _AGE = "Damage Bonus", "Age"
_WRITTEN = ("name", "occupation", "age", "pronouns", "residence", "birthplace", "backstory")
_ORDER = re.compile(r"(show|list|export|del|rm|clr|clear|fmt|help)(?![a-z0-9:=+-]| [0-9]) ?", re.I)


class SheetRead(Event, tag="sheet-read"):
    name: str
    values: tuple[tuple[str, int | str], ...]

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


class RepeatsSettled(Event, tag="repeats-settled"):
    repeats: tuple[RepeatedValue, ...]

    def words(self) -> Line:
        return Line(joined(" ", (repeat.words() for repeat in self.repeats)))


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
    if not (line.entries or line.details or line.weapons):
        raise Refusal(_USAGE, "bad-line")
    written = _written(line)
    if "Age" in written.backstory or any(AGE.fullmatch(entry.name) for entry in line.entries):
        raise Refusal(_("Give an age as a number, as in .st age30."), "bad-line")
    _refuse_counts(speaker, line)
    values = tuple(ValueSetting(entry.name, entry.formula, entry.operator) for entry in line.entries)
    if speaker.seat.is_keeper:
        named = speaker.subjects(named or speaker.named(filter(None, [line.name])), _(".st hp+2"))
    for character_id in [each.id for each in named] or [speaker.character]:
        if values:
            speaker.send(SetValues(values, character_id, line.name or written.name))
        if line.details:
            _describe(speaker, character_id, line)
        for attack in line.weapons:
            _arm(speaker, character_id, attack)
    if line.repeats:
        speaker.tx.tell(RepeatsSettled(line.repeats), Audience.of(speaker.seat.id))


def _refuse_counts(speaker: Speaker, line: StLine) -> None:
    """What the rules keep count of, such as wounds, would otherwise become a skill of that name."""
    for name in (entry.name for entry in line.entries):
        if any(name.casefold() in feature.counts for feature in speaker.tx.rules.each(Feature)):
            raise Refusal(_("{text} is no skill. It has its own place on the sheet.", text=excerpt(name)), "not-here")


def _written(line: StLine) -> Sheet:
    """A sheet with nothing on it but the line's text fields."""
    sheet = Sheet("")
    for kind, text in line.details:
        sheet = with_detail(sheet, kind, text)
    return sheet


def _describe(speaker: Speaker, character_id: str, line: StLine) -> None:
    written = _written(line)
    gives_era = dict(line.details).get("Era") and "Era" not in written.backstory
    given = {field: getattr(written, field) or None for field in _WRITTEN}
    speaker.send(EditDetails(SheetDetails(**given, era=written.era if gives_era else None), character_id))
    for condition in written.conditions:
        speaker.send(SetCondition(condition, character=character_id))


def _arm(speaker: Speaker, character_id: str, attack: ImportedAttack) -> None:
    """A weapon that the sheet has already keeps all but its damage."""
    character = speaker.tx.played_by(speaker.seat, character_id)
    old = next((each for each in character.sheet.weapons if each.name.casefold() == attack.name.casefold()), None)
    new = armed(character.sheet.but(weapons=()), attack).weapons[0]
    if old and old.damage == new.damage:
        return
    weapon = old or new
    ranges = weapon.ranges if len(weapon.ranges) == len(new.ranges) or not new.ranges[1:] else new.ranges
    speaker.send(
        WriteWeapon(
            weapon.name,
            weapon.skill,
            attack.damage,
            weapon.impales,
            "/".join(map(str, ranges)),
            weapon.capacity,
            shots=weapon.shots,
            malfunction=weapon.malfunction,
            automatic=weapon.automatic,
            loaded=guns_of(speaker.tx, character).rounds_in(weapon),
            replaces=old.name if old else "",
            character=character_id,
        )
    )


def rename(speaker: Speaker, text: str) -> None:
    name, named = speaker.take_characters(text)
    speaker.send(EditDetails(SheetDetails(name=name), speaker.subjects(named, _(".nn Edith Vane"))[0].id))


def starts_with_a_value(text: str) -> bool:
    entries = read_st(text[:100]).entries
    return bool(entries and standard_name(entries[0].name))


def is_clearing(text: str) -> bool:
    """A bot's export starts by wiping the sheet, and then gives every value anew."""
    return re.fullmatch(r". ?st ?(?:clr|clear)", plain(text), re.I) is not None


def _value(character: Character, name: str) -> tuple[str, int | str]:
    sheet = character.sheet
    if standard_name(name) == _DAMAGE_BONUS:
        return _DAMAGE_BONUS, character.layout.damage_bonus(sheet)
    if AGE.fullmatch(name) and sheet.age is not None:
        return _AGE, sheet.age
    return find_trait(sheet, name)


def _values(speaker: Speaker, character: Character) -> list[tuple[str, int | str]]:
    sheet = character.sheet
    hidden = {trait for feature in speaker.tx.rules.each(Feature) for trait in feature.hides}
    every = (*character.layout.characteristics, "HP", "MP", SANITY, LUCK, _DAMAGE_BONUS, "Build", "Move")
    held = (each for each in (*every, *sorted(sheet.skills)) if each not in hidden)
    return [_value(character, each) for each in held if each == _DAMAGE_BONUS or trait_value(sheet, each) is not None]


def _manage(speaker: Speaker, character: Character, order: str, text: str) -> None:
    sheet, privately = character.sheet, Audience.of(speaker.seat.id, keeper=False)
    names = [target.skill for target in take_targets(text, KnownSkills(sheet.skills))]
    if order in ("show", "list"):
        event = SheetRead(sheet.name, tuple([_value(character, name) for name in names] or _values(speaker, character)))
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
