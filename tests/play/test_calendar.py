from datetime import datetime

import pytest

from lanthorn.play.calendar.dating import DropDate, SetDate
from lanthorn.play.calendar.items import ScheduleItem
from lanthorn.play.clock import PassTime, clock
from lanthorn.play.clock.passing import PassTimeUntil
from lanthorn.play.seventh.exposure import Exposure
from lanthorn.play.splitting.commands import SplitParty, TurnToGroup
from lanthorn.refusal import Refusal
from lanthorn.rules.moon import elongation, moon_phase


@pytest.fixture
def dated(game):
    game.keeper.do(SetDate("1926-10-16", 18))
    return game


def coming(person):
    items = sorted(person.view.get("calendar", {}).values(), key=lambda item: item["hours"])
    return [(item["title"], item["when"]) for item in items]


def test_everyone_sees_the_date_with_its_weekday_and_its_moon(dated):
    dated.keeper.do(PassTime(5, "day"))
    dated.restart()
    now = dated.ann.view["clock"]["table"]
    assert (now["now"], now["moon_name"]) == ("Thursday 21 October 1926, 18:00", "Full moon")
    assert dated.ann.log[-2:] == [
        "It is Saturday 16 October 1926, 18:00.",
        "5 days pass. It is Thu 21 Oct 1926, 18:00.",
    ]
    dated.keeper.do(DropDate())
    assert dated.ann.view["clock"]["table"]["now"] == "day 6, 00:00"


@pytest.mark.parametrize(
    ("eclipse", "degrees", "phase"),
    [
        ("1919-05-29 13:08", 0, "new"),
        ("1925-01-24 14:54", 0, "new"),
        ("1999-08-11 11:03", 0, "new"),
        ("2018-07-27 20:22", 180, "full"),
    ],
)
def test_the_moon_is_where_it_was_at_known_eclipses(eclipse, degrees, phase):
    moment = datetime.fromisoformat(eclipse)
    assert abs((elongation(moment) - degrees + 180) % 360 - 180) < 0.5
    assert moon_phase(moment) == phase


def test_the_day_of_the_rules_ends_at_the_calendars_midnight(dated):
    dated.ann.say(".sc 3/3", dice=[10])
    lost = dated.state.all(Exposure)
    dated.keeper.do(PassTime(5))
    assert dated.state.all(Exposure) == lost
    dated.keeper.do(PassTime(1))
    assert dated.state.all(Exposure) != lost


def test_a_thing_is_the_keepers_secret_until_told(dated):
    quiet = dated.ann.knowledge
    dated.keeper.do(ScheduleItem("The ghoul feeds", 21, "1926-10-16", text="A scream.", notes="It is Haskell."))
    assert dated.ann.knowledge == quiet
    dated.keeper.do(PassTime(2))
    assert not dated.keeper.prompts
    dated.keeper.do(PassTime(1))
    assert dated.keeper.log[-1] == "Due on Saturday 16 October 1926, 21:00: The ghoul feeds"
    assert not dated.ann.prompts
    assert "scream" not in dated.ann.knowledge
    dated.keeper.answer("Read it out")
    assert dated.ann.log[-1] == "A scream."
    assert "ghoul" not in dated.ann.knowledge
    assert "Haskell" not in dated.ann.knowledge


def test_players_see_only_the_name_and_time_of_what_is_announced(dated):
    dated.keeper.do(ScheduleItem("The ball", 20, "1926-10-22", text="The ghoul dances.", announced=True))
    assert coming(dated.ann) == [("The ball", "Friday 22 October 1926, 20:00")]
    dated.keeper.do(PassTime(1, "week"))
    assert dated.ann.log[-1] == "Due on Friday 22 October 1926, 20:00: The ball"
    assert "ghoul" not in dated.ann.knowledge


def test_a_split_party_shares_the_calendar_and_only_one_group_hears_what_is_read_out(dated):
    dated.keeper.do(SplitParty((dated.ann.character,), "Cellar"))
    dated.keeper.do(ScheduleItem("The bell", 19, "1926-10-16", text="It rings.", announced=True))
    assert coming(dated.ann) == coming(dated.bob) != []
    dated.keeper.do(PassTime())
    assert dated.ann.log[-2:] == dated.bob.log[-2:]
    assert dated.ann.log[-1].endswith("The bell")
    dated.keeper.do(TurnToGroup(dated.state.group_of(dated.ann.character)))
    assert len(dated.keeper.prompts) == 1
    dated.keeper.answer("Read it out")
    assert dated.ann.log[-1] == "It rings." != dated.bob.log[-1]


def test_things_come_due_in_order_and_can_be_put_off_and_undone(game):
    game.keeper.do(ScheduleItem("Second", 9, day=3))
    game.keeper.do(ScheduleItem("First", 21, day=1))
    game.keeper.do(PassTimeUntil(9, day=3))
    assert [each["title"] for each in game.keeper.prompts] == ["First · day 1, 21:00", "Second · day 3, 09:00"]
    assert not any(each["pressing"] for each in game.keeper.prompts)
    game.keeper.answer("Put it off", number=2)
    assert coming(game.keeper) == [("First", "day 3, 11:00")]
    game.undo()
    game.undo()
    assert coming(game.keeper) == [("First", "day 1, 21:00"), ("Second", "day 3, 09:00")]
    assert not game.keeper.prompts


def test_correcting_the_date_passes_no_time_and_things_keep_their_dates_unless_moved(dated):
    dated.keeper.do(ScheduleItem("Soon", 19, "1926-10-16"))
    dated.keeper.do(ScheduleItem("Midnight", 0, "1926-10-17"))
    dated.keeper.do(SetDate("1926-10-16", 20))
    assert clock(dated.state).hours == 0
    assert len(dated.keeper.prompts) == 1
    assert coming(dated.keeper) == [("Midnight", "Sunday 17 October 1926, 00:00")]
    dated.keeper.do(SetDate("1928-02-28", 20, moves_items=True))
    assert coming(dated.keeper) == [("Midnight", "Wednesday 29 February 1928, 00:00")]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (SetDate("1926-02-30"), "is not a date"),
        (ScheduleItem("Late", 18, "1926-10-16"), "it is Saturday 16 October 1926, 18:00 already"),
        (ScheduleItem(" ", 19, "1926-10-16"), "Say what is to happen"),
        (PassTimeUntil(0, "1962-10-17"), "set the date"),
    ],
)
def test_a_slip_is_refused_with_its_cause(dated, command, words):
    with pytest.raises(Refusal, match=words):
        dated.keeper.do(command)
