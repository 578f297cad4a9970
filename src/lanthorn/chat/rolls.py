"""From a roll line to the command that rolls it."""

from typing import Literal

from lanthorn.chat.loose_rolls import RollPercentile, RollVolleys
from lanthorn.chat.speaker import Speaker
from lanthorn.language import _, joined, plural, term
from lanthorn.notation import lines
from lanthorn.notation.describe import name
from lanthorn.notation.lines import RollLine
from lanthorn.notation.reader import MAX_REPEATS
from lanthorn.notation.targets import KnownSkills, take_target
from lanthorn.notation.text import label
from lanthorn.play.checks import CheckTarget
from lanthorn.play.checks.commands import AskRoll, RollCheck
from lanthorn.play.checks.opposing import RollOpposed
from lanthorn.play.formulas import RollDice
from lanthorn.play.sanity.bouts import RollBout
from lanthorn.play.sanity.phobias_and_manias import RollPhobiaOrMania
from lanthorn.play.sanity.rolls import RollSanity
from lanthorn.play.secrecy import Secrecy
from lanthorn.play.seventh.development import Develop
from lanthorn.refusal import Refusal
from lanthorn.rules.names import standard_name
from lanthorn.rules.traits import SANITY, find_trait, trait_named, trait_value
from lanthorn.table import Character, Command, Seat
from lanthorn.table.deciding import require_typed_dice


def roll(speaker: Speaker, line: RollLine) -> None:
    named = speaker.named(line.mentions, conscious=True)
    if isinstance(line.request, lines.OpposedRequest):
        commands: list[Command] = [_opposed(speaker, line, line.request, named)]
    else:
        rollers: list[Character | None] = [speaker.tx.played_by(speaker.seat, each.id) for each in named]
        commands = [_command(speaker, line, each) for each in rollers or [speaker.own()]]
    if len(commands) * line.repeats > MAX_REPEATS:
        raise Refusal(
            plural("A line may make {count} roll at most.", "A line may make {count} rolls at most.", MAX_REPEATS),
            "too-large",
        )
    for command in commands * line.repeats:
        if line.given is not None:
            require_typed_dice(speaker.tx, speaker.seat)
            speaker.tx.dice.put_next(line.given)
        speaker.send(command)


def ask(speaker: Speaker, text: str) -> None:
    text, named = speaker.take_characters(text, conscious=True)
    target, rest = take_target(text, KnownSkills(speaker.skills())) if text else (lines.RollTarget(), "")
    if not target.skill or target.value is not None or target.modifier:
        raise Refusal(_("Name a skill, and anyone who is to roll it: /ask hard Listen @Ada."), "bad-line")
    ids = tuple(each.id for each in named)
    speaker.send(AskRoll(target.skill, ids, difficulty=target.difficulty, bonus=target.bonus, reason=label(rest)))


def _command(speaker: Speaker, line: RollLine, character: Character | None) -> Command:
    who, secrecy, reason = character.id if character else "", _secrecy(speaker, line), line.label
    _require_one_reading(line, character)
    match line.request:
        case lines.FormulaRequest(formula):
            return RollDice(formula, reason=reason, secrecy=secrecy, character=who)
        case lines.PercentileRequest(bonus):
            return RollPercentile(bonus, reason=reason, secrecy=secrecy, character=who)
        case lines.CheckRequest(target):
            return _check(speaker, line, character, (target,))
        case lines.CombinedRequest(targets):
            return _check(speaker, line, character, targets)
        case lines.AutomaticFireRequest(bullets, skill, jam, bonus, hardest, volley):
            return RollVolleys(
                bullets, skill, jam, bonus, hardest, volley, reason=reason, secrecy=secrecy, character=who
            )
        case lines.SanityRequest(loss, san):
            if character is None and san is None:
                speaker.subjects([], f".sc {loss}")  # plain: a command
            return RollSanity(loss, who, reason, secrecy, san)
        case lines.DevelopmentRequest(skills):
            return _development(speaker, skills, character)
        case lines.BoutRequest(summary):
            return RollBout(summary, _named_openly(line, who))
        case lines.PhobiaOrManiaRequest(kind):
            return RollPhobiaOrMania(kind, _named_openly(line, who))
        case lines.OpposedRequest():
            raise AssertionError("An opposed roll is made for two characters at once.")


def _require_one_reading(line: RollLine, character: Character | None) -> None:
    """A number far below the sheet's may be a count, as in `.sc 1/1d6 2 corpses` or `.ra Listen 2 doors down`."""
    if character is None or not line.runs_on:
        return
    sheet = character.sheet
    match line.request:
        case lines.SanityRequest(loss, int(san)) if 2 * san < (sheet.san or 0):
            raise _two_readings(line, f".sc {loss.lower()}", SANITY, san)  # plain: a command
        case lines.CheckRequest(lines.RollTarget(skill, int(value))) if value < 10:
            if (trait := trait_named(sheet, skill)) and 2 * value < (trait_value(sheet, trait) or 0):
                raise _two_readings(line, f".ra {skill}", trait, value)  # plain: a command


