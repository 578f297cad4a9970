"""Keeping a tunnel open, and saying how it stands."""

import asyncio
import os
import shutil
import signal
import sys
from asyncio.subprocess import PIPE, STDOUT
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Literal

from lanthorn.encoding import TERMINAL_COLOUR
from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.server.sharing.services import SERVICES, Service, Sighting, Via
from lanthorn.text import visible
from lanthorn.value import Value

POLL_SECONDS = 1.0
LONGEST_PAUSE = 60
"""Between runs, in seconds. The pause doubles for as long as they keep ending sooner than this."""

_GUARD = Path(__file__).with_name("guard.py")


class TunnelStatus(Value):
    state: Literal["off", "starting", "up", "down"] = "off"
    via: Via | None = None
    address: str | None = None
    """The latest that has worked."""
    moved: bool = False
    """Whether another address worked before it, which players may still have."""


class Tunnel:
    def __init__(self, port: int = 0, search_path: str = "", first: Via | None = None) -> None:
        """Programs are looked for in `search_path` alone, so by default none can run. `first` opens with the server."""
        self.status = TunnelStatus()
        self.last_words = ""
        """Why the program ended, as it put it."""
        self.approval: str | None = None
        self._watchers: set[Callable[[TunnelStatus], None]] = set()
        self._port = port
        self._search_path = search_path
        self._first = first
        self._changing = asyncio.Lock()
        self._keeping: asyncio.Task[None] | None = None

    def installed(self) -> list[type[Service]]:
        return installed(self._search_path)

    @contextmanager
    def watched_by(self, watcher: Callable[[TunnelStatus], None]) -> Iterator[None]:
        """It is told of every change, and at once how things stand unless the tunnel is off."""
        if self.status.via:
            watcher(self.status)
        self._watchers.add(watcher)
        try:
            yield
        finally:
            self._watchers.remove(watcher)

    @asynccontextmanager
    async def lifespan(self) -> AsyncIterator[None]:
        await self.use(self._first)
        try:
            yield
        finally:
            await self.use(None)

    async def use(self, via: Via | None) -> None:
        """Share through a service, or with None stop. Once this returns, the program before it has ended."""
        async with self._changing:
            if via == self.status.via:
                return
            service = SERVICES[via] if via else None
            program = shutil.which(service.program, path=self._search_path) if service else None
            if service and not program:
                raise Refusal(_("{program} is not installed on the host’s computer.", program=service.program))
            if self._keeping:
                self._keeping.cancel()
                await asyncio.wait([self._keeping])
            self.last_words, self.approval = "", None
            self._tell(TunnelStatus("starting" if via else "off", via))
            self._keeping = asyncio.create_task(self._keep(service, program)) if service and program else None

    async def _keep(self, service: type[Service], program: str) -> None:
        clock, failures, pause = asyncio.get_running_loop().time, 0, 0
        while True:
            began, run = clock(), _ProgramRun(self._sighted)
            await run.to_its_end(program, service(self._port, failures))
            self.last_words, self.approval = "\n".join(run.last_lines), None
            self._tell(self.status.but(state="down"))
            failures = 0 if run.has_worked else failures + 1
            pause = 0 if clock() - began > LONGEST_PAUSE else pause
            await asyncio.sleep(pause)
            pause = min(2 * pause or 2, LONGEST_PAUSE)

    def _sighted(self, seen: Sighting) -> None:
        now = self.status
        if seen.up and seen.address:
            self.last_words, self.approval = "", None
            moved = now.moved or now.address not in (None, seen.address)
            now = now.but(state="up", address=seen.address, moved=moved)
        elif now.state == "up":
            now = now.but(state="down")
        elif seen.approval != self.approval:
            self.approval = seen.approval
            self._tell(now)
        if now != self.status:
            self._tell(now)

    def _tell(self, status: TunnelStatus) -> None:
        self.status = status
        for watcher in tuple(self._watchers):
            watcher(status)


def installed(search_path: str) -> list[type[Service]]:
    return [each for each in SERVICES.values() if shutil.which(each.program, path=search_path)]


class _ProgramRun:
    """One run of a program, until it ends or has been without a link for too long."""

    def __init__(self, sighted: Callable[[Sighting], None]) -> None:
        self.has_worked = False
        self.last_lines: deque[str] = deque(maxlen=2)
        self._known = Sighting()
        self._sighted = sighted

    async def to_its_end(self, program: str, service: Service) -> None:
        try:
            async with _guarded(program, *service.arguments()) as output, asyncio.timeout(service.patience) as deadline:
                self._patience, self._deadline = service.patience, deadline
                polling = asyncio.create_task(self._poll(service))
                try:
                    await self._read(service, output)
                finally:
                    polling.cancel()
        except TimeoutError:
            pass
        except OSError as error:
            self.last_lines.append(str(error))

    async def _read(self, service: Service, output: asyncio.StreamReader) -> None:
        while not output.at_eof():
            with suppress(ValueError):  # A line of more than 64 kB, which has been dropped.
                text = (await output.readline()).decode(errors="replace")
                if line := visible(TERMINAL_COLOUR.sub("", text)).strip():
                    self.last_lines.append(line[:300])
                    self._learn(service.read(line))

    async def _poll(self, service: Service) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            self._learn(await service.poll())

    def _learn(self, news: Sighting) -> None:
        before, now = self._known, self._known.followed_by(news)
        self._known = now
        works, worked = bool(now.up and now.address), bool(before.up and before.address)
        self.has_worked |= works
        if works != worked and self._patience and not self._deadline.expired():
            self._deadline.reschedule(None if works else asyncio.get_running_loop().time() + self._patience)
        if now != before:
            self._sighted(now)


@asynccontextmanager
async def _guarded(*command: str) -> AsyncIterator[asyncio.StreamReader]:
    """All that a program prints. It lives no longer than this block, nor than this process."""
    guard = await asyncio.create_subprocess_exec(
        sys.executable, "-I", _GUARD, *command, stdin=PIPE, stdout=PIPE, stderr=STDOUT, start_new_session=True
    )
    assert guard.stdin and guard.stdout
    try:
        yield guard.stdout
    finally:
        guard.stdin.close()
        if guard.returncode is not None and sys.platform != "win32":  # Somebody may have killed the guard alone.
            with suppress(OSError):
                os.killpg(guard.pid, signal.SIGKILL)
        await asyncio.shield(guard.communicate())
