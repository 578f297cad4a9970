"""The sounds that a Keeper can choose from: the table's own tracks, the open module's, and those that are built in."""

from lanthorn.audio import BUILT_IN, Sound, built_in
from lanthorn.language import _
from lanthorn.play.module.loading import current_module
from lanthorn.play.sound.playing import SceneSound, Soundscape, Sting, keep_loops
from lanthorn.refusal import Refusal
from lanthorn.table import Command, Record, Table, Transaction
from lanthorn.table.inputs import Id


class Track(Record, tag="track"):
    """It has its sound's id."""

    sound: Sound


def library(table: Table) -> dict[str, Sound]:
    """By id. It includes what plays or what a scene carries, though the module that it came from is closed."""
    module = current_module(table)
    sounds = (
        *filter(None, map(built_in, BUILT_IN)),
        *(cue.sound for scene in table.all(SceneSound) for cue in scene.cues),
        *(loop.sound for soundscape in table.all(Soundscape) for loop in soundscape.all_loops),
        *(module.source.sounds.values() if module else ()),
        *(track.sound for track in table.all(Track)),
    )
    return {sound.id: sound for sound in sounds}


def find_sound(table: Table, sound_id: str) -> Sound:
    if (sound := library(table).get(sound_id)) is None:
        raise Refusal(_("The table has no such sound."), "not-found")
    return sound


class AddTrack(Command, tag="add-track"):
    sound: Sound

    from_server = True

    def decide(self, tx: Transaction) -> None:
        tx.put(Track(self.sound.id, self.sound))
        tx.fallback_label = _("Adding the track “{name}”", name=self.sound.name)


class RemoveTrack(Command, tag="remove-track"):
    """It stops, and leaves every scene. Its file stays until the room is needed, so undo can bring it back."""

    track: Id

    def decide(self, tx: Transaction) -> None:
        track = tx.find(Track, self.track)
        tx.remove(track)
        for scene in tx.all(SceneSound):
            tx.put(scene.but(cues=tuple(cue for cue in scene.cues if cue.sound.id != track.id)))
        for group in tx.groups:
            with tx.in_group(group):
                keep_loops(tx, lambda loop: loop.sound.id != track.id)
        for sting in tx.all(Sting):
            if sting.playback.sound.id == track.id:
                tx.remove(sting)
        tx.fallback_label = _("Removing the track “{name}”", name=track.sound.name)
