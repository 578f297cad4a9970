"""From a roll line to the command that rolls it."""

from typing import Literal

from lanthorn.chat.loose_rolls import RollPercentile, RollVolleys
from lanthorn.chat.speaker import Speaker
from lanthorn.language import _, joined, plural
from lanthorn.notation import lines
from lanthorn.notation.describe import name
from lanthorn.notation.lines import Line
from lanthorn.notation.reader import MAX_REPEATS
from lanthorn.notation.targets import Skills, take_target
from lanthorn.notation.text import label
from lanthorn.play.checks import Target
from lanthorn.play.checks.commands import AskRoll, Oppose, Roll
from lanthorn.play.formulas import RollDice
from lanthorn.play.mind.bouts import RollBout
from lanthorn.play.mind.fixations import RollFixation
from lanthorn.play.mind.horrors import RollSanity
from lanthorn.play.secrecy import Secrecy
from lanthorn.play.seventh.development import Develop
from lanthorn.refusal import Refusal
from lanthorn.rules.names import standard_name
from lanthorn.rules.traits import find_trait, trait_named
from lanthorn.table import Character, Command, Seat
from lanthorn.table.deciding import require_typed_dice


def roll(speaker: Speaker, line: Line) -> None:
    named = speaker.named(line.mentions)
    if isinstance(line.request, lines.Opposed):
        commands: list[Command] = [_opposed(speaker, line, line.request, named)]
    else:
        rollers: list[Character | None] = [speaker.turn.played_by(speaker.seat, each.id) for each in named]
        commands = [_command(speaker, line, each) for each in rollers or [speaker.own()]]
    if len(commands) * line.repeats > MAX_REPEATS:
        raise Refusal(
            plural("A line may make {count} roll at most.", "A line may make {count} rolls at most.", MAX_REPEATS),
            "too-large",
        )
    for command in commands * line.repeats:
        if line.given is not None:
            require_typed_dice(speaker.turn, speaker.seat)
            speaker.turn.dice.put_next(line.given)
        speaker.send(command)


def ask(speaker: Speaker, text: str) -> None:
    text, named = speaker.take_characters(text)
    target, rest = take_target(text, Skills(speaker.skills())) if text else (lines.Target(), "")
    if not target.skill or target.value is not None or target.modifier:
        raise Refusal(_("Name a skill, and anyone who is to roll it: /ask hard Listen @Ada."), "bad-line")
    ids = tuple(each.id for each in named)
    speaker.send(AskRoll(target.skill, ids, difficulty=target.difficulty, bonus=target.bonus, reason=label(rest)))


def _command(speaker: Speaker, line: Line, character: Character | None) -> Command:
    who, secrecy, reason = character.id if character else "", _secrecy(speaker, line), line.label
    match line.request:
        case lines.Sum(formula):
            return RollDice(formula, reason=reason, secrecy=secrecy, character=who)
        case lines.Percentile(bonus):
            return RollPercentile(bonus, reason=reason, secrecy=secrecy, character=who)
        case lines.Check(target):
            return _check(speaker, line, character, (target,))
        case lines.Combined(targets):
            return _check(speaker, line, character, targets)
        case lines.AutomaticFire(bullets, skill, jam, bonus, hardest, volley):
            return RollVolleys(
                bullets, skill, jam, bonus, hardest, volley, reason=reason, secrecy=secrecy, character=who
            )
        case lines.SanityRoll(loss, san):
            if character is None and san is None:
                speaker.subjects([], f".sc {loss}")  # plain: a command
            return RollSanity(loss, who, reason, secrecy, san)
        case lines.Development(skills):
            return _development(speaker, skills, character)
        case lines.Bout(summary):
            return RollBout(summary, _named_openly(line, who))
        case lines.Fixation(kind):
            return RollFixation(kind, _named_openly(line, who))
        case lines.Opposed():
            raise AssertionError("An opposed roll is made for two characters at once.")


def _named_openly(line: Line, who: str) -> str:
    """The madness tables are only consulted, unless the line names whose madness it is."""
    if line.secrecy != "open":
        raise Refusal(
            _("The madness tables cannot be rolled on in secret. For a hidden die, type /gmroll d10."), "not-here"
        )
    return who if line.mentions else ""


def _development(speaker: Speaker, skills: tuple[lines.Target, ...], character: Character | None) -> Develop:
    if Develop not in speaker.turn.rules.messages:
        advice = _("A skill that has both succeeded and failed goes up when the Keeper ends the session.")
        raise Refusal(joined(" ", (_("These rules have no development rolls."), advice)), "not-in-these-rules")
    if not all(each.skill for each in skills) or (skills[1:] and any(each.value is not None for each in skills)):
        raise Refusal(_("Name the skills, as in .en Listen Climb, or one and its value: .en Listen 45."), "bad-line")
    who = (character or speaker.subjects([], _(".en Listen"))[0]).id
    return Develop(tuple(each.skill for each in skills), who, skills[0].value if skills else None)


def _secrecy(speaker: Speaker, line: Line) -> Secrecy | None:
    if line.secrecy == "open":
        return None
    return "secret" if speaker.seat.is_keeper else "shared" if line.secrecy == "hidden" else "blind"


def _check(speaker: Speaker, line: Line, character: Character | None, targets: tuple[lines.Target, ...]) -> Roll:
    first, reason = targets[0], line.label
    if len(targets) == 1 and not first.skill and _is_trait(character, reason):  # `CC<=60 Listen`
        targets, reason = (first.but(skill=reason),), ""
    aim, *also = (_aim(speaker, character, target) for target in targets)
    reason = joined(" · ", [*(name(target) for target in targets if target.modifier), reason])
    who, secrecy = character.id if character else "", _secrecy(speaker, line)
    terms = Roll(aim.trait, who, secrecy, aim.value, also=tuple(also), reason=reason)
    return terms.but(difficulty=first.difficulty, bonus=first.bonus)


def _is_trait(character: Character | None, text: str) -> bool:
    return bool(text and (trait_named(character.sheet, text) if character else standard_name(text)))


def _aim(speaker: Speaker, character: Character | None, target: lines.Target) -> Target:
    if target.value is not None:
        return Target(target.skill if character else standard_name(target.skill) or target.skill, target.value)
    if character is None:
        raise Refusal(_whose(target.skill[:40], speaker.seat), "no-character")
    if not target.modifier:
        return Target(target.skill)
    trait, value = find_trait(speaker.turn.played_by(speaker.seat, character.id).sheet, target.skill)
    return Target(trait, max(0, value + target.modifier))


def _whose(skill: str, seat: Seat) -> str:
    if seat.is_keeper:
        return _(
            "Whose {skill}? Give a number, as in .ra {skill} 60, or add @Ada, or ask the party with /ask {skill}.",
            skill=skill,
        )
    return _("Whose {skill}? Give a number, as in .ra {skill} 60, or choose an investigator.", skill=skill)


def _opposed(speaker: Speaker, line: Line, sides: lines.Opposed, named: list[Character]) -> Oppose:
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
    oppose = Oppose(first.trait, other.id, one.id, second.trait, *bonuses, first.value, second.value)
    return oppose if line.secrecy == "open" else oppose.but(secrecy=hidden)
