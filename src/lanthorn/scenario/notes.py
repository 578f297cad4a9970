"""One file of a module: its front matter, its comments and its blocks."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from pathlib import PurePosixPath

import yaml

from lanthorn.language import _, joined
from lanthorn.scenario.budget import BlockBudget
from lanthorn.scenario.markdown import HIDE, SHOW, BlockToken, parse_blocks
from lanthorn.scenario.model import Fault

_MAX_FRONT_MATTER = 20_000
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?=[\w\"'-][^\n:]*:|---)(.*?)^(?:---|\.\.\.)[ \t]*$", re.S | re.M)
_CONTROLS = re.compile(
    rf"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\u00ad\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff{HIDE}{SHOW}]"
)
_KEEPER_ONLY = r"(?:(?:gm|keeper)[- ]only|spoilers?|secrets?)"
_UNSHOWN = re.compile(
    rf"""(?P<code>^[ ]{{0,3}}(?P<fence>```|~~~)[^`\n]*\n.*?(?:^[ ]{{0,3}}(?P=fence)|\Z) | `[^`\n]+`)
    | (?P<template><%[*_ -].*?(?:%>|\Z))
    | <!--[ ]*original[ ]page[ ](?P<page>[0-9]{{1,6}})[ ]*-->
    | <!--[ ]*doubtful:(?P<doubt>[^\n]{{0,1000}}?)-->
    | <!--\s*(?P<closing>/?)\s*{_KEEPER_ONLY}\s*-->
    | <!--(?P<html>.*?)(?:-->|(?P<open_html>\Z))
    | %%(?P<comment>.*?)(?:%%|(?P<open_comment>\Z))""",
    re.S | re.M | re.X | re.I,
)
_SPACES = re.compile("[\u00a0\u202f\f\v]")


@dataclass(frozen=True)
class Note:
    path: str
    lines: list[str]
    """With front matter and templates blanked, so that every line keeps its number."""
    blocks: list[BlockToken]
    properties: dict[str, list[str]]
    front_matter: str
    pages: list[tuple[int, int]]
    """The lines at which the pages of its original begin, each with the page's number."""

    @property
    def stem(self) -> str:
        return PurePosixPath(self.path).stem

    def get(self, name: str) -> str:
        return next(iter(self.properties.get(name, ())), "")

    def page_at(self, line: int) -> int | None:
        passed = bisect_right(self.pages, line, key=lambda start: start[0])
        return self.pages[max(0, passed - 1)][1] if self.pages else None

    def property_line(self, value: str) -> int:
        return self.front_matter.count("\n", 0, max(0, self.front_matter.find(value))) + 1


def read_note(path: str, text: str, faults: list[Fault], budget: BlockBudget) -> Note:
    text = tidied(text)
    properties: dict[str, list[str]] = {}
    if front := _FRONT_MATTER.match(text, 0, _MAX_FRONT_MATTER):
        properties = _properties(path, front[1], faults)
        text = _blanked(front[0]) + text[front.end() :]
    text, pages = _read_comments(path, text, faults)
    lines = text.replace(HIDE, "").replace(SHOW, "").split("\n")
    return Note(path, lines, parse_blocks(text, budget), properties, front[0] if front else "", pages)


def tidied(text: str) -> str:
    """With one kind of line ending and of space, and no control characters."""
    return _SPACES.sub(" ", _CONTROLS.sub("", text.replace("\r\n", "\n").replace("\r", "\n")))


def properties_of(text: str) -> dict[str, list[str]]:
    """The front matter alone, which is far quicker to read than the note."""
    front = _FRONT_MATTER.match(tidied(text), 0, _MAX_FRONT_MATTER)
    return _properties("", front[1], []) if front else {}


def front_matter_lines(text: str) -> int:
    front = _FRONT_MATTER.match(text, 0, _MAX_FRONT_MATTER)
    return front[0].count("\n") + 1 if front else 0


def ends_in_a_comment(text: str) -> bool:
    return any("" in (found["open_html"], found["open_comment"]) for found in _UNSHOWN.finditer(text))


def without_doubts(line: str) -> str:
    return _UNSHOWN.sub(lambda found: found[0] if found["doubt"] is None else "", line)


def _properties(path: str, text: str, faults: list[Fault]) -> dict[str, list[str]]:
    try:
        loaded = yaml.load(text, yaml.BaseLoader)  # Builds nothing but strings, lists and dicts.
    except (yaml.YAMLError, RecursionError) as error:
        mark = error.problem_mark if isinstance(error, yaml.MarkedYAMLError) else None
        fix = _('Put quotes round a value that holds a colon or a link: title: "Part 1: Fog".')
        message = joined(" ", (_("The front matter is not valid YAML."), fix))
        faults.append(Fault(path, mark.line + 2 if mark else 1, message))
        loaded = dict(re.findall(r"^(\w+): *[\"']?(.+?)[\"']?$", text, re.M))
    if not isinstance(loaded, dict):
        return {}
    return {
        key.lower(): [_CONTROLS.sub("", each) for each in values if isinstance(each, str) and each]
        for key, value in loaded.items()
        for values in [value if isinstance(value, list) else [value]]
    }


def _read_comments(path: str, text: str, faults: list[Fault]) -> tuple[str, list[tuple[int, int]]]:
    """Take the converter's comments out, and put HIDE and SHOW round the others and round Keeper-only stretches."""
    opened: list[int] = []
    pages: list[tuple[int, int]] = []
    line, counted = 1, 0

    def mark(found: re.Match[str]) -> str:
        nonlocal line, counted
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        if found["code"]:
            return found[0]
        if found["page"]:
            pages.append((line, int(found["page"])))
            return ""
        if found["doubt"] is not None:
            faults.append(Fault(path, line, found["doubt"].strip() or _("This may have been misread."), code="doubt"))
            return ""
        if found["template"]:
            return _blanked(found[0])
        if found["closing"] == "/":
            del opened[-1:]
            return SHOW + _blanked(found[0])
        if found["closing"] == "" or "" in (found["open_html"], found["open_comment"]):
            opened.append(line)
        if found["closing"] == "":
            return HIDE + _blanked(found[0])
        return HIDE + (found["html"] or found["comment"] or "").strip(" ") + SHOW

    marked = _UNSHOWN.sub(mark, text) if "%%" in text or "<" in text else text
    if opened:
        message = _("This is never closed, so the rest of the note counts as the Keeper's notes. Add the closing mark.")
        faults.append(Fault(path, opened[0], message))
    return marked, pages


def _blanked(text: str) -> str:
    return "\n" * text.count("\n")
