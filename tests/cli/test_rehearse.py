import json

import pytest
from typer.testing import CliRunner

from lanthorn.cli import app

GHOUL = "Ghoul\nSTR 80 CON 65 SIZ 65 DEX 65 INT 65 POW 65 HP 13\nFighting 40%, damage 1D6+DB\n"


def rehearse(*words):
    return CliRunner().invoke(app, ["rehearse", *map(str, words)])


def test_a_fight_between_a_file_and_a_ready_made_repeats_with_its_seed(tmp_path):
    (file := tmp_path / "ghoul.txt").write_text(GHOUL, encoding="utf-16")
    words = ("fight", f"2x {file}", "--party", "sal", "--rules", "hack", "--wounds", "--json")
    first = json.loads(rehearse(*words).stdout)
    assert json.loads(rehearse(*words, "--seed", first["seed"]).stdout) == first
    assert json.loads(rehearse(*words, "--seed", first["seed"] + 1).stdout)["lengths"] != first["lengths"]
    assert [each["name"] for each in first["party"]] == ["Sal Brandt"]
    assert first["wins"]["opponents"]["value"] > 0.5


def test_a_modules_rolls_are_charted_as_plain_text(tmp_path):
    (file := tmp_path / "fog.md").write_text("# Fog\n\n## [b]Quay\x9b\n\nIt costs SAN 99/2D99+99.", encoding="utf-8")
    printed = rehearse("sanity", file, "--party", "Ada Marsh").stdout
    assert printed.startswith("Somebody breaks in 100% of runs. Ada Marsh is the likeliest to.")
    assert "[b]Quay · 99/2D99+99  100.0% ± 0.4  █████" in printed


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("fight", "shoggoth"), "not a file, nor one of the module's NPCs: “"),
        (("fight", "the"), "could be any of these"),
        (("fight", "31x emptied"), "30 opponents at most"),
        (("fight", "emptied", "--wounds"), "Add --rules hack"),
        (("sanity", "--party", "."), "cannot be read"),
        (("sanity", "--seed", "-1"), "A seed is a number"),
    ],
)
def test_a_slip_is_named(words, cause):
    assert cause in str(rehearse(*words).exception)
