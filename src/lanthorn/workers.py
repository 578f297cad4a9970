"""Long or risky work in a process of its own, since a thread shares the interpreter's lock with every table.

The caller starts a module with `started` and reads its `lines`. That module's `main` calls `take_job`, then `tell`.
"""

import asyncio
import os
import signal
import sys
import threading
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from lanthorn.language import encode_stored

_LONGEST_LINE = 2**26
_NICENESS = 5


class Crashed(Exception):
    """The worker ended before its work did."""


def line(message: object) -> bytes:
    return encode_stored(message) + b"\n"


@asynccontextmanager
async def started(module: str, job: object) -> AsyncIterator[Process]:
    """The worker lives no longer than this block, nor than this process."""
    command = (sys.executable, "-P", "-m", module)  # -P, or a stray file could stand in for a module.
    process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, limit=_LONGEST_LINE)
    assert process.stdin
    try:
        process.stdin.write(line(job))
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        process.stdin.close()
        await asyncio.shield(process.communicate())


async def lines(process: Process, seconds: float) -> AsyncIterator[bytes]:
    """What the worker tells. Raises `TimeoutError` once it has had its time, and `Crashed`."""
    assert process.stdout
    deadline = asyncio.get_running_loop().time() + seconds
    while True:
        async with asyncio.timeout_at(deadline):
            told = await process.stdout.readline()
        if not told.endswith(b"\n"):
            break
        yield told
    if await process.wait():
        raise Crashed


def take_job(memory: int | None = None) -> bytes:
    """Become a worker, which may allocate `memory` bytes where the system can hold it to that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # It goes quietly with its caller, on Ctrl+C or with a broken pipe.
    if sys.platform != "win32":
        import resource

        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        os.nice(_NICENESS)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if memory:
            with suppress(ValueError, OSError):  # macOS has no such limit, and the host may have set a lower one.
                resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    job = sys.stdin.buffer.readline()
    # On Windows a thread that waits on standard input itself would hold up the loading of libraries.
    lifeline = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()
    return job


def _end_with(lifeline: int) -> None:
    """The caller holds the other end open, so it closes however the caller dies."""
    os.read(lifeline, 1)
    os._exit(1)


def tell(message: object) -> None:
    sys.stdout.buffer.write(line(message))
    sys.stdout.buffer.flush()
