"""A rehearsal as a process of its own, since a thread would share the interpreter's lock with every table.

It reads a script from standard input, and writes a line of JSON for each step of progress and then the report.
"""

import os
import signal
import sys
from collections.abc import Iterator

import msgspec

from lanthorn.refusal import Refusal
from lanthorn.rehearsal.report import Report, report
from lanthorn.rehearsal.running import rehearse
from lanthorn.rehearsal.script import Script
from lanthorn.value import Value

_STEPS = 50
_NICENESS = 5


class Rehearsing(Value, tag="rehearsing"):
    done: float
    """From 0 to 1."""


class BrokenOff(Value, tag="broken-off"):
    reason: str


News = Rehearsing | Report | BrokenOff


def line(news: News) -> bytes:
    return msgspec.json.encode(news) + b"\n"


def _tell(news: News) -> None:
    sys.stdout.buffer.write(line(news))
    sys.stdout.buffer.flush()


def _watch(runs: range) -> Iterator[int]:
    for run in runs:
        if run % (len(runs) // _STEPS) == 0:
            _tell(Rehearsing(run / len(runs)))
        yield run


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # It goes quietly with the server, on Ctrl+C or with a broken pipe.
    if sys.platform != "win32":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        os.nice(_NICENESS)
    script: Script = msgspec.json.Decoder(Script).decode(sys.stdin.buffer.read())
    try:
        _tell(report(rehearse(script, _watch), script.rules))
    except Refusal as refusal:  # Such as a weapon whose damage cannot be rolled.
        _tell(BrokenOff(str(refusal)))


if __name__ == "__main__":
    main()
