"""The sounds that a module's cards carry."""

from collections.abc import Sequence

from lanthorn.play.sound.playing import Cue, fade_to, play, play_aside
from lanthorn.scenario.model import ModuleCard
from lanthorn.scenario.sound_cues import sounds_in
from lanthorn.table import Seat, Transaction


def cues_on(card: ModuleCard) -> list[Cue]:
    return [Cue(sound, role) for sound, role in sounds_in(card.blocks)]


def sound_card(tx: Transaction, card: ModuleCard, to: Sequence[str]) -> None:
    """A passage or an event adds to the scene's sound, until the next scene. An ending's takes its place."""
    cues = cues_on(card)
    if to:
        play_aside(tx, cues, [tx.find(Seat, each) for each in to])
    elif cues and card.kind == "ending":
        fade_to(tx, cues)
    else:
        for cue in cues:
            play(tx, cue.sound, cue.role, with_scene=True)
