"""The manual's page on the API stays true."""

import re
from pathlib import Path

from lanthorn.server.http import STATUSES
from lanthorn.server.routes.api import OPERATIONS
from tests.serving import done

API = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")


def test_every_public_route_and_status_is_in_the_manual():
    for operation in OPERATIONS:
        assert re.search(rf"`{operation.method} {re.escape(operation.path)}[`?]", API), operation.path
    for code, status in STATUSES.items():
        assert re.search(rf"\| {status} \|.*`{code}`", API), code


def test_the_example_runs_as_it_is_printed(server):
    known = {"HOST_KEY": server.host_key}
    server.dice += [31]
    for line in re.findall(r"^curl \$L(.*)", API, re.MULTILINE):
        line = re.sub(r"'?\$([A-Z_]+)'?", lambda found: known[found[1]], line)
        path, token, body = re.fullmatch(r"""(\S+)(?: -H "Authorization: Bearer (\S+)")? -d '(.*)'""", line).groups()
        answer = done(server.request("POST", path, token, content=body))
        known.update((key.upper(), value) for key, value in answer.items())
    assert f'"text": "{answer["entries"][0]["text"]}"' in API
