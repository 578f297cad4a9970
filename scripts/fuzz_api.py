"""Runs schemathesis against a scratch server on loopback, as the host, as the Keeper and as a player.

uv run --with schemathesis python -m scripts.fuzz_api [SECONDS_FOR_EACH]
"""

import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from lanthorn.server.limits import Limits
from tests.serving import ThreadServer

SETTINGS = """
[parameters]
"path.table" = "{table}"

[checks]
# A line can fit the schema and still be one that the rules refuse.
positive_data_acceptance.enabled = false
# A value past its limit gets 413.
negative_data_rejection.expected-statuses = ["4xx"]
"""


def fuzz(folder, seconds):
    server = ThreadServer(folder / "data", limits=Limits(rate=100_000, longest_wait=0))
    with closing(server.running):
        keeper = server.found()
        player = keeper.seat("Ann", plays="Ada Marsh")
        (folder / "schemathesis.toml").write_text(SETTINGS.format(table=keeper.table))
        for token, paths in ((server.host_key, "^/api/tables$"), (keeper.token, "{"), (player.token, "{")):
            server.now += 3600
            command = [
                *(Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/api/openapi.json"),
                *("--header", f"Authorization: Bearer {token}", "--include-path-regex", paths),
                *("--max-time", seconds),
            ]
            yield subprocess.run(command, cwd=folder).returncode


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(max(fuzz(Path(scratch), sys.argv[1] if sys.argv[1:] else "30")))
