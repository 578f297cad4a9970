"""Sound in a module: `![[waltz.mp3]]` is music, unless it says otherwise as `![[scream.wav|sting]]` does."""

from collections.abc import Iterator
from typing import get_args

from lanthorn.audio import AUDIO, BUILT_IN, Sound, SoundRole, built_in
from lanthorn.language import _, joined, listed
from lanthorn.refusal import excerpt
from lanthorn.scenario.links import did_you_mean
from lanthorn.scenario.model import Aside, Blocks, SoundCue

_ROLES: dict[str, SoundRole] = {role: role for role in get_args(SoundRole)}


def is_cue(target: str, label: str) -> bool:
    """`![[Music]]` and `![[Notes#Music]]` embed a section, and `![[band.png|music]]` is a picture with a caption."""
    target, label = target.lower(), label.strip().lower()
    return target.endswith(AUDIO) or (label in _ROLES and "." not in target and not target.endswith(label))


def read_cue(target: str, label: str, file: Sound | None, *, secret: bool) -> SoundCue:
    """`file` is the module's own of that name, which goes before one that is built in."""
    return SoundCue(file or built_in(target.lower()), _ROLES.get(label.strip().lower(), "music"), target, secret)


def fault_of(cue: SoundCue, file_fix: str) -> str:
    """For one that names no sound."""
    built_ins = _("Those that need no file are {names}.", names=listed(BUILT_IN))
    fix = file_fix if cue.written.lower().endswith(AUDIO) else did_you_mean(cue.written, BUILT_IN) or built_ins
    return joined(" ", (_("There is no sound {path}.", path=excerpt(cue.written, 80)), fix))


def sounds_in(blocks: Blocks) -> Iterator[tuple[Sound, SoundRole]]:
    """Those that play with a card. One among the Keeper's notes, or in an inner card, waits for its button."""
    for block in blocks:
        if isinstance(block, SoundCue) and block.sound and not block.secret:
            yield block.sound, block.role
        elif isinstance(block, Aside) and not block.secret:
            yield from sounds_in(block.blocks)
