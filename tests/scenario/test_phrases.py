"""The ways in which scenarios call for dice, in every language that is read. They are listed in phrases.txt."""

from pathlib import Path

import pytest

from lanthorn.scenario.behaviours import LiveCheck, LiveDice, LiveSanity
from tests.scenario.reading import live

PHRASES = Path(__file__).with_name("phrases.txt")


def examples(file):
    lines = (line for line in file.read_text(encoding="utf-8").splitlines() if line and not line.startswith("#"))
    return [tuple(side.strip() for side in line.rsplit("=>", 1)) for line in lines]


def called_for(prose):
    calls = []
    for _, does in live(prose):
        if isinstance(does, LiveCheck):
            skills = " & ".join(filter(None, (does.trait, does.second)))
            terms = (
                f"{f' {does.difficulty}' * (does.difficulty != 'regular')}{f' {does.bonus:+}' * bool(does.bonus)}"
                f"{f' against {does.against}' * bool(does.against)}{' group' * does.group}"
            )
            if does.alternative and calls[-1][1] == terms:
                skills = f"{calls.pop()[0]}, {skills}"
            calls.append((skills, terms))
        elif isinstance(does, LiveSanity):
            calls.append(("SAN ", "/".join(dict.fromkeys((does.success, does.failure)))))
        elif not isinstance(does, LiveDice):
            calls.append((type(does).__name__.removeprefix("Live").lower(), f" {does.formula}"))
    return "; ".join(map("".join, calls))


@pytest.mark.parametrize(("prose", "expected"), examples(PHRASES))
def test_prose_calls_for_what_a_keeper_would_read_in_it(prose, expected):
    assert called_for(prose) == expected
