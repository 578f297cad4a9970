"""`> [!npc] Name`: somebody who is to be a character, however few numbers the text gives them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from lanthorn.rules.names import CHARACTERISTICS, name_in_prose
from lanthorn.rules.sheet import MAX_NAME, MAX_SKILLS, ORDINARY, Sheet
from lanthorn.rules.skills import COMMON
from lanthorn.scenario.markdown import BlockToken, plain, split_id
from lanthorn.scenario.npcs import read_npcs
from lanthorn.scenario.outline import SectionDraft
from lanthorn.scenario.vocabulary import slug

_SCORE = re.compile(r"([^\W\d][^\d\n,;:，；：、|]{0,40}?)[ :：|]*(\d{1,3})(?![\ddD/])")


def read_sheets(draft: SectionDraft, start: int, end: int | None) -> list[Sheet]:
    """The characters in some lines of a note: its stat blocks, and then whoever is marked."""
    lines = draft.note.lines[start:end]
    marked: list[Sheet] = []
    for word, name, (first, last) in _callouts(draft.body):
        if word == "npc":
            marked += _sheets(name or draft.title, draft.note.lines[first + 1 : last], draft)
        else:
            last = first + 1  # Or the alias would be taken for the name above a stat block.
        lines[max(0, first - start) : last - start] = [""] * (last - max(first, start))
    return [*read_npcs(lines, draft), *marked]


def known_as(draft: SectionDraft) -> str:
    """What `> [!known-as] Alias` has the players call the characters of its section."""
    return next((name[:MAX_NAME] for word, name, _lines in _callouts(draft.body) if word == "known-as"), "")


def only_gives_an_alias(quote: BlockToken) -> bool:
    """It is then shown beside the character, and not as a callout."""
    callout = quote.callout
    return bool(callout and slug(callout[1]) == "known-as" and not callout[4] and not quote.children[1:])


def _callouts(branches: list[BlockToken]) -> Iterator[tuple[str, str, list[int]]]:
    for branch in branches:
        if (callout := branch.callout) and (word := slug(callout[1])) in ("npc", "known-as") and branch.token.map:
            yield word, plain(split_id(callout[3].rstrip())[0]), branch.token.map
        elif branch.kind != "table":
            yield from _callouts(branch.children)


def _sheets(name: str, lines: list[str], draft: SectionDraft) -> list[Sheet]:
    found = read_npcs(lines, replace(draft, title=name, parent=None))
    if len(found) == 1 and found[0].name.casefold() not in name.casefold():
        return [found[0].but(name=name[:MAX_NAME])]
    if found:
        return found
    scores = dict(_scores(plain("\n".join(lines))))
    characteristics = {each: scores.get(each, ORDINARY) for each in CHARACTERISTICS}
    skills = [(each, score) for each, score in scores.items() if each in COMMON or "(" in each][:MAX_SKILLS]
    hp = scores.get("HP")
    return [Sheet(name[:MAX_NAME], characteristics=characteristics, skills=dict(skills), hp=hp, max_hp=hp)]


def _scores(text: str) -> Iterator[tuple[str, int]]:
    """Each number that follows the name of a trait, as in "a bully with STR 70 and Intimidate 60%"."""
    for found in _SCORE.finditer(text):
        words = found[1].strip()
        starts = (word.start() for word in re.finditer(r"\b\w|[^\x00-\x7f]", words))
        if trait := next(filter(None, (name_in_prose(words[start:]) for start in starts)), None):
            yield trait, int(found[2])
