"""Every value in a file is kept, or is listed as not read.

So each field of each fixture is changed in turn, and something that the person is shown must change with it. The few
fields that may go by unseen are named here, apart from the readers.
"""

import copy
import json
import re

import pytest

from lanthorn.importers.lanthorn_json import write_json
from lanthorn.importers.reading import read_characters
from lanthorn.refusal import Refusal
from tests.importers.writing import form, workbook


def as_json(document):
    return json.dumps(document).encode()


FIELDS = {
    # The export's header, what follows from Cthulhu Mythos, and a group that is empty or that its speciality implies.
    "dholes-house.json": (as_json, r".*\.(Header\..*|SanityMax|Skill\.([2-46-8]|11)\.name)"),
    # Ids, the rules of skills, a skill's second name, the Keeper's secrets, and what Foundry works out afresh.
    "foundry.json": (
        as_json,
        r".*\.(_id|cocidFlag\.id|base|melee|normal|skillName|specialization|keeper|auto|(hp|san)\.max|(db|mov)\.value)"
        r"|items\.[0-2]\.name",
    ),
    "ccfolia.json": (as_json, r"data\.status\.2\.max"),
    # Ids, the sheet's version, translations and macros, tick boxes, and an empty attribute's name.
    "roll20.json": (as_json, r"schema_version|oldId|gmnotes|.*\.id|attribs\.(([01]|1[679]|23)\..*|12\.max)"),
    "pdf-sheet.json": (form, r".*_(half|fifth|Chk)|MaxSanity|Weapon_Hard1"),
    # The heads of columns, sums, how points were bought, groups of skills, the fists, and hints and examples.
    "excel-card.json": (
        workbook,
        r"[A-Z]+(15|53|98)(:.*)?|W3|AU3|P10.*|[JNTX]16|A[BF]16|F17|AB17|A[BN]19|S54|M55|[BW]60.*",
    ),
}


def outcome(data):
    try:
        return read_characters(data).characters
    except Refusal as refusal:
        return str(refusal)


def fields(value, path=()):
    if isinstance(value, dict | list):
        for step, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from fields(part, (*path, step))
    elif value:
        yield path, value


def with_value(document, path, value):
    document = owner = copy.deepcopy(document)
    for step in path[:-1]:
        owner = owner[step]
    owner[path[-1]] = value
    return document


def another(value):
    if isinstance(value, int):
        return False if value is True else value + 1
    return re.sub(r"\d+(?=\D*$)", lambda n: str(int(n[0]) + 1), value) if re.search(r"\d", value) else f"q{value}"


def unseen_fields(document, write, bookkeeping=""):
    before = outcome(write(document))
    named = ((".".join(map(str, path)), path, value) for path, value in fields(document))
    wanted = (each for each in named if not re.fullmatch(bookkeeping, each[0]))
    return [
        name for name, path, value in wanted if outcome(write(with_value(document, path, another(value)))) == before
    ]


@pytest.mark.parametrize("name", FIELDS)
def test_every_field_is_kept_or_listed(sample, name):
    assert " ".join(unseen_fields(json.loads(sample(name)), *FIELDS[name])) == ""


def test_every_field_of_our_own_export_is_kept(sample, read):
    imported = read(sample("foundry.json"))
    assert unseen_fields(json.loads(write_json(imported.sheet, imported.margins)), as_json) == []


@pytest.mark.parametrize(
    "name", ["dholes-house.json", "foundry.json", "ccfolia.json", "roll20.json", "exported-by-0.1.0.json"]
)
def test_a_field_that_nobody_foresaw_is_listed_wherever_it_is(sample, read, name):
    document = json.loads(sample(name))
    owners = {path[:-1] for path, _value in fields(document) if isinstance(path[-1], str)}
    filing = re.compile(r"Header|cocidFlag|\.flags$|character\.(characteristics|skills)")
    for owner in owners:
        if not filing.search(".".join(map(str, owner))):
            assert "Xyzzy" in repr(outcome(as_json(with_value(document, (*owner, "novelty"), "Xyzzy")))), owner


@pytest.mark.parametrize(
    "name", ["card.txt", "keeper-of-the-light.txt", "printed-sheet.txt", "passeuse.txt", "ccfolia.json"]
)
def test_every_figure_of_a_text_is_kept_or_listed(sample, name):
    """But for a half and a fifth, and the base that a printed sheet gives in brackets."""
    text = json.loads(sample(name))["data"]["commands"] if name.endswith(".json") else sample(name)
    worked_out = [each.span() for each in re.finditer(r"\(\d+/\d+\)|\(\d+%\)|(?<=\d) \d+ \d+", text)]
    before, unseen = outcome(text.encode()), []
    for figure in re.finditer(r"\d+", text):
        other = f"{text[: figure.start()]}{int(figure[0]) + 1}{text[figure.end() :]}"
        if outcome(other.encode()) == before and not any(start < figure.start() < end for start, end in worked_out):
            unseen.append(text[max(0, figure.start() - 12) : figure.end()])
    assert unseen == []
