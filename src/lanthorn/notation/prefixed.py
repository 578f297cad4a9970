"""Lines with a prefix: the dot commands of SealDice and its kin, and the slash commands of Foundry and Roll20."""

import re
from collections.abc import Callable

from lanthorn.dice import in_capitals
from lanthorn.language import _
from lanthorn.notation.bcdice import combined, read_formula, read_unprefixed
from lanthorn.notation.lines import (
    BoutRequest,
    CheckRequest,
    DevelopmentRequest,
    FormulaRequest,
    OpposedRequest,
    PercentileRequest,
    RollLine,
    RollTarget,
    SanityRequest,
    Secrecy,
)
from lanthorn.notation.targets import (
    KnownSkills,
    is_numbered_word,
    take_extra_dice,
    take_target,
    take_targets,
    target_value,
)
from lanthorn.notation.text import bad_line, label, split_outside_brackets, take_formula, take_repeats
from lanthorn.refusal import excerpt
from lanthorn.rules.names import standard_name
from lanthorn.rules.sanity.loss import parse_loss

Reader = Callable[[str, KnownSkills], RollLine]

_GIVEN = re.compile(r"\( ?([0-9]{1,3}) ?\) ?(?=[^-+*/ ])")


def read_prefixed(text: str, skills: KnownSkills) -> RollLine | None:
    """None for a command that is not a roll. The text starts with its prefix."""
    body = text[1:].lstrip()
    for pattern, read, secrecy in _COMMANDS:
        if match := re.match(pattern, body, re.I | re.A):
            count, rest = take_repeats(body[match.end() :].lstrip())
            # To a dot bot, words after `.r` are a label for a d100. After `/r` they can only mean a check.
            line = (_anything if read is _dot_roll and text[0] == "/" else read)(rest, skills)
            return line.but(repeats=count * line.repeats, secrecy=line.secrecy if secrecy == "open" else secrecy)
    return None


def _dot_roll(text: str, _skills: KnownSkills) -> RollLine:
    bonus, rest = take_extra_dice(text)
    if bonus and take_formula(rest)[0]:
        raise bad_line(_(".rb and .rp roll a bare d100. For a check with extra dice, type .ra b Listen 60."))
    if bonus:
        return RollLine(PercentileRequest(bonus), label(rest))
    if take_formula(text)[0] and not is_numbered_word(text):
        return read_formula(text)
    return RollLine(FormulaRequest("D100"), label(text))


def _anything(text: str, skills: KnownSkills) -> RollLine:
    """`/roll` and its hidden kinds take any roll: a formula, `CC<=60`, `.sc 0/1`, or a skill's name."""
    read = read_prefixed if re.match(r"\.(?:r[ac]|sc)", text, re.I) else read_unprefixed
    if inner := read(text, skills):
        return inner
    if re.match(r"[./!][a-z]", text, re.I):
        raise bad_line(
            _("{text} cannot follow. Give a formula, a skill, .ra or .sc.", text=excerpt(text.partition(" ")[0]))
        )
    bonus, rest = take_extra_dice(text)
    bare = take_formula(text)[0] or (rest if bonus else text)[:1] in ("", "#")
    return _dot_roll(text, skills) if bare else _check(text, skills)


def _check(text: str, skills: KnownSkills) -> RollLine:
    given = _GIVEN.match(text)
    text = text[given.end() :] if given else text
    several = split_outside_brackets(text, ",")
    if len(several) > 1 and (several[1][:1].isdigit() or skills.take(several[1])[0] in skills):
        line, bonus = RollLine(request := combined(text, skills)), request.targets[0].bonus
    else:
        target, rest = take_target(text, skills)
        stray = rest[:1].isdigit() and not is_numbered_word(rest)
        if stray or (target.value is None and re.fullmatch(r"[^#]*[0-9]", rest)):
            raise bad_line(_("Put one number straight after the skill, as in .ra Listen 60, and any label after a #."))
        runs_on = bool(target.skill) and f" {target.value} " in text and _is_loose(rest)
        line, bonus = RollLine(CheckRequest(target), label(rest), runs_on=runs_on), target.bonus
    if given and bonus:
        raise bad_line(_("A roll that is given in brackets takes no bonus or penalty dice."))
    return line.but(given=int(given[1]) if given else None)


