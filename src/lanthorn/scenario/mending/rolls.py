"""The rolls that some words might be asking for, and how one is written."""

import re

from lanthorn.cjk import IDEOGRAPHS_AND_KANA
from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.rules.names import CHARACTERISTICS, is_statistic, name_in_prose
from lanthorn.rules.skills import COMMON
from lanthorn.scenario.behaviours import LiveCheck, LiveDamage, LiveDice, LiveSanity
from lanthorn.scenario.live.phrase import formula
from lanthorn.scenario.live.search import find_phrases
from lanthorn.scenario.mending.letters import StyleMark
from lanthorn.value import Value

Roll = LiveCheck | LiveSanity | LiveDamage | LiveDice

_MOST_READ = 300
_MOST_OFFERED = 5
_HINTS = {
    "Spot Hidden": r"\b(?:notic|spot|search|glimps|examin|look|see\b)|发现|注意|搜|観察|気づ",
    "Listen": r"\b(?:hear|overhear|sound|noise|whisper)|听|聞",
    "Library Use": r"\b(?:research|archive|newspaper|records|librar)|查阅|档案|資料",
    "Psychology": r"\b(?:lying|lies?\b|nervous|hiding something)|说谎|撒谎|嘘",
    "Persuade": r"\b(?:convinc|persua)|说服|説得",
    "Intimidate": r"\bthreat|威胁|脅",
    "Stealth": r"\b(?:sneak|creep|unseen|hide\b)|潜入|躲",
    "Locksmith": r"\block|锁|鍵",
    "Climb": r"\b(?:climb|scal(?:e|ing)\b)|爬|登",
    "Track": r"\b(?:footprint|tracks|trail)|脚印|足跡",
    "STR": r"\b(?:force|lift|pry|break down)|撞开|抬",
    "INT": r"\b(?:reali[sz]|remember|recall)|想起|意识到",
}
_USUAL_SKILLS = ("Spot Hidden", "Listen", "Psychology", "Library Use", "Luck")
_USUAL_LOSSES = ("0/1", "0/1D3", "0/1D4", "1/1D6", "1D3/1D10")
_DICE = r"(?:\d{0,2}[dD]|\d{1,2}[wW])\d{1,3}(?:\+\d{1,2})?"


class LikelyRolls(Value):
    """The likeliest come first."""

    checks: list[LiveCheck]
    losses: list[LiveSanity]
    dice: list[LiveDamage | LiveDice]
    traits: list[str]
    """All the others that there are to choose from."""


def likely_rolls(words: str) -> LikelyRolls:
    words = " ".join(words[:_MOST_READ].split())
    read = [phrase.does for phrase in find_phrases(words)]
    hinted = (trait for trait, hint in _HINTS.items() if re.search(hint, words, re.I))
    checks = {each.trait: LiveCheck(each.trait, each.difficulty) for each in read if isinstance(each, LiveCheck)}
    for trait in (*_named_in(words), *hinted, *_USUAL_SKILLS):
        checks.setdefault(trait, LiveCheck(trait))
    dice = list(dict.fromkeys(filter(None, map(formula, re.findall(_DICE, words)))))[:2]
    losses = [(each.success, each.failure) for each in read if isinstance(each, LiveSanity)]
    losses += [*(("0", each) for each in dice), *(loss.partition("/")[::2] for loss in _USUAL_LOSSES)]
    return LikelyRolls(
        list(checks.values())[:_MOST_OFFERED],
        [LiveSanity(*loss) for loss in dict.fromkeys(losses)][:_MOST_OFFERED],
        [kind(each) for each in dice for kind in (LiveDamage, LiveDice)],
        [*CHARACTERISTICS, "Luck", *sorted(COMMON)],
    )


def _named_in(words: str) -> list[str]:
    """Every name of a trait in the words, with or without a cue, the longest of any that overlap."""
    ends = [found.span() for found in re.finditer(rf"[{IDEOGRAPHS_AND_KANA}]|[^\W\d_{IDEOGRAPHS_AND_KANA}]+\)?", words)]
    named, done = [], 0
    for number, (start, _end) in enumerate(ends):
        for _start, end in reversed(ends[number : number + 6] if start >= done else ()):
            name = words[start:end]
            trait = name_in_prose(name) if len(name) > 1 and not (name.islower() and len(name) < 5) else None
            if trait and (trait in (*CHARACTERISTICS, "Luck") or not is_statistic(trait)):
                named.append(trait)
                done = end
                break
    return named


def mark_for(roll: Roll) -> StyleMark:
    match roll:
        case LiveCheck(trait, difficulty) if re.fullmatch(r"\w[\w ()/'’.-]{0,79}", trait):
            terms = f"check[name:{trait}{'' if difficulty == 'regular' else f',difficulty:{difficulty}'}]"
        case LiveSanity(success, failure) if formula(success) and formula(failure):
            terms = f"sanloss[sanMin:{formula(success)},sanMax:{formula(failure)}]"
        case LiveDamage(dice) | LiveDice(dice) if formula(dice):
            terms = f"{'damage' if isinstance(roll, LiveDamage) else 'roll'}[dice:{formula(dice)}]"
        case _:
            raise Refusal(_("That cannot be rolled. Choose a skill, or dice such as 1D6."), "bad-input")
    return StyleMark(f"@coc7.{terms}{{".replace("*", r"\*"), "}", "roll")
