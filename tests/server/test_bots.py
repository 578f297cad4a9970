"""What a bot needs to play: its prompts, answers, and the story as it comes."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Semaphore

import pytest

from lanthorn.play.seats.commands import RemoveSeat
from lanthorn.server.feed import StoryFeed
from lanthorn.server.limits import MAX_DEVICES
from tests.serving import PATIENCE, done, refusal

MANUAL = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")


@pytest.fixture
def keeper(server):
    return server.found()


@pytest.fixture
def ann(keeper):
    return keeper.seat("Ann", plays="Ada Marsh")


@pytest.fixture
def waiting(monkeypatch):
    """Starts a request for the entries after the last, and gives its future once the server is waiting."""
    began, changed = Semaphore(0), StoryFeed.changed
    monkeypatch.setattr(StoryFeed, "changed", lambda *given: began.release() or changed(*given))

    def start(seat):
        response = pool.submit(seat.get, "log", params={"after": last_id(seat), "wait": 600})
        assert began.acquire(timeout=PATIENCE)
        return response

    with ThreadPoolExecutor(MAX_DEVICES + 1) as pool:
        yield start


def last_id(seat):
    return done(seat.get("log"))["entries"][-1]["id"]


def after(seat, entry, **more):
    return done(seat.get("log", params={"after": entry, **more}))["entries"]


def test_a_seat_sees_and_answers_only_its_own_prompts(server, keeper, ann):
    bob = keeper.seat("Bob", plays="Sal Brandt")
    keeper.say("/ask Listen @Ada")
    (prompt,) = done(ann.get("prompts"))
    assert (prompt["text"], prompt["pressing"]) == ("Roll Listen · needs 45 or less", True)
    assert [(each["id"], each["label"]) for each in prompt["options"]] == [("roll", "Roll")]
    assert (done(bob.get("prompts")), done(keeper.get("prompts"))) == ([], [prompt])

    answer = {"type": "answer", "prompt": prompt["id"], "option": "roll"}
    assert refusal(bob.attempt(answer)) == (404, "not-found")
    server.dice += [31]
    assert ann.do(answer | {"id": "once"}) == ann.do(answer | {"id": "once"}) == [ann.log[-1]]
    assert "= 31" in ann.log[-1]
    assert refusal(ann.attempt(answer)) == (404, "not-found")


def test_an_entry_is_private_unless_every_seat_has_it(keeper, ann):
    start = last_id(ann)
    for line in ("Hello", "/w keeper Psst", "/gmroll 1d6"):
        ann.say(line)
    assert [each["private"] for each in after(ann, start)] == [False, True, True]


def test_the_story_is_read_onward_a_page_at_a_time(keeper, ann):
    start = last_id(ann)
    keeper.say("/r 70#1d6")
    first = after(ann, start)
    rest = after(ann, first[-1]["id"])
    assert (len(first), len(rest), after(ann, rest[-1]["id"], wait=0)) == (60, 10, [])
    assert start in [each["id"] for each in after(ann, "")]


def test_a_secret_is_no_place_to_read_on_from(keeper, ann):
    keeper.say("/gmroll 1d6")
    secret, made_up = (ann.get("log", params={"after": each}) for each in (last_id(keeper), "i0"))
    assert (secret.status_code, secret.text) == (404, made_up.text)


@pytest.mark.parametrize(
    "query", ["after=&wait=soon", "after=&wait=-1", "after=&wait=nan", "wait=5", "after=&before=x"]
)
def test_a_wait_that_makes_no_sense_is_refused(ann, query):
    assert refusal(ann.get(f"log?{query}")) == (400, "bad-input")


def test_a_wait_ends_with_the_first_entry_that_is_no_secret(keeper, ann, waiting):
    response = waiting(ann)
    keeper.say("/gmroll 1d6")
    keeper.say("The door opens.")
    assert [each["text"] for each in done(response.result())["entries"]] == ["The door opens."]


def test_a_seat_that_is_removed_while_it_waits_hears_no_more(keeper, ann, waiting):
    response = waiting(ann)
    keeper.do(RemoveSeat(ann.seat_id))
    assert refusal(response.result()) == (401, "unauthorised")


def test_too_many_waits_end_the_oldest_and_stopping_ends_the_rest(server, ann, waiting):
    oldest, *rest = [waiting(ann) for _ in range(MAX_DEVICES + 1)]
    assert done(oldest.result())["entries"] == []
    server.stopping.set()
    assert [done(each.result())["entries"] for each in rest] == [[]] * MAX_DEVICES


def test_the_manuals_bot_answers_a_request_pushes_and_dodges(server, keeper, ann):
    source = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
    command = [sys.executable, "-c", source, server.url, keeper.table, ann.token]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env={"PYTHONUTF8": "1"}) as bot:
        try:
            keeper.do({"type": "new-character", "name": "Ghoul", "role": "npc", "shown": True})
            keeper.say("/w Ann You are watched")
            server.dice += [90, 20]
            keeper.say("/ask Listen")
            heard = until(bot, "pushed")
            assert "= 90" in heard[-2]
            assert "= 20" in heard[-1]
            assert not any("watched" in line for line in heard)

            server.dice += [10, 90]
            keeper.say("/attack @Ghoul @Ada")
            assert until(bot, "Dodge")[-1].startswith("Ada Marsh rolls")
        finally:
            bot.kill()


def until(bot, words):
    heard = []
    for line in bot.stdout:
        heard.append(line)
        if words in line:
            return heard
    raise AssertionError(f"The bot stopped after {heard}")