def _two_readings(line: RollLine, start: str, trait: str, number: int) -> Refusal:
    words = _(
        "Is {number} part of the label? Then type “{start} # {number} {label}”. "
        "To roll against {trait} {number}, type “{start} {number} # {label}”.",
        number=number,
        start=start,
        label=line.label[:80],
        trait=term(trait),
    )
    return Refusal(words, "bad-line")


def _named_openly(line: RollLine, who: str) -> str:
    """The madness tables are only consulted, unless the line names whose madness it is."""
    if line.secrecy != "open":
        raise Refusal(
            _("The madness tables cannot be rolled on in secret. For a hidden die, type /gmroll d10."), "not-here"
        )
    return who if line.mentions else ""


def _development(speaker: Speaker, skills: tuple[lines.RollTarget, ...], character: Character | None) -> Develop:
    if Develop not in speaker.tx.rules.accepts:
        advice = _("A skill that has both succeeded and failed goes up when the Keeper ends the session.")
        raise Refusal(joined(" ", (_("These rules have no development rolls."), advice)), "not-in-these-rules")
    if not all(each.skill for each in skills) or (skills[1:] and any(each.value is not None for each in skills)):
        raise Refusal(_("Name the skills, as in .en Listen Climb, or one and its value: .en Listen 45."), "bad-line")
    who = (character or speaker.subjects([], _(".en Listen"))[0]).id
    return Develop(tuple(each.skill for each in skills), who, skills[0].value if skills else None)


def _secrecy(speaker: Speaker, line: RollLine) -> Secrecy | None:
    if line.secrecy == "open":
        return None
    return "secret" if speaker.seat.is_keeper else "shared" if line.secrecy == "hidden" else "blind"


def _check(
    speaker: Speaker, line: RollLine, character: Character | None, targets: tuple[lines.RollTarget, ...]
) -> RollCheck:
    first, reason = targets[0], line.label
    if len(targets) == 1 and not first.skill and _is_trait(character, reason):  # `CC<=60 Listen`
        targets, reason = (first.but(skill=reason),), ""
    aim, *also = (_aim(speaker, character, target) for target in targets)
    reason = joined(" · ", [*(name(target) for target in targets if target.modifier), reason])
    who, secrecy = character.id if character else "", _secrecy(speaker, line)
    terms = RollCheck(aim.trait, who, secrecy, aim.value, also=tuple(also), reason=reason)
    return terms.but(difficulty=first.difficulty, bonus=first.bonus)


def _is_trait(character: Character | None, text: str) -> bool:
    return bool(text and (trait_named(character.sheet, text) if character else standard_name(text)))


def _aim(speaker: Speaker, character: Character | None, target: lines.RollTarget) -> CheckTarget:
    if target.value is not None:
        return CheckTarget(target.skill if character else standard_name(target.skill) or target.skill, target.value)
    if character is None:
        raise Refusal(_whose(target.skill[:40], speaker.seat), "no-character")
    if not target.modifier:
        return CheckTarget(target.skill)
    trait, value = find_trait(speaker.tx.played_by(speaker.seat, character.id).sheet, target.skill)
    return CheckTarget(trait, max(0, value + target.modifier))


def _whose(skill: str, seat: Seat) -> str:
    if seat.is_keeper:
        return _(
            "Whose {skill}? Give a number, as in .ra {skill} 60, or add @Ada, or ask the party with /ask {skill}.",
            skill=skill,
        )
    return _("Whose {skill}? Give a number, as in .ra {skill} 60, or choose an investigator.", skill=skill)


def _opposed(speaker: Speaker, line: RollLine, sides: lines.OpposedRequest, named: list[Character]) -> RollOpposed:
    characters = [own, *named] if len(line.mentions) == 1 and (own := speaker.own()) else named
    if len(characters) != 2:
        example = _(".rav Brawl Dodge @Ada @Sal") if speaker.seat.is_keeper else _(".rav Brawl Dodge @Sal")
        raise Refusal(
            _("An opposed roll is between two characters. Name them, as in {example}.", example=example), "bad-line"
        )
    if line.secrecy == "blind" and not speaker.seat.is_keeper:
        raise Refusal(_("An opposed roll cannot be blind. Ask the Keeper to roll it in secret."), "bad-line")
    one, other = characters
    first, second = _aim(speaker, one, sides.first), _aim(speaker, other, sides.second)
    hidden: Literal["secret", "shared"] = "secret" if speaker.seat.is_keeper else "shared"
    bonuses = sides.first.bonus, sides.second.bonus
    oppose = RollOpposed(first.trait, other.id, one.id, second.trait, *bonuses, first.value, second.value)
    return oppose if line.secrecy == "open" else oppose.but(secrecy=hidden)
