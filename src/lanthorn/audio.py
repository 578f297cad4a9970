"""Sounds: the audio files that people bring, and those that the page makes for itself."""

import hashlib
import io
import math
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.rules.sheet import MAX_NAME
from lanthorn.text import visible
from lanthorn.value import Value

MAX_AUDIO_BYTES = 200 * 2**20
AUDIO = (".mp3", ".ogg", ".oga", ".opus", ".m4a", ".wav", ".flac")
_MOST_PADDING = 2**16

SoundRole = Literal["music", "ambience", "sting"]
"""Music and ambience loop. A sting plays once."""


class Sound(Value, omit_defaults=True):
    id: str
    """The SHA-256 of its file, or the name of one that is built in."""
    seconds: float
    name: str = ""
    """Of its file, without the suffix."""
    media_type: str = ""
    """Empty for one that is built in."""


class BuiltInSound(NamedTuple):
    label: str
    role: SoundRole = "ambience"
    seconds: float = 24


BUILT_IN = {
    "rain": BuiltInSound(_("Rain")),
    "wind": BuiltInSound(_("Wind")),
    "surf": BuiltInSound(_("Surf")),
    "clock": BuiltInSound(_("A clock")),
    "drone": BuiltInSound(_("A low drone")),
    "line": BuiltInSound(_("A telephone line")),
    "ring": BuiltInSound(_("A telephone rings"), "sting", 6),
    "knock": BuiltInSound(_("Three knocks"), "sting", 3),
}
"""`web/sound/recipes.ts` makes them."""


def built_in(sound_id: str) -> Sound | None:
    return Sound(sound_id, BUILT_IN[sound_id].seconds) if sound_id in BUILT_IN else None


def label_of(sound: Sound) -> str:
    return sound.name if sound.media_type else BUILT_IN[sound.id].label


def read_audio(file: Path, name: str) -> Sound:
    """It is known by what it holds, whatever it is called. Only its headers are checked: browsers do the decoding."""
    if file.stat().st_size > MAX_AUDIO_BYTES:
        raise audio_too_large()
    with file.open("rb") as opened:
        media_type = _media_type(opened)
        seconds = _length(file, media_type) if media_type else 0
        if not 0 < seconds < math.inf:
            raise Refusal(_("That is not MP3, Ogg, Opus, M4A, WAV or FLAC audio, or it is damaged."), "bad-audio")
        opened.seek(0)
        digest = hashlib.file_digest(opened, "sha256").hexdigest()
    stem = visible(" ".join(PurePosixPath(name).stem.split()))[:MAX_NAME]
    return Sound(digest, seconds, stem or digest[:8], media_type)


def audio_too_large() -> Refusal:
    return Refusal(_("An audio file may be {limit} MB at most.", limit=MAX_AUDIO_BYTES // 2**20), "too-large")


def _media_type(opened: io.BufferedReader) -> str:
    head = opened.read(_MOST_PADDING)
    if head.startswith(b"ID3"):  # Taggers put this before FLAC too. Its size has seven bits to a byte.
        opened.seek(10 + sum(byte << 7 * place for place, byte in enumerate(reversed(head[6:10]))))
        return "audio/flac" if opened.read(4) == b"fLaC" else "audio/mpeg"
    if head.startswith(b"OggS"):
        return "audio/ogg"
    if head.startswith(b"fLaC"):
        return "audio/flac"
    if head.startswith(b"RIFF") and head[8:12] == b"WAVE":
        return "audio/wav"
    if head[4:8] == b"ftyp":
        return "audio/mp4"
    head = head.lstrip(b"\0")  # Left where a tag was removed.
    starts_a_frame = len(head) > 1 and head[0] == 0xFF and head[1] & 0xE6 == 0xE2
    return "audio/mpeg" if starts_a_frame else ""


class _ImpatientReader(io.BufferedReader):
    """It ends early. A damaged MP3 would be searched for a frame byte by byte, which takes a minute."""

    reads_left = 400_000

    def read(self, size: int | None = -1) -> bytes:
        self.reads_left -= 1
        return super().read(size) if self.reads_left > 0 else b""


def _length(file: Path, media_type: str) -> float:
    from tinytag import TinyTag, TinyTagException  # The command line starts sooner without it.

    try:
        with _ImpatientReader(io.FileIO(file)) as opened:
            name = {"audio/mpeg": "a.mp3", "audio/flac": "a.flac"}.get(media_type)  # plain: picks the parser
            return TinyTag.get(name, file_obj=opened, tags=False).duration or 0
    except TinyTagException:
        return 0
