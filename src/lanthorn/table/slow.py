"""Pure work that is too slow for the event loop, such as reading a module.

A rule calls a `slow` function like any other. Where nothing may be kept waiting, a call whose result is not at hand
raises `NotReady`. Deciding leaves nothing behind, so the server does the job on another thread and decides again.
"""

from collections import OrderedDict
from collections.abc import Callable, Generator
from contextvars import ContextVar
from functools import partial, wraps
from threading import Lock
from typing import Any, Generic, TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

KEPT = 32
"""Results of each function."""


class SlowJob(Generic[T]):
    """One call. It is done once, however many threads want it."""

    def __init__(self, call: Callable[[], T]) -> None:
        self.done = False
        self._call = call
        self._doing = Lock()

    def result(self) -> T:
        with self._doing:
            if not self.done:
                self._result = self._call()
                self.done = True
        return self._result


class NotReady(Exception):
    def __init__(self, job: SlowJob[Any]) -> None:
        self.job = job


Jobs = dict[tuple[int, ...], SlowJob[Any]]

_held: ContextVar[Jobs | None] = ContextVar("held", default=None)


Gradual = Generator[SlowJob[Any] | None, None, T]
"""Long work made of short steps. It yields where it can pause, or a job that it must wait for."""


def at_once(work: Gradual[T]) -> T:
    """Do gradual work to its end, on this thread and with no pauses."""
    while True:
        try:
            if job := next(work):
                job.result()
        except StopIteration as finished:
            result: T = finished.value
            return result


class WithoutWaiting:
    """Inside, a `slow` call whose result is not at hand raises `NotReady`.

    `held` keeps the jobs of one action from try to try, so that no other table can crowd them out of the cache.
    """

    def __init__(self, held: Jobs) -> None:
        self._held = held

    def __enter__(self) -> None:
        self._token = _held.set(self._held)

    def __exit__(self, *_: object) -> None:
        _held.reset(self._token)


def slow(function: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
    """Arguments are told apart by identity, which costs nothing at any size.

    So pass what is the same object at the next try: a field of a record or of the command, or another slow result.
    """
    recent: OrderedDict[tuple[int, ...], SlowJob[T]] = OrderedDict()
    lock = Lock()

    @wraps(function)
    def call(*arguments: *Arguments) -> T:
        key, held = (id(function), *(id(each) for each in arguments)), _held.get()
        with lock:  # A job holds its arguments, so their ids are not used again while it is kept.
            job = recent[key] = (held or {}).get(key) or recent.get(key) or SlowJob(partial(function, *arguments))
            recent.move_to_end(key)
            if len(recent) > KEPT:
                recent.popitem(last=False)
        if held is not None:
            held[key] = job
            if not job.done:
                raise NotReady(job)
        return job.result()

    return call


def remembering_the_last(function: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
    """A cache of one, for arguments such as sheets that can be compared but not hashed."""
    last: tuple[tuple[*Arguments], T] | None = None

    @wraps(function)
    def call(*arguments: *Arguments) -> T:
        nonlocal last
        if (known := last) is None or known[0] != arguments:
            known = last = arguments, function(*arguments)
        return known[1]

    return call
