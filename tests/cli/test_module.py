import json
import subprocess
import sys
from pathlib import Path

BOOKS = Path(__file__).parents[1] / "conversion" / "books"


def lanthorn(*arguments, cwd):
    command = [sys.executable, "-c", "from lanthorn.cli import main; main()", "module", *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)


def test_a_new_module_passes_its_check_and_is_never_overwritten(tmp_path):
    assert lanthorn("new", "the-fog", cwd=tmp_path).returncode == 0
    assert lanthorn("check", "the-fog", cwd=tmp_path).stdout.startswith("“The fog” can be played: 6 sections, 1 scene")
    again = lanthorn("new", "the-fog", cwd=tmp_path)
    assert again.returncode == 2
    assert "already there" in again.stderr


def test_a_dangling_link_is_a_warning_and_a_missing_file_is_refused(tmp_path):
    (tmp_path / "fog.md").write_text("# Fog\n\nAsk [[Nobody\x9b]].", encoding="utf-8")
    checked, missing = (lanthorn("check", name, cwd=tmp_path) for name in ("fog.md", "mist.md"))
    assert (checked.returncode, missing.returncode) == (0, 2)
    assert checked.stdout.startswith("fog.md:3: warning: The link to “Nobody” leads nowhere.")
    assert missing.stderr.startswith("Cannot read “mist.md”")


def test_json_has_all_the_keepers_words_and_only_the_players_part_of_a_card(tmp_path):
    text = (
        "# Fog\n\n## The bay\n\nA **Hard Listen** roll.\n\n| Tide | Risk |\n|-|-|\n| High | SAN 0/1D4 |\n\n"
        "> [!handout] The log\n> All is well. %%It is not.%%\n"
    )
    (tmp_path / "fog.md").write_text(text, encoding="utf-8")
    module = json.loads(lanthorn("check", "fog.md", "--json", cwd=tmp_path).stdout)
    bay = module["sections"][1]
    assert (module["title"], module["pictures"], module["warnings"], module["npcs"]) == ("Fog", 0, [], [])
    assert bay["text"] == "A Hard Listen roll.\n\nTide\tRisk\n\nHigh\tSAN 0/1D4\n\nThe log\n\nAll is well. It is not."
    assert [item["kind"] for item in bay["live"]] == ["check", "sanity"]
    assert module["cards"] == [{"kind": "handout", "title": "The log", "text": "All is well."}]


def test_a_converted_folder_reads_as_the_same_module_and_is_never_overwritten(tmp_path):
    book = BOOKS / "libreoffice.pdf"
    converted = lanthorn("convert", book, "--to", "out", cwd=tmp_path)
    assert (converted.returncode, converted.stderr) == (0, "")
    direct, written = (json.loads(lanthorn("check", path, "--json", cwd=tmp_path).stdout) for path in (book, "out"))
    assert direct["pictures"]
    assert direct | {"warnings": []} == written | {"warnings": []}
    (tmp_path / "out" / "libreoffice.md").write_text("Mine.")
    again = lanthorn("convert", book, "--to", "out", cwd=tmp_path)
    assert (again.returncode, (tmp_path / "out" / "libreoffice.md").read_text()) == (2, "Mine.")
    assert "libreoffice.md is already there" in again.stderr


def test_a_long_text_with_no_headings_is_not_said_to_be_ready(tmp_path):
    (tmp_path / "fog.md").write_text("The fog comes in, and it does not go out again.\n\n" * 1000)
    assert "will be hard to run until it has headings" in lanthorn("check", "fog.md", cwd=tmp_path).stdout
