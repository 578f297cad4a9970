"""A mend is an ordinary edit of the open module."""

from concurrent.futures import ThreadPoolExecutor

import msgspec

from lanthorn.play.module.feature import ReadNotes
from lanthorn.play.module.running import PlayCard
from tests.scenario.selecting import selecting
from tests.server.test_modules import revision, upload
from tests.serving import done, refusal

MILL = "# The Mill\n\n## Inside\n\nIt is dark. Go on.\n\n> [!read-aloud]\n> The wheel turns."


def mend(keeper, at: str):
    asked = {"revision": at, "mend": msgspec.to_builtins(selecting(MILL, "It is dark", "read-aloud"))}
    return keeper.post("module/mend", under="internal", json=asked)


def text(keeper) -> str:
    return keeper.ask(ReadNotes())["notes"]["mill.md"]


def test_a_mend_keeps_the_progress_and_undo_takes_it_back(server):
    keeper = server.found()
    done(upload(keeper, {"mill.md": MILL.encode()}))
    keeper.do(PlayCard("read-aloud/top/inside"))
    story = keeper.log
    done(mend(keeper, revision(keeper)))
    assert keeper.log == story
    assert "> It is dark.\n\nGo on." in text(keeper)
    assert keeper.view["module"]["table"]["played"] == ["read-aloud/top/inside"]
    keeper.say("/undo")
    assert text(keeper) == MILL


def test_a_mend_that_is_sent_twice_or_late_is_made_once(server):
    keeper = server.found()
    done(upload(keeper, {"mill.md": MILL.encode()}))
    first = revision(keeper)
    with ThreadPoolExecutor(2) as pool:
        assert 200 in [answer.status_code for answer in pool.map(mend, [keeper] * 2, [first] * 2)]
    assert refusal(mend(keeper, first)) == (409, "conflict")
    assert text(keeper).count("[!read-aloud]") == 2
