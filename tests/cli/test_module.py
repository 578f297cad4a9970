import subprocess
import sys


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
