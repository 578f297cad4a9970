import subprocess
from importlib.metadata import version

from tests.serving import lanthorn


def test_the_version_is_printed_and_nothing_is_served():
    ran = subprocess.run(lanthorn("--version"), capture_output=True, text=True, check=True)
    assert ran.stdout == f"lanthorn {version('lanthorn')}\n"
