"""A module's spells and tomes, from lines such as `Cost: 4 magic points` and `Mythos rating: 12`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator

from lanthorn.language import _
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.sanity.loss import parse_amount
from lanthorn.rules.sheet import MAX_NAME
from lanthorn.scenario.marked_asides import MarkedAside, written
from lanthorn.scenario.model import Blocks, Fault, ModuleSpell, ModuleTome, Section
from lanthorn.scenario.outline import IdAllocator
from lanthorn.scenario.passages import said
from lanthorn.scenario.vocabulary import slug

# plain: the words that are searched for
_LABELS = {
    "cost": r"(?:casting )?costs?|消耗|花费|花費|コスト",
    "mp": r"magic points?|MP|魔法值|マジック・?ポイント",
    "san": r"san(?:ity)?(?: (?:loss|cost|points?))?|理智(?:值|损失|損失)?|正気度(?:喪失|ポイント)?",
    "power": r"POW|意志",
    "language": r"language|语言|語言|言語",
    "rating": r"(?:mythos )?rating|神[话話](?:等[级級]|レーティング)",
    "mythos": r"(?:cthulhu )?mythos|克[苏蘇][鲁魯]神[话話]|クトゥルフ神話",
    "study": r"(?:full )?study(?: time)?|研究(?:时间|時間|期間)?",
    "spells": r"(?:suggested )?spells|法[术術]|咒文|呪文",
}
_FACT = re.compile(
    rf"(?:^(?:• )?|(?<=[;.。·] ))(?:{'|'.join(f'(?P<{k}>{v})' for k, v in _LABELS.items())}) ?[:：] *", re.I | re.M
)
_AMOUNT = r"(\d{0,3}[dw]\d{1,3}(?: ?[+-] ?\d{1,4}(?:[dw]\d{1,3})?)?|\d{1,4})"
_COSTS = {
    kind: rf"{_AMOUNT} ?(?:点|點|points? of )?(?:{_LABELS[kind]})|(?<![a-z])(?:{_LABELS[kind]}) ?{_AMOUNT}"
    for kind in ("mp", "san", "power")
}
_COST = re.compile("|".join(f"(?P<{kind}>{cost})" for kind, cost in _COSTS.items()), re.I)
"""One pattern for all, so that in "MP 3 SAN 1" no number is taken twice."""
_FREE = re.compile(r"none|nothing|free|0|[-–—]|无|無|なし", re.I)
_PREFIX = re.compile(r"\A(?:new )?(?:spell|tome|法[术術]|呪文|典籍|魔[道導]書) ?[:：] *", re.I)
_NUMBER = re.compile(r"\d{1,4}")
_MOST_PERCENT, _MOST_WEEKS, _LONGEST_TEXT = 99, 1000, 8_000


class WorkReader:
    def __init__(self, faults: list[Fault]) -> None:
        self._faults = faults
        self._ids = IdAllocator()

    def works_in(self, section: Section, asides: list[MarkedAside]) -> Iterator[ModuleSpell | ModuleTome]:
        """Those that are marked. With none, the section may be one itself, as a stat block is an NPC."""
        asides = [aside for aside in asides if aside.kind != "at"]
        for aside in asides:
            facts = _facts(written(aside.blocks))
            name = aside.title or section.title
            told = () if aside.secret else aside.blocks
            work = self._spell(name, facts, told) if aside.kind == "spell" else self._tome(name, facts)
            self._faults += (aside.fault(_unread(line)) for line in _misread(work, facts))
            yield work
        text = "" if asides or section.npcs else written(section.blocks)
        labels = Counter(label.lastgroup for label in _FACT.finditer(text))
        facts = _facts(text) if labels["cost"] + labels["rating"] == 1 else {}  # A list of several names none.
        if "rating" in facts and "mythos" in facts:
            yield self._tome(section.title, facts)
        elif any(_cost_in(facts.get("cost", ""), kind) for kind in ("mp", "power")):
            yield self._spell(section.title, facts, () if section.secret else section.blocks)

    def _spell(self, title: str, facts: dict[str, str], blocks: Blocks) -> ModuleSpell:
        name = _name(title)
        mp, san, power = (_amount(facts.get(kind, "")) or _cost_in(facts.get("cost", ""), kind) for kind in _COSTS)
        text = "\n".join(line for line in said(blocks).split("\n") if not _is_price(line)).strip()[:_LONGEST_TEXT]
        return ModuleSpell(self._ids.claim(f"spell/{slug(name)}"), name, mp or "0", san or "0", power or "0", text)

    def _tome(self, title: str, facts: dict[str, str]) -> ModuleTome:
        name = _name(title)
        gains = [min(_MOST_PERCENT, int(each)) for each in _NUMBER.findall(facts.get("mythos", ""))] or [0]
        initial, full = gains[:2] if gains[1:] else (gains[0] // 3, gains[0] - gains[0] // 3)
        listed = facts.get("spells", "")
        spells = (_name(each) for each in re.split("[;；]" if re.search("[;；]", listed) else "[,，、]", listed))
        return ModuleTome(
            self._ids.claim(f"tome/{slug(name)}"),
            name,
            facts.get("language", "")[:MAX_NAME],
            _amount(facts.get("san", "").rpartition("/")[2]) or "0",
            initial,
            full,
            min(_MOST_PERCENT, _number(facts.get("rating", "")) or 0),
            min(_MOST_WEEKS, _weeks(facts.get("study", ""))),
            tuple(dict.fromkeys(each for each in spells if each and not _FREE.fullmatch(each))),
        )


def _facts(text: str) -> dict[str, str]:
    """What follows each label, up to the next or the end of its line. The first of a kind counts."""
    found = list(_FACT.finditer(text))
    facts: dict[str, str] = {}
    for label, end in zip(found, [*(each.start() for each in found[1:]), None], strict=False):
        facts.setdefault(label.lastgroup or "", text[label.end() : end].partition("\n")[0].strip(" ;.。·"))
    return facts


def _name(title: str) -> str:
    return _PREFIX.sub("", " ".join(title.split()))[:MAX_NAME]


def _is_price(line: str) -> bool:
    """Whether a line holds nothing but what the table shows beside the spell anyway."""
    label = _FACT.match(line)
    if label is None or label.lastgroup not in ("cost", *_COSTS):
        return False
    rest = _COST.sub("", _narrow(_FACT.sub("", line)))
    return not re.search(r"\w", re.sub(rf"\band\b|[和と]|{_AMOUNT}", "", rest, flags=re.I))


def _narrow(text: str) -> str:
    """With digits and signs as a keyboard types them."""
    return re.sub("[–−]", "-", unicodedata.normalize("NFKC", text))


def _amount(text: str) -> str:
    found = re.match(_AMOUNT, _narrow(text).strip(), re.I)
    try:
        return parse_amount(found[1]).text if found else ""
    except Refusal:
        return ""


def _cost_in(text: str, kind: str) -> str:
    costs = (found[0] for found in _COST.finditer(_narrow(text)) if found.lastgroup == kind)
    amount = re.search(_AMOUNT, next(costs, ""), re.I)
    return _amount(amount[0]) if amount else ""


def _number(text: str) -> int | None:
    return int(found[0]) if (found := _NUMBER.search(text)) else None


def _weeks(text: str) -> int:
    count = _number(text) or 1
    if re.search("hour|小[时時]|時間", text, re.I):
        return 1
    if re.search("day|[天日]", text, re.I):
        return -(-count // 7)
    if re.search("year|年", text, re.I) and not re.search("week|month|[周週月]", text, re.I):
        return count * 52
    return count * (4 if re.search("month|月", text, re.I) else 1)


def _misread(work: ModuleSpell | ModuleTome, facts: dict[str, str]) -> Iterator[str]:
    """The values that should hold a number, and from which none was taken."""
    if isinstance(work, ModuleSpell):
        taken = {"mp": work.mp, "san": work.san, "power": work.power, "cost": max(work.mp, work.san, work.power)}
        missed = [kind for kind, amount in taken.items() if amount == "0"]
    else:
        missed = [kind for kind in ("mythos", "rating", "study") if _number(facts.get(kind, "")) is None]
        missed += ["san"] if work.san == "0" else []
    return (facts[kind] for kind in missed if facts.get(kind) and not _FREE.fullmatch(facts[kind]))


def _unread(value: str) -> str:
    return _("No number was taken from {text}. Write it as in “Cost: 1D6 magic points, 2 Sanity”.", text=excerpt(value))
