"""Coverage-guided fuzzing of our own parsers. Anything but a result or a `Refusal` is a fault, and so is five seconds.

uv run --with atheris python -m scripts.fuzz_parsers {formulas,lines,characters,modules} [SECONDS]
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["lanthorn"]):
    from lanthorn.chat import Say
    from lanthorn.dice import Dice, parse_formula
    from lanthorn.game.serialisation import encode, read_body
    from lanthorn.importers.reading import read_characters
    from lanthorn.importers.table_rules import under_table_rules
    from lanthorn.refusal import Refusal
    from lanthorn.rules.layouts import HACK, SEVENTH
    from lanthorn.rules.summary import summarise
    from lanthorn.scenario.reader import read_module
    from lanthorn.scenario.shipped import starter_text
    from lanthorn.scenario.source import from_upload
    from lanthorn.store.writes import SaveBatch
    from lanthorn.table.deciding import decide
    from lanthorn.table.log import log_item
    from tests.table import Game


def chance(sides):
    return Random(sides).randint(1, sides)


def formulas(folder):
    def attempt(data):
        parse_formula(data.decode(errors="ignore")).roll(Dice((), chance))

    return attempt, ["2d6+1", "4d6kh3", "(1d4+db)*2/3", "1D100-1d6kl1", "３ｄ６×5", "-d%"]


def lines(folder):
    games = [Game(folder / f"{preset}.db", preset) for preset in ("seventh", "hack")]

    def attempt(data):
        for game, person in ((games[0], games[0].ann), (games[1], games[1].keeper), (games[1], games[1].ann)):
            with suppress(Refusal):
                batch = decide(game.state, person.seat, Say(data.decode(errors="ignore")), game.history, chance, 0)
                SaveBatch("t", batch)
                encode([log_item(entry) for entry in batch.entries])

    hints = [hint["example"] for game in games for hint in game.keeper.view["hints"]["table"]["hints"]]
    return attempt, [
        *hints,
        "FAR(20,55,97)",
        "x3 CC<=50",
        "[[1d4]] rats",
        ".st 力量50 敏捷60",
        ".ra3#b 侦查",
        "/r 3#1d6",
    ]


def characters(folder):
    def attempt(data):
        for each in read_characters(data).characters:
            for layout in (SEVENTH, HACK):
                sheet = under_table_rules(each, layout).sheet
                encode(summarise(sheet))
                assert read_back(sheet) == sheet

    def read_back(sheet):
        with suppress(Refusal):
            return read_body(type(sheet), encode(sheet))

    return attempt, [file.read_text(encoding="utf-8") for file in Path("tests/importers/files").iterdir()]


def modules(folder):
    def attempt(data):
        encode(read_module(from_upload("module.md", data).source))

    shipped = Path("src/lanthorn/scenario/shipped/the-night-exchange/module.md").read_text(encoding="utf-8")
    return attempt, [starter_text("A module"), *(f"## {part[:1500]}" for part in shipped.split("\n## "))]


if __name__ == "__main__":
    target = {each.__name__: each for each in (formulas, lines, characters, modules)}[sys.argv[1]]
    with tempfile.TemporaryDirectory() as scratch:
        attempt, samples = target(Path(scratch))
        (corpus := Path(scratch, "corpus")).mkdir()
        for number, sample in enumerate(samples):
            (corpus / str(number)).write_text(sample, encoding="utf-8")

        def one_input(data):
            with suppress(Refusal):
                attempt(data)

        seconds = sys.argv[2] if sys.argv[2:] else 60
        limits = [f"-max_total_time={seconds}", "-timeout=5", f"-artifact_prefix={tempfile.gettempdir()}/lanthorn-"]
        atheris.Setup([sys.argv[0], str(corpus), *limits], one_input)
        atheris.Fuzz()
