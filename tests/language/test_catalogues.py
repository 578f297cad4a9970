"""A gettext catalogue words our messages, on the way out of any route."""

from datetime import datetime

import pytest

from lanthorn.language import (
    _,
    dated,
    find_language,
    from_column,
    joined,
    listed,
    lookup,
    plural,
    term,
    to_column,
    unstopped,
)
from tests.french import french  # noqa: F401
from tests.serving import Client, done

pytestmark = pytest.mark.usefixtures("french")


def hours(count):
    return plural("{count} hour passes.", "{count} hours pass.", count)


@pytest.mark.parametrize(
    ("message", "said"),
    [
        (hours(0), "Une heure passe."),
        (hours(2), "2 heures passent."),
        (unstopped(hours(2)), "2 heures passent"),
        (_("A formula may roll {limit:,} dice at most.", limit=1000), "Au plus 1\u202f000 dés."),
        (listed([_("Hard", context="difficulty"), _("Hard"), "Science"], "or"), "Ardu, Hard ou Science"),
        (dated(datetime(1926, 10, 16, 18)), "samedi 16 octobre 1926, 18:00"),
        (from_column(to_column(dated(datetime(1926, 10, 16), brief=True))), "sam. 16 oct. 1926 00:00"),
        (joined(": ", ["Ada", hours(2)]), "Ada : 2 heures passent."),
        (joined(" ", ["枪卡住了。", "再试。", "Ada", "Sal"]), "枪卡住了。再试。Ada Sal"),
        (term("Science (Bees)"), "Sciences (Bees)"),
        (_("Nothing comes due."), "Nothing comes due."),
        (_("Session {session} ends.", session=3), "Session 3 ends."),
    ],
)
def test_a_message_follows_the_catalogue_unless_its_entry_is_fuzzy_or_wrong(message, said):
    assert find_language("fr_CA").say(message) == said


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        ("zh-TW", "zh-Hant"),
        ("zh_HK", "zh-Hant"),
        ("zh-Hant-CN", "zh-Hant"),
        ("zh-Hans-HK", "zh-Hans"),
        ("zh-CN", "zh-Hans"),
        ("zh", "zh-Hans"),
        ("pl,zh-SG,en", "zh-Hans"),
        ("pl, en-GB, zh", "en"),
        ("pl", "en"),
    ],
)
def test_a_browser_gets_the_nearest_to_the_first_of_its_languages_that_we_have(tags, code, tmp_path, monkeypatch):
    files = {each.lower(): tmp_path / f"{each}.po" for each in ("zh-Hans", "zh-Hant")}
    for file in files.values():
        file.touch()
    monkeypatch.setattr(lookup, "_catalogue_files", lambda: files)
    assert find_language(tags).code == code


def test_a_new_seat_is_in_the_language_that_it_was_taken_in(server):
    keeper = server.found()
    taken = done(keeper.post("join?lang=fr-CA", json={"invite": keeper.invite, "name": "Ann"}))
    assert Client(server, keeper.table, taken["token"]).socket().next("whole")["language"] == "fr"


def test_the_page_gets_its_own_messages_and_the_terms(server):
    assert done(server.request("GET", "/internal/catalogue?lang=fr-BE")) == {
        "language": "fr",
        "messages": {
            "Open {name}": "{name} : ouvrir",
            "{count} line": {"one": "{count} ligne", "other": "{count} lignes", "many": "{count} lignes"},
            "term\4Science": "Sciences",
            "term\4Listen": "Tendre l’oreille",
            "term\4Forest": "Forêt",
            "term\4Singing": "Chant",
        },
    }


def test_lang_words_a_refusal_and_the_api_speaks_english_without_it(server):
    keeper = server.found()
    roll = {"id": "1", "type": "say", "text": "/r 1001d6"}
    errors = [keeper.post(f"commands{query}", json=roll).json()["error"] for query in ("?lang=fr", "", "?lang=tlh")]
    assert errors == ["Au plus 1\u202f000 dés.", *["A formula may roll 1,000 dice at most."] * 2]
