"""What the Keeper does with sound."""

from lanthorn.audio import SoundRole, label_of
from lanthorn.language import _, plural
from lanthorn.play.scenes import Scene, current_scene
from lanthorn.play.sound.library import find_sound
from lanthorn.play.sound.playing import (
    MAX_AMBIENCES,
    Cue,
    ScreenOnly,
    Sting,
    cues_of,
    fade_to,
    give_scene_sound,
    keep_loops,
    play,
    seats_in_group,
)
from lanthorn.refusal import Refusal
from lanthorn.table import Command, Transaction
from lanthorn.table.info import TABLE
from lanthorn.table.inputs import Id


class PlaySound(Command, tag="play-sound"):
    sound: Id
    role: SoundRole

    def decide(self, tx: Transaction) -> None:
        sound = find_sound(tx, self.sound)
        play(tx, sound, self.role)
        tx.fallback_label = _("Playing “{name}”", name=label_of(sound))


class StopSound(Command, tag="stop-sound"):
    sound: Id | None = None
    """None for all of them."""

    def decide(self, tx: Transaction) -> None:
        keep_loops(tx, lambda loop: self.sound not in (None, loop.sound.id))
        for seat in seats_in_group(tx):
            if (sting := tx.get(Sting, seat.id)) and self.sound in (None, sting.playback.sound.id):
                tx.remove(sting)
        tx.fallback_label = _("Stopping a sound")


class SetSceneSound(Command, tag="set-scene-sound"):
    """Give a scene one sound, or take one from it. If the group is in that scene, it hears the change."""

    scene: Id
    sound: Id
    role: SoundRole | None

    def decide(self, tx: Transaction) -> None:
        scene, sound = tx.find(Scene, self.scene), find_sound(tx, self.sound)
        kept = [cue for cue in cues_of(tx, scene.id) if cue.sound.id != sound.id]
        if self.role != "ambience":
            kept = [cue for cue in kept if cue.role != self.role]
        elif sum(cue.role == "ambience" for cue in kept) >= MAX_AMBIENCES:
            words = plural(
                "A scene carries {count} ambience at most.", "A scene carries {count} ambiences at most.", MAX_AMBIENCES
            )
            raise Refusal(words, "too-large")
        give_scene_sound(tx, scene.id, [*kept, Cue(sound, self.role)] if self.role else kept)
        if scene == current_scene(tx):
            fade_to(tx, [cue for cue in cues_of(tx, scene.id) if cue.role != "sting"])
        tx.fallback_label = _("Changing a scene’s sound")


class SetSoundOutput(Command, tag="set-sound-output"):
    screen_only: bool

    def decide(self, tx: Transaction) -> None:
        if self.screen_only:
            tx.put(ScreenOnly(TABLE))
        else:
            tx.remove(tx.get(ScreenOnly))
