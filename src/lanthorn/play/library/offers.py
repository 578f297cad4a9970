"""What one table has to offer to another, and how each thing travels."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from lanthorn.audio import Sound
from lanthorn.importers.limits import playable
from lanthorn.language import _, joined, listed, plural, term
from lanthorn.play.importing.feature import ImportCharacters, IncomingCharacter, exported_sheet
from lanthorn.play.importing.play_state import play_state_of
from lanthorn.play.library.settings import CopySettings, house_rules_of, settings_to_copy, unusual_settings
from lanthorn.play.magic.copying import AddWorks
from lanthorn.play.magic.library import Spell, Tome, spells_in
from lanthorn.play.module.loading import LoadedModule, LoadModule, current_module, labels
from lanthorn.play.sound.library import AddTrack, Track
from lanthorn.refusal import Refusal
from lanthorn.table import Character, Command, Seat, Table
from lanthorn.table.info import TABLE
from lanthorn.table.seat import KEEPER
from lanthorn.table.state import missing
from lanthorn.value import Value

OfferKind = Literal["character", "module", "spell", "tome", "sound", "settings"]


class LibraryOffer(Value):
    kind: OfferKind
    id: str
    name: str
    detail: str = ""


class Parcel(NamedTuple):
    """One command for the table that takes it, and the digests of the files that must be there first."""

    command: Command
    pictures: tuple[str, ...] = ()
    originals: tuple[str, ...] = ()
    tracks: tuple[str, ...] = ()


def offers(table: Table) -> Iterator[LibraryOffer]:
    for character in table.all(Character):
        truth = character.unmasked
        role = _("Investigator") if _is_investigator(truth) else _("NPC")
        detail = (role, term(truth.sheet.occupation), _("out of the story") if truth.is_lost else "")
        yield LibraryOffer("character", truth.id, truth.name, joined(" · ", detail))
    for module_id, label in labels(table).items():
        source = table.find(LoadedModule, module_id).source
        pictures = plural("{count} picture", "{count} pictures", len(source.pictures)) if source.pictures else ""
        sounds = plural("{count} sound", "{count} sounds", len(source.sounds)) if source.sounds else ""
        yield LibraryOffer("module", module_id, label, joined(" · ", (pictures, sounds)))
    for spell in table.all(Spell):
        yield LibraryOffer("spell", spell.id, spell.name, _("Costs {price}.", price=spell.price))
    for tome in table.all(Tome):
        spells = listed(each.name for each in spells_in(table, tome))
        yield LibraryOffer("tome", tome.id, tome.name, spells and _("Spells: {spells}.", spells=spells))
    for sound in _sounds(table).values():
        minutes, seconds = divmod(round(sound.seconds), 60)
        yield LibraryOffer("sound", sound.id, sound.name, f"{minutes}:{seconds:02}")
    name = _("Settings and house rules") if house_rules_of(table) else _("Settings")
    yield LibraryOffer("settings", TABLE, name, joined("; ", unusual_settings(table)) or _("The usual ones."))


def parcel(source: Table, kind: OfferKind, thing: str, target: Table) -> Parcel:
    match kind:
        case "character":
            return _character(source, source.find(Character, thing).unmasked)
        case "module":
            return _module(source.find(LoadedModule, thing), target)
        case "spell":
            return Parcel(AddWorks((source.find(Spell, thing),)))
        case "tome":
            tome = source.find(Tome, thing)
            return Parcel(AddWorks(tuple(spells_in(source, tome)), tome))
        case "sound":
            if (sound := _sounds(source).get(thing)) is None:
                raise missing()
            if target.get(Track, sound.id):
                raise _here_already()
            return Parcel(AddTrack(sound), tracks=(sound.id,))
        case "settings":
            settings, rules = settings_to_copy(source, target), house_rules_of(source)
            if settings == target.settings and rules in house_rules_of(target):
                raise _here_already()
            return Parcel(CopySettings(settings, rules))


def _is_investigator(character: Character) -> bool:
    """An NPC that a player has borrowed travels as an NPC."""
    return character.is_investigator and character.keepers_notes is None


def _character(table: Table, character: Character) -> Parcel:
    """As the Keeper would export them, so a player's private notes stay behind."""
    keeper = table.find(Seat, KEEPER)
    sheet, _losses = playable(exported_sheet(table, character, keeper))
    arrival = IncomingCharacter(sheet, character.portrait, play_state_of(table, character, keeper))
    command = ImportCharacters((arrival,), "investigator" if _is_investigator(character) else "npc")
    return Parcel(command, pictures=(character.portrait,) if character.portrait else ())


def _module(module: LoadedModule, target: Table) -> Parcel:
    source = module.source
    if (open_now := current_module(target)) and open_now.source == source:
        raise _here_already()
    return Parcel(
        LoadModule(source),
        tuple(source.pictures.values()),
        tuple(original.digest for original in source.originals.values()),
        tuple(sound.id for sound in source.sounds.values()),
    )


def _sounds(table: Table) -> dict[str, Sound]:
    in_modules = (sound for module in table.all(LoadedModule) for sound in module.source.sounds.values())
    return {sound.id: sound for sound in (*in_modules, *(track.sound for track in table.all(Track)))}


def _here_already() -> Refusal:
    return Refusal(_("This table has that already."), "conflict")
