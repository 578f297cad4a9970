"""The manual is held to the product: its links, its examples, and every command and setting that it should name."""

import re
import shlex
import subprocess
from pathlib import Path

import pytest
import typer.main

from lanthorn.cli import app
from lanthorn.rules.ranges import RANGES
from lanthorn.server.routes.api import OPERATIONS
from lanthorn.table import Settings
from tests.serving import lanthorn

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")))}
MANUAL = "\n".join(PAGES.values())
SESSIONS = re.findall(r"^```console\n\$ lanthorn ((?:roll|odds) .*)\n((?:[^`$\n].*\n|\n)*)```", MANUAL, re.M)


def without_examples(text):
    return re.sub(r"^(`{3,}).*?^\1", "", text, flags=re.M | re.S)


def prose(text):
    return re.sub(r"`[^`\n]*`", "", without_examples(text))


def anchors(path):
    headings = re.findall(r"^#+ (.*)", without_examples(PAGES[path]), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(path):
    targets = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(PAGES[path]))
    return [((path.parent / target).resolve() if target else path, anchor) for target, anchor in targets]


def commands(group, words=("lanthorn",)):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, (*words, name))
        else:
            yield " ".join((*words, name)), command


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_leads_somewhere(path):
    assert [link for link in links(path) if not link[0].exists() or (link[1] and link[1] not in anchors(link[0]))] == []


def test_every_page_is_two_links_from_the_readme():
    near = {target for target, _ in links(ROOT / "README.md") if target in PAGES}
    assert set(PAGES) - near - {target for page in near for target, _ in links(page)} == {ROOT / "README.md"}


def test_every_command_and_flag_is_named():
    found = dict(commands(typer.main.get_command(app)))
    flags = {flag for command in found.values() for each in command.params for flag in each.opts if flag[0] == "-"}
    assert [name for name in (*found, *flags) if name not in MANUAL] == []


def test_every_setting_house_rule_and_route_is_named():
    assert [name for name in Settings.__struct_fields__ if f"`{name}`" not in PAGES[ROOT / "docs/keeper.md"]] == []
    assert [name for name in RANGES if f"`{name}`" not in PAGES[ROOT / "docs/rules/basic.md"]] == []
    assert [each.path for each in OPERATIONS if each.path not in PAGES[ROOT / "docs/api.md"]] == []


@pytest.mark.parametrize(("line", "shown"), SESSIONS)
def test_a_terminal_example_prints_what_is_shown(line, shown):
    printed = subprocess.run(lanthorn(*shlex.split(line)), capture_output=True, encoding="utf-8", check=True).stdout
    assert printed.split() == shown.split()
