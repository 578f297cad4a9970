"""Sound as each seat gets it. Only the Keeper is sent names, or anything of a track that is not playing."""

from collections.abc import Sequence

from lanthorn.audio import BUILT_IN, Sound, SoundRole, label_of
from lanthorn.play.scenes.scene import CurrentScene, FollowsScenes, Scene
from lanthorn.play.sound.commands import PlaySound, SetSceneSound, SetSoundOutput, StopSound
from lanthorn.play.sound.library import AddTrack, RemoveTrack, Track, library
from lanthorn.play.sound.playing import (
    Playback,
    SceneSound,
    ScreenOnly,
    Sting,
    cues_of,
    end_aside,
    fade_to,
    give_scene_sound,
    is_listening,
    keep_loops,
    play_aside,
    soundscape_of,
)
from lanthorn.table import Feature, Seat, Table, TableInfo, Transaction, View
from lanthorn.table.group_tracking import FollowsGroups
from lanthorn.value import Value


def heard_by(table: Table, seat: Seat) -> dict[str, Playback]:
    """What a seat is to hear now, each under a key that lasts as long as it plays."""
    if not is_listening(table, seat):
        return {}
    loops = {f"{each.sound.id}@{each.since}": each for each in soundscape_of(table).loops_for(seat)}
    sting = table.get(Sting, seat.id)
    return loops | {sting.take: sting.playback} if sting else loops


def audible_file(table: Table, seat: Seat, sound_id: str) -> Sound | None:
    """None for one that the seat is not to hear, as for one that does not exist."""
    sounds = (each.sound for each in heard_by(table, seat).values())
    return next((sound for sound in sounds if sound.id == sound_id and sound.media_type), None)


class HeardSound(Value):
    key: str
    sound: str
    built_in: bool
    seconds: float
    role: SoundRole
    since: int


class SoundView(Value):
    heard: list[HeardSound]


def _show_sound(table: Table, info: TableInfo, seat: Seat) -> SoundView | None:
    heard = [
        HeardSound(key, each.sound.id, not each.sound.media_type, each.sound.seconds, each.role, each.since)
        for key, each in heard_by(table, seat).items()
    ]
    return SoundView(heard) if heard else None


class LibraryEntry(Value):
    id: str
    label: str
    seconds: float
    media_type: str
    made_for: SoundRole | None
    """Of one that is built in."""
    removable: bool


class LibraryView(Value):
    sounds: list[LibraryEntry]


def _show_library(table: Table, info: TableInfo, seat: Seat) -> LibraryView | None:
    return LibraryView([_entry(table, sound) for sound in library(table).values()]) if seat.is_keeper else None


def _entry(table: Table, sound: Sound) -> LibraryEntry:
    made_for = None if sound.media_type else BUILT_IN[sound.id].role
    removable = table.get(Track, sound.id) is not None
    return LibraryEntry(sound.id, label_of(sound), sound.seconds, sound.media_type, made_for, removable)


class MixerView(Value):
    """What plays for the group, whether or not the Keeper's own device is silent."""

    playing: dict[str, SoundRole]
    screen_only: bool


def _show_mixer(table: Table, info: TableInfo, seat: Seat) -> MixerView | None:
    if not seat.is_keeper:
        return None
    return MixerView(
        {each.sound.id: each.role for each in soundscape_of(table).all_loops}, table.get(ScreenOnly) is not None
    )


class SceneSoundView(Value):
    roles: dict[str, SoundRole]


def _show_scene_sound(table: Table, carried: SceneSound, seat: Seat) -> SceneSoundView | None:
    return SceneSoundView({cue.sound.id: cue.role for cue in carried.cues}) if seat.is_keeper else None


class Sounds(Feature, FollowsScenes, FollowsGroups):
    accepts = (PlaySound, StopSound, SetSceneSound, SetSoundOutput, AddTrack, RemoveTrack)
    views = (
        View("sound", TableInfo, _show_sound),
        View("sound_library", TableInfo, _show_library),
        View("mixer", TableInfo, _show_mixer),
        View("scene_sounds", SceneSound, _show_scene_sound),
    )

    def scene_shown(self, tx: Transaction, scene: Scene, to: Sequence[Seat]) -> None:
        """A map or an untitled picture is only something to look at, so one with no sound leaves what plays alone."""
        cues = cues_of(tx, scene.id)
        if to and cues:
            play_aside(tx, cues, to)
        elif not to and (cues or (scene.title and not scene.is_map)):
            fade_to(tx, cues)

    def scene_put_away(self, tx: Transaction, scene: Scene, *, for_good: bool) -> None:
        stage = tx.get(CurrentScene, tx.group)
        if stage and stage.scene == scene.id:
            fade_to(tx, ())
        elif stage:
            end_aside(tx, [seat for seat, shown in stage.aside.items() if shown == scene.id])
        if for_good:
            give_scene_sound(tx, scene.id, ())

    def regrouped(self, tx: Transaction) -> None:
        """Those who come back hear nothing that was begun while they were away, so it stops."""
        returned = (each for each in tx.whole_party() if tx.base.group_of(each.id) not in tx.groups)
        for group in dict.fromkeys(tx.group_of(each.id) for each in returned):
            with tx.in_group(group):
                keep_loops(tx, lambda loop: not loop.apart)
