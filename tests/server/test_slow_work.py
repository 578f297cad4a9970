"""A module is read away from the event loop, and only whoever needs it waits."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from lanthorn.play.module import loading
from lanthorn.play.module.feature import ReadModule
from lanthorn.play.module.running import AddModuleNpc, PlayCard
from lanthorn.table.slow import KEPT, NotReady, WithoutWaiting, slow
from tests.server.test_modules import upload
from tests.serving import PATIENCE, done

NOTE = b"# Fog\n\n> [!clue] A glove\n> Wet.\n\n## The Ghoul\n\nSTR 80 CON 70 SIZ 60 DEX 45 POW 75 HP 13"


@pytest.mark.parametrize(
    "need",
    [
        lambda keeper: keeper.do(PlayCard("clue/a-glove")),
        lambda keeper: keeper.do(AddModuleNpc("the-ghoul")),
        lambda keeper: keeper.ask(ReadModule()),
    ],
)
def test_play_goes_on_while_a_module_is_read_after_a_restart(server, monkeypatch, need):
    keeper, neighbour = server.found(), server.found()
    ann = keeper.seat("Ann")
    done(upload(keeper, {"fog.md": NOTE}))
    server.restart()
    began, may_end, on_loop = threading.Event(), threading.Event(), []

    def held_up(source):
        on_loop.append(asyncio._get_running_loop() is not None)
        began.set()
        assert may_end.wait(PATIENCE)
        return read(source)

    read = loading._read
    monkeypatch.setattr(loading, "_read", held_up)
    monkeypatch.setattr(ReadModule, "slow", False)  # Like a query that seldom needs the module.
    with ThreadPoolExecutor() as pool:
        needing = pool.submit(need, keeper)
        assert began.wait(PATIENCE)
        assert "Hello" in ann.say("Hello")[0]
        assert "Next door" in neighbour.say("Next door")[0]
        may_end.set()
        needing.result()
    keeper.do(AddModuleNpc("the-ghoul"))
    assert on_loop == [False], "The source is encoded and read once, and not for each click."


def test_a_result_that_others_crowd_out_is_still_there_at_the_next_try():
    length, wanted, held = slow(len), ["a"], {}
    with pytest.raises(NotReady) as missed, WithoutWaiting(held):
        length(wanted)
    missed.value.job.result()
    for _ in range(KEPT):
        length([])
    with WithoutWaiting(held):
        assert length(wanted) == 1
