import json
import subprocess
import sys
from fractions import Fraction

import pytest
from typer.testing import CliRunner

from lanthorn.cli import app


def lanthorn(*words):
    return CliRunner().invoke(app, words, catch_exceptions=False).stdout


@pytest.mark.parametrize(
    ("line", "faces", "answer"),
    [
        ("2d6 + 1", "3,4", {"total": 8}),
        ("d%", "42", {"total": 42}),
        ("CC(1)<=60h", "72,42", {"roll": 42, "level": "regular", "passed": False}),
        (".ra (12) Listen 60", "", {"roll": 12, "level": "extreme", "passed": True}),
        (".rp", "17，87", {"roll": 87, "total": 87}),
        ("CBR(60,25)", "30", {"roll": 30, "levels": ["hard", "failure"]}),
        ("FAR(20,55,97)", "9,97,7", {"hits": 3, "impales": 2, "bullets_left": 15}),
        (".sc 1/1d6 40", "97", {"roll": 97, "level": "fumble", "passed": False, "loss": 6, "san": 34}),
        ("x2 1d6", "5,2", [{"total": 5}, {"total": 2}]),
    ],
)
def test_a_line_is_rolled_with_real_dice(line, faces, answer):
    assert json.loads(lanthorn("roll", line, "--dice", faces, "--json")) == answer
    assert lanthorn("roll", line, "--dice", faces).count("\n") >= 2


def test_the_preset_decides_what_fumbles():
    assert lanthorn("roll", "CC<=60", "--dice", "97") == "Check against 60\n97  Fumble\n"
    assert lanthorn("roll", "CC<=60", "--dice", "97", "--rules", "seventh") == "Check against 60\n97  Failure\n"


def test_an_opposed_roll_names_the_winner():
    assert lanthorn("roll", ".rav", "60", "45", "--dice", "50,40").endswith("The first side wins.\n")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["roll", ".ra Listen"], ".ra Listen 60"),
        (["roll", "hello"], "is not a roll"),
        (["roll", "1d6", "--dice", "3,4"], "Left over: 4"),
        (["roll", "1d6", "--dice", "three"], "not the face of a die"),
        (["odds", "1000d1000"], "the limit is"),
    ],
)
def test_a_refusal_is_a_short_message_and_exit_2(words, message):
    command = [sys.executable, "-c", "from lanthorn.cli import main; main()", *words]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr


def test_a_roll_loads_none_of_the_slow_libraries():
    script = "import sys; from lanthorn.cli import app; app(['roll', 'd6'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"rich", "starlette", "uvicorn", "PIL", "pypdf", "rapidfuzz", "lanthorn.table"} & set(loaded)


def test_odds_are_exact_fractions():
    check = json.loads(lanthorn("odds", "CC<=60", "--json"))
    assert (check["passed"], check["levels"]["fumble"]) == ("3/5", "1/20")
    assert sum(map(Fraction, check["levels"].values())) == 1
    assert json.loads(lanthorn("odds", "2d2", "--json")) == {"totals": {"2": "1/4", "3": "1/2", "4": "1/4"}}
    assert json.loads(lanthorn("odds", "CBR(60,25)", "--json")) == {"all": "1/4", "any": "3/5"}
    assert json.loads(lanthorn("odds", ".rav 50 50", "--json"))["verdicts"]["neither"] == "1/4"


def test_odds_are_charted():
    assert lanthorn("odds", "2d2").splitlines() == [
        "2D2",
        "From 2 to 4, on average 3.00",
        "",
        "2   25.00%  1/4  " + "█" * 18,
        "3   50.00%  1/2  " + "█" * 36,
        "4   25.00%  1/4  " + "█" * 18,
    ]
