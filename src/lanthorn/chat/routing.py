"""Deciding what a line is. Whatever looks like a command is never said aloud: a slip could make a secret public."""

import re
from difflib import get_close_matches

from lanthorn.chat.hints import ROLL_WORDS, show_help
from lanthorn.chat.rolls import roll
from lanthorn.chat.sheet_lines import is_clearing, set_values, starts_with_a_value
from lanthorn.chat.speaker import Speaker
from lanthorn.chat.speech import speak
from lanthorn.chat.verbs import VERBS, Verb, verb_for
from lanthorn.language import _, joined, plural
from lanthorn.notation import read_line
from lanthorn.notation.text import plain
from lanthorn.refusal import Refusal, excerpt

MAX_COMMANDS = 20

# On the text as it was typed, because what is said must keep its own punctuation.
_COMMAND = re.compile(r"[\s\ufeff\u200b-\u200f\u2060]*+[./!。．｡／！]\s*+([a-zａ-ｚ]++)", re.I)
_NEXT_COMMAND = re.compile(r"[\r\n](?=[^\S\r\n]*+[./!。．｡／！][a-zａ-ｚ])", re.I)
_COUNTER = re.compile(r":(\w{1,20}[-+=][0-9d(].*)", re.I)  # CCFOLIA's `:HP-1`.
_STRAY = re.compile(r"[/\\]|\W{0,2}(?:gmroll|blindroll|gmr|r[ac]?h(?= ))\b|[.!]暗骰|[,;'?`|]r[ah]", re.I)
_STRAY_WHISPER = re.compile(r"(?:\W{0,2}w|\W{1,2}whisper)[/\\]? @?([^ :,]+)", re.I)
_ALOUD = _("To say it aloud, put /say in front.")
_WHISPERED = _("To whisper it as it is, put /say in front.")


def handle_line(speaker: Speaker, text: str) -> None:
    """Take a message: talk, a command, or a command on each line, as a dice bot exports a sheet."""
    first, *others = _NEXT_COMMAND.split(text.strip())
    verb = verb_for(_word(first))
    if not others or (verb and verb.prose):
        _hear_one(speaker, text)
    elif not _word(first):
        fault = _("There is a command on a later line: send it by itself.")
        raise Refusal(joined(" ", (fault, _way_round(speaker))), "bad-line")
    elif any(_word(line) == "undo" for line in (first, *others)):
        raise Refusal(_("Type /undo by itself. It takes back the latest action, one at a time."), "bad-line")
    elif len(others) >= MAX_COMMANDS:
        raise Refusal(
            plural(
                "A message may hold {count} command at most.",
                "A message may hold {count} commands at most.",
                MAX_COMMANDS,
            ),
            "too-large",
        )
    else:
        for line in others if is_clearing(first) else (first, *others):
            _hear_one(speaker, line)


def _hear_one(speaker: Speaker, text: str) -> None:
    word, line = _word(text), plain(text)
    body = _COMMAND.sub("", text, count=1).strip() if word else ""
    if word in ("help", "h") or line == "/?":
        show_help(speaker)
    elif verb := verb_for(word):
        _obey(speaker, verb, word, body)
    elif word.startswith("st") and starts_with_a_value(word[2:] + body):  # `.ststr50`
        set_values(speaker, plain(_COMMAND.sub(r"\1", text, count=1))[2:])
    elif change := _COUNTER.fullmatch(line):
        set_values(speaker, change[1])
    elif _may_be_a_roll(speaker, word, line) and (typed := read_line(text, speaker.people(), speaker.skills())):
        roll(speaker, typed)
    elif word or _is_stray(speaker, line):
        raise _unknown(speaker, line, word)
    else:
        speak(speaker, text)


def _obey(speaker: Speaker, verb: Verb, word: str, body: str) -> None:
    rules = speaker.tx.rules
    if verb.command not in rules.accepts:
        fault = _("/{command} has no place in the {rules}.", command=word, rules=rules.title)
        raise Refusal(joined(" ", (fault, verb.instead)), "not-in-these-rules")
    if not verb.is_for(speaker.seat):
        fault = _("Only the Keeper can use /{command}.", command=word)
        raise Refusal(joined(" ", (fault, verb.players_instead)), "forbidden")
    verb.run(speaker, body if verb.prose else plain(body))


def _word(text: str) -> str:
    match = _COMMAND.match(text)
    return plain(match[1]).lower() if match else ""


def _may_be_a_roll(speaker: Speaker, word: str, line: str) -> bool:
    """A whisper such as “2d6 should finish him” must not be rolled before everyone, with its words as the label."""
    return bool(word) or not speaker.to or (line.isascii() and " " not in line)


def _is_stray(speaker: Speaker, line: str) -> bool:
    """A command with the wrong prefix or none, such as `\\w Ann` or `gmroll 1d6`."""
    whisper = _STRAY_WHISPER.match(line)
    return bool(_STRAY.match(line) or (whisper and speaker.listeners(whisper[1])))


def _unknown(speaker: Speaker, line: str, word: str) -> Refusal:
    word = word or "".join(re.findall("[a-z]+", line.lower())[:1])
    words = [*ROLL_WORDS, "help", *(each for verb in VERBS for each in verb.words)]
    guesses = get_close_matches(word[:20], words, n=1) or ["w"] * word.startswith("w")
    fault = _("{text} is not a command, so nothing was sent.", text=excerpt(line.partition(" ")[0]))
    guess = _("Did you mean /{command}?", command=guesses[0]) if guesses else _("/help lists the commands.")
    return Refusal(joined(" ", (fault, guess, _way_round(speaker))), "bad-line")


def _way_round(speaker: Speaker) -> str:
    return _WHISPERED if speaker.to else _ALOUD
