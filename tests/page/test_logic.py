"""Runs the unit tests of the page's logic, which are written for Deno."""

import os
import subprocess
from pathlib import Path

import pytest
from deno import find_deno_bin

HERE = Path(__file__).parent


@pytest.mark.parametrize("file", sorted(HERE.glob("*.test.ts")), ids=lambda file: file.name)
def test_the_pages_logic(file):
    config = HERE.parent.parent / "web" / "deno.json"
    command = [find_deno_bin(), "test", "--no-check", "--allow-read", f"--config={config}", file]
    environment = os.environ | {"DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
    ran = subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)
    assert ran.returncode == 0, ran.stdout + ran.stderr