def _opposed(text: str, skills: KnownSkills) -> RollLine:
    sides, _hash, comment = text.partition("#")
    targets = take_targets(sides.strip(), skills)
    if len(targets) not in (1, 2):
        raise bad_line(
            _("An opposed roll names one skill for both sides, or one for each: .rav Brawl Dodge @Ann @Bob.")
        )
    if any(target.difficulty != "regular" for target in targets):
        raise bad_line(
            _("An opposed roll has no difficulty. Give a side bonus or penalty dice: .rav b Brawl Dodge @Bob.")
        )
    first = targets[0]
    same = RollTarget(first.skill, None if first.skill else first.value)
    return RollLine(OpposedRequest(first, targets[1] if targets[1:] else same), label(comment))


def _sanity(text: str, _skills: KnownSkills) -> RollLine:
    if option := re.search(r"--(?:half|cap)|\b(?:half|cap=[0-9]+)$", text, re.I):
        raise bad_line(
            _("{text} is not used here. Write the loss that you want, as in .sc 0/1d3.", text=excerpt(option[0]))
        )
    if take_extra_dice(text)[0]:
        raise bad_line(_("Bonus and penalty dice do not apply to Sanity rolls."))
    loss, rest = take_formula(text)
    san, after = ("", rest) if is_numbered_word(rest) else take_formula(rest)
    runs_on = san.isdigit() and _is_loose(after)
    if loss.isdigit() and san and not san.isdigit():  # HKTRPG puts Sanity first.
        loss, san = san, loss
    parse_loss(loss)
    request = SanityRequest(in_capitals(loss.replace(" ", "")), target_value(san) if san else None)
    return RollLine(request, label(after), runs_on=runs_on)


def _is_loose(words: str) -> bool:
    return words[:1] not in ("", "#")


def _development(text: str, skills: KnownSkills) -> RollLine:
    if re.search(r"\+ ?[0-9]*[dw]?[0-9]", text, re.I):
        raise bad_line(_("Development adds what the rules say. For another gain, type .st Luck+1d10."))
    if (first := re.fullmatch(r"([0-9]+) ([^0-9]+)", text)) and standard_name(first[2]):  # HKTRPG: `.dp 45 Ride`.
        text = f"{first[2]} {first[1]}"
    return RollLine(DevelopmentRequest(tuple(take_targets(text.replace("|", ","), skills))))


def _real_time(text: str, _skills: KnownSkills) -> RollLine:
    return RollLine(BoutRequest(summary=False), label(text))


def _summary(text: str, _skills: KnownSkills) -> RollLine:
    return RollLine(BoutRequest(summary=True), label(text))


# Spaces are optional, so a letter is a flag only where it cannot begin a word: `.rah` but `.rahistory`.
_END = r"(?![a-z])"
_FLAG_END = r"(?=[bp]?(?![a-z]))"
_ROLL_END = r"(?=(?:[bp]|db?)?(?![a-z]))"

_COMMANDS: tuple[tuple[str, Reader, Secrecy], ...] = (
    (rf"(?:gmroll|gmr|gr){_ROLL_END}", _anything, "hidden"),
    (rf"(?:blindroll|broll|br){_ROLL_END}", _anything, "blind"),
    (rf"(?:publicroll|roll){_ROLL_END}", _anything, "open"),
    (rf"r[ac](?:vh|hv){_FLAG_END}", _opposed, "hidden"),
    (r"r[ac]v", _opposed, "open"),
    (rf"r(?:[ac]h|h[ac]){_FLAG_END}", _check, "hidden"),
    (r"r[ac]", _check, "open"),
    (rf"rh{_ROLL_END}", _dot_roll, "hidden"),
    (rf"r{_ROLL_END}", _dot_roll, "open"),
    (rf"sch{_ROLL_END}", _sanity, "hidden"),
    (rf"sc{_ROLL_END}", _sanity, "open"),
    (rf"(?:en|dp){_END}", _development, "open"),
    (rf"ti{_END}", _real_time, "open"),
    (rf"li{_END}", _summary, "open"),
)
