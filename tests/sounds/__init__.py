"""Audio for tests. Each `tone.*` is a second of 400 Hz, from `ffmpeg -f lavfi -i sine=400:d=1:r=8000 tone.mp3`."""

import io
import math
import wave
from pathlib import Path

RATE = 8000


def tone(suffix):
    return wav() if suffix == "wav" else Path(__file__).with_name(f"tone.{suffix}").read_bytes()


def wav(seconds=1, hertz=400):
    second = bytes(round(128 + 60 * math.sin(math.tau * hertz * at / RATE)) for at in range(RATE))
    out = io.BytesIO()
    with wave.open(out, "wb") as file:
        file.setparams((1, 1, RATE, 0, "NONE", ""))
        file.writeframes(second * seconds)
    return out.getvalue()
