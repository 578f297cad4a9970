"""Runs a program for as long as standard input stays open, so that it ends however its caller does.

This file is run by itself, as the leader of a new session, and imports nothing of ours.
"""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

_GRACE_SECONDS = 2
"""cloudflared would wait half a minute for open sockets."""


def main(command: list[str]) -> None:
    over = threading.Event()
    # Its own input is left open and empty, as ssh hangs up at the end of it.
    program = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.STDOUT)

    def end_after(wait: Callable[[], object]) -> None:
        wait()
        over.set()

    for wait in (program.wait, partial(os.read, 0, 1)):
        threading.Thread(target=end_after, args=(wait,), daemon=True).start()
    signal.signal(signal.SIGTERM, lambda *_arguments: over.set())
    over.wait()
    program.terminate()
    with suppress(subprocess.TimeoutExpired):
        program.wait(_GRACE_SECONDS)
    program.kill()
    program.wait()
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)  # Whatever it started, too.


if __name__ == "__main__":
    main(sys.argv[1:])
