"""What each group hears, and what each scene carries."""

from collections.abc import Callable, Sequence

from lanthorn.audio import Sound, SoundRole
from lanthorn.play.pause import Pause
from lanthorn.table import Record, Seat, Table, Transaction
from lanthorn.value import Value

MAX_AMBIENCES = 3
"""At once. The oldest makes way."""


class Cue(Value):
    sound: Sound
    role: SoundRole


class Playback(Value):
    sound: Sound
    role: SoundRole
    since: int
    """Seconds since 1970. Every page works out its place in the track from this."""
    with_scene: bool = False
    """Whether a scene brought it, and so takes it away."""
    apart: bool = False
    """Whether it began while the party was split."""


class Soundscape(Record, tag="soundscape"):
    """It has its group's id."""

    loops: tuple[Playback, ...] = ()

    aside: dict[str, tuple[Playback, ...]] = {}
    """By seat, what chosen players hear instead, of a scene that was shown to them alone."""

    goes_along = True

    @property
    def all_loops(self) -> list[Playback]:
        return [*self.loops, *(each for loops in self.aside.values() for each in loops)]

    def loops_for(self, seat: Seat) -> tuple[Playback, ...]:
        return self.aside.get(seat.id, self.loops)


class Sting(Record, tag="sting"):
    """A seat's latest. Each has its own, so that one for another seat leaves no trace."""

    playback: Playback
    take: str
    """Tells it from the last, if that was the same sound."""

    undoable = False


class SceneSound(Record, tag="scene-sound"):
    """It has its scene's id."""

    cues: tuple[Cue, ...] = ()


class ScreenOnly(Record, tag="screen-only"):
    """The table is in one room, and only the shared screen plays."""

    undoable = False


def soundscape_of(table: Table) -> Soundscape:
    return table.get(Soundscape, table.group) or Soundscape(table.group)


def seats_in_group(table: Table) -> list[Seat]:
    return [seat for seat in table.all(Seat) if table.group_of_seat(seat) == table.group]


def is_listening(table: Table, seat: Seat) -> bool:
    if table.get(Pause):
        return False
    # The shared screen is in no group of a split party, so the Keeper's device stands in for it.
    return not table.get(ScreenOnly) or seat.is_watching or (seat.is_keeper and table.split is not None)


def _put(tx: Transaction, soundscape: Soundscape) -> None:
    if soundscape.all_loops:
        tx.put(soundscape)
    else:
        tx.remove(tx.get(Soundscape, soundscape.id))


def keep_loops(tx: Transaction, keeps: Callable[[Playback], bool]) -> None:
    """Stop the group's others."""
    old = soundscape_of(tx)
    aside = {seat: kept for seat, loops in old.aside.items() if (kept := tuple(filter(keeps, loops)))}
    _put(tx, Soundscape(tx.group, tuple(filter(keeps, old.loops)), aside))


def play(tx: Transaction, sound: Sound, role: SoundRole, *, with_scene: bool = False) -> None:
    if role == "sting":
        _play_sting(tx, sound, seats_in_group(tx))
        return
    loop = Playback(sound, role, tx.now + 1, with_scene, apart=tx.split is not None)  # So that none misses its start.
    _put(tx, soundscape_of(tx).but(loops=_joined(soundscape_of(tx).loops, loop)))


def _play_sting(tx: Transaction, sound: Sound, seats: Sequence[Seat]) -> None:
    take = tx.new_id("sting")
    for seat in seats:
        tx.put(Sting(seat.id, Playback(sound, "sting", tx.now), take))


def _joined(loops: tuple[Playback, ...], new: Playback) -> tuple[Playback, ...]:
    """One that is playing already keeps its place. Music takes over from other music."""
    if same := next((each for each in loops if each.sound.id == new.sound.id), None):
        new = new.but(since=same.since, apart=same.apart)
    others = [each for each in loops if each is not same]
    alike = [*(each for each in others if each.role == new.role), new]
    room = 1 if new.role == "music" else MAX_AMBIENCES
    return (*(each for each in others if each.role != new.role), *alike[-room:])


def cues_of(table: Table, scene_id: str) -> tuple[Cue, ...]:
    carried = table.get(SceneSound, scene_id)
    return carried.cues if carried else ()


def give_scene_sound(tx: Transaction, scene_id: str, cues: Sequence[Cue]) -> None:
    if cues:
        tx.put(SceneSound(scene_id, tuple(cues)))
    else:
        tx.remove(tx.get(SceneSound, scene_id))


def fade_to(tx: Transaction, cues: Sequence[Cue]) -> None:
    """In place of the last scene's sound. What the Keeper started by hand goes on."""
    wanted = {cue.sound.id for cue in cues}
    loops = tuple(each for each in soundscape_of(tx).loops if not each.with_scene or each.sound.id in wanted)
    _put(tx, Soundscape(tx.group, loops))
    for cue in cues:
        play(tx, cue.sound, cue.role, with_scene=True)


def play_aside(tx: Transaction, cues: Sequence[Cue], seats: Sequence[Seat]) -> None:
    """For chosen players, in place of what their group hears, until its next scene."""
    loops: tuple[Playback, ...] = ()
    for cue in cues:
        if cue.role == "sting":
            _play_sting(tx, cue.sound, seats)
        else:
            loops = _joined(loops, Playback(cue.sound, cue.role, tx.now + 1, with_scene=True))
    for seat in seats if loops else ():
        with tx.in_group(tx.group_of_seat(seat)):
            _put(tx, soundscape_of(tx).but(aside=soundscape_of(tx).aside | {seat.id: loops}))


def end_aside(tx: Transaction, seats: Sequence[str]) -> None:
    old = soundscape_of(tx)
    _put(tx, old.but(aside={seat: loops for seat, loops in old.aside.items() if seat not in seats}))
