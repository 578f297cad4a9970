import json
from contextlib import contextmanager

import httpx

from lanthorn.play.importing.feature import ImportCharacters, IncomingCharacter
from lanthorn.rules.sheet import Sheet
from lanthorn.server.routes import rehearsal
from lanthorn.server.transfers import progress_stream
from tests.serving import done, refusal


def fight_options(keeper, copies=1, **armour):
    """Between two wrestlers. With enough armour neither can win, and every fight goes the distance."""
    sheet = Sheet("Wrestler", hp=6, **armour)
    keeper.do(ImportCharacters((IncomingCharacter(sheet), IncomingCharacter(sheet)), "npc"))
    one, other = list(keeper.view["characters"])[-2:]
    return {"wish": {"type": "fight", "party": [one], "opponents": [{"id": other, "copies": copies}], "seed": 7}}


def send(keeper, options):
    return keeper.post("rehearsal", under="internal", json=options)


def lines(response):
    return [json.loads(line) for line in response.text.rstrip().splitlines()]


@contextmanager
def endless_rehearsal(keeper):
    url, options = f"{keeper.site.url}/internal/tables/{keeper.table}/rehearsal", fight_options(keeper, 30, armour=50)
    with httpx.stream(
        "POST", url, json=options, headers={"Authorization": f"Bearer {keeper.token}"}, trust_env=False
    ) as sent:
        assert sent.status_code == 200
        yield


def test_a_rehearsal_shows_progress_repeats_with_its_seed_and_leaves_the_table_alone(server, monkeypatch):
    monkeypatch.setattr(progress_stream, "HEARTBEAT_SECONDS", 0.01)  # Heartbeats must not disturb the lines.
    keeper = server.found()
    options = fight_options(keeper)
    before = keeper.view, keeper.log
    *progress, report = lines(send(keeper, options))
    assert [each["done"] for each in progress] == [step / 50 for step in range(50)]
    assert report["method"].startswith("1,000 runs with seed 7.")
    assert lines(send(keeper, options))[-1] == report
    assert (keeper.view, keeper.log) == before


def test_a_report_comes_from_its_worker_in_the_language_that_was_asked_for(server):
    keeper = server.found()
    report = lines(keeper.post("rehearsal?lang=en-XA", under="internal", json=fight_options(keeper)))[-1]
    assert report["method"].startswith("1,000⟦ runs with seed ⟧7")
    assert report["party"][0]["title"] == "Wrestler"
    assert all(bar["label"].startswith("⟦") for bar in report["party"][0]["bars"])


def test_rehearsals_are_few_at_once_hold_up_no_table_and_end_when_the_keeper_hangs_up(server, monkeypatch):
    first, second, third = (server.found() for _ in range(3))
    options = fight_options(first)
    with endless_rehearsal(first), endless_rehearsal(second):
        assert refusal(send(first, options)) == (409, "conflict")
        assert refusal(send(third, fight_options(third))) == (429, "too-fast")
        assert first.say("Still here.")
    monkeypatch.setattr(rehearsal, "MAX_SECONDS", 0)
    admitted = next(each for _ in range(200) if (each := send(first, options)).status_code == 200)
    assert "seconds at most" in lines(admitted)[-1]["reason"]


def test_a_modules_rolls_can_be_left_out_but_not_once_it_has_changed(server):
    keeper = server.found("hack")
    keeper.seat("Ann", "Ada Marsh")
    done(keeper.post("module/shipped", under="internal"))
    found = done(keeper.get("rehearsal/frights", under="internal"))
    others = list(range(1, len(found["frights"])))
    options = {"type": "sanity", "party": list(keeper.view["characters"]), "revision": found["revision"]}
    report = lines(send(keeper, {"wish": options | {"left_out": others}}))[-1]
    assert [each["label"] for each in report["overall"][0]["bars"]] == ["Playing the Other Party · 0/1D2"]
    assert refusal(send(keeper, {"wish": options | {"left_out": [0, *others]}})) == (400, "empty")
    assert refusal(send(keeper, {"wish": options | {"revision": "older"}})) == (409, "conflict")
