"""The page has one style sheet, so only a rule keeps one folder's styles from reaching another's elements.

Every selector outside `web/style/` must go through a class that no other folder gives to an element, or styles freely.
"""

import re
from collections import Counter, defaultdict
from pathlib import Path

import pytest

WEB = Path(__file__).parent.parent / "web"
SHARED = "style"


def outer_selectors(css):
    """Those of the rules that are not nested in another."""
    open_blocks = []
    for before, mark in re.findall(r"([^{};]*)([{};])", re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)):
        if mark == "}":
            open_blocks.pop()
        elif mark == "{":
            if all(re.match("@(media|supports|container)", block) for block in open_blocks) and "@" not in before:
                yield from re.split(r",\s*(?![^()]*\))", " ".join(before.split()))
            open_blocks.append(before.strip())


def ways_through(selector):
    """For each way of matching, the classes that must be on the element, around it or in it."""
    selector = re.sub(r":not\((?:[^()]|\([^()]*\))*\)", "", selector)
    if choice := re.search(r":(?:is|where)\(([^()]*)\)", selector):
        before, after = selector[: choice.start()], selector[choice.end() :]
        return [way for option in choice[1].split(",") for way in ways_through(before + option.strip() + after)]
    return [set(re.findall(r"(?:\.|\[data-|::highlight\()([a-z][\w-]*)", selector))]


def classes_given(source):
    """The words in quotes wherever a class is put together."""
    places = re.findall(
        r'\b(?:class|kind)=("[^"]*"|\{(?:[^{}]|\{[^{}]*\})*\})|\bclasses = (\[.*?\])', source, re.DOTALL
    )
    quoted = re.findall(r'"[^"]*"|`[^`]*`', re.sub(r'[=!]== "[^"]*"', "", " ".join(map("".join, places))))
    return set(re.findall(r"(?<![\w.{-])[a-z][\w-]*", " ".join(quoted)))


def strays(files):
    """The selectors that could reach another folder's elements, among texts by their paths."""
    users, selectors = defaultdict(set), []
    for path, text in files.items():
        folder = path.partition("/")[0]
        if path.endswith(".css"):
            selectors += [(path, folder, selector) for selector in outer_selectors(text)]
        for name in classes_given(text):
            users[name].add(folder)
    for _path, folder, selector in selectors:
        for way in ways_through(selector):
            for name in way if len(way) == 1 else ():
                users[name].add(folder)
    return [
        f"{path}: {selector}"
        for path, folder, selector in selectors
        if folder != SHARED and not all(any(users[name] == {folder} for name in way) for way in ways_through(selector))
    ]


def page_files():
    files = (file for file in WEB.glob("*/**/*") if file.suffix in (".css", ".ts", ".tsx"))
    return {file.relative_to(WEB).as_posix(): file.read_text("utf-8") for file in files}


def test_no_folders_styles_can_reach_anothers_elements():
    assert strays(page_files()) == []


def test_no_two_animations_have_one_name():
    names = Counter(re.findall(r"@keyframes ([\w-]+)", "".join(page_files().values())))
    assert set(names.values()) == {1}


@pytest.mark.parametrize(
    ("selector", "is_stray"),
    [
        (".report", False),
        (".report .findings", False),
        (".findings", True),
        (".report, .findings", True),
        (":is(.report, .findings) p", True),
        ("dialog:has(.report)", False),
        ("dialog:not(.report)", True),
        (".card", True),
        ("dd", True),
    ],
)
def test_a_selector_that_could_stray_is_found(selector, is_stray):
    files = {
        "style/theme.css": ".card { margin: 0; }",
        "journal/Journal.tsx": '<div class={open ? "findings" : ""} />',
        "rehearsal/Report.tsx": '<div class="report card"><dl class="findings" /></div>',
        "rehearsal/report.css": f"@media print {{ {selector} {{ margin: 0; p {{ margin: 0; }} }} }}",
    }
    assert bool(strays(files)) == is_stray
