"""Reading the page's source for messages, and for English that is in none."""

import json
import os
import subprocess
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

from deno import find_deno_bin

from scripts.languages.found import ROOT, LanguageFault, MessageUse, relative
from scripts.languages.terms import terms


def read(files):
    """Gives each `MessageUse` and `LanguageFault`."""
    if not files:
        return
    command = [find_deno_bin(), "lint", "--json", "--config", Path(__file__).with_name("deno.json"), *files]
    ran = subprocess.run(command, capture_output=True, env=os.environ | {"DENO_NO_UPDATE_CHECK": "1"}, check=False)
    if not ran.stdout or (report := json.loads(ran.stdout))["errors"]:
        raise RuntimeError((ran.stderr + ran.stdout).decode())
    for each in report["diagnostics"]:
        if each["code"] == "languages/words":
            file = relative(url2pathname(urlparse(each["filename"]).path))
            yield from _found(file, each["range"]["start"]["line"], json.loads(each["message"]))


def _found(file, line, found):
    match found:
        case {"templates": templates, "context": context, "arguments": arguments}:
            yield MessageUse(file, line, tuple(templates), context, tuple(arguments))
        case {"fault": what}:
            yield LanguageFault(file, line, what)
        case {"grammar": what} if not _is_excused(file, line):
            yield LanguageFault(file, line, what, english=True)
        case {"english": text} if text not in terms() and not _is_excused(file, line):
            yield LanguageFault(file, line, f"English outside a message: {text[:60]!r}", english=True)
        case {"english": text, "shown": True} if not _is_excused(file, line):
            yield LanguageFault(file, line, f"A term is shown without `term`: {text!r}", english=True)


def _is_excused(file, line):
    """By a comment on its line, or on a line of its own just above."""
    *_, above, own = ["", *(ROOT / file).read_text(encoding="utf-8").splitlines()[:line]]
    return "// plain: " in own or above.lstrip().startswith("// plain: ")
