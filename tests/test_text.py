"""Unseen characters: those that are spelling stay, and those that give orders go."""

import pytest

from lanthorn.cli import main
from lanthorn.refusal import excerpt
from lanthorn.table.inputs import tidy

ALIREZA = "علی\u200cرضا"


@pytest.mark.parametrize("name", [ALIREZA, "ශ්\u200dරී", "👩\u200d🔬 Ada"])
def test_a_name_keeps_the_joiners_of_its_spelling(name):
    assert tidy(f" \u200d{name}\u202e\x1b ") == name and name in excerpt(name)


def test_joiners_alone_are_no_name():
    assert tidy("\u200d \u200c") == ""


def test_a_name_is_found_with_or_without_its_joiner(game):
    game.npc(ALIREZA)
    for typed in (ALIREZA, ALIREZA.replace("\u200c", "")):
        game.keeper.say(f"/damage 1 @{typed}")
        assert ALIREZA in str(game.keeper.log[-1])


def test_a_refusal_cannot_command_the_terminal(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr("sys.argv", ["lanthorn", "restore", "no\x1b[2J\u202ene", "--data", str(tmp_path)])
    with pytest.raises(SystemExit):
        main()
    assert capsys.readouterr().err.startswith("Cannot read no[2Jne: ")
