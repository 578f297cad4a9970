"""What is stored changes only on purpose."""

from typing import Annotated, Literal

import pytest
from msgspec import Meta, defstruct, inspect

from lanthorn.language import Wording
from lanthorn.store.migrations import MIGRATIONS
from lanthorn.store.rewriting import FORMATS, description
from scripts.describe_format import COMMAND, Facts, breaking, describe, obstacle


def test_the_stored_format_is_as_described():
    present, number = describe(), len(MIGRATIONS)
    if reason := obstacle(present):
        pytest.fail(reason, pytrace=False)
    described = description(number) if (FORMATS / f"{number}.txt").exists() else set()
    if differences := [f"  {'+' if fact in present else '-'} {fact}\n" for fact in sorted(present ^ described)]:
        pytest.fail(
            f"What is stored has changed, in a way that released data survives:\n{''.join(differences[:40])}"
            f"If you meant it, run `{COMMAND}` and commit what it writes.",
            pytrace=False,
        )


def lamp(name="Lamp", tag="lamp", **changed):
    """The facts of a record that holds a wick with these fields."""
    fields = {"trim": (str,), "length": (int, 1), "kind": (Literal["flat", "round"], "flat")} | changed
    wick = defstruct(f"{name}Wick", [(key, *rest) for key, rest in fields.items() if rest], kw_only=True, frozen=True)
    found = Facts()
    found.add_tagged(inspect.type_info(defstruct(name, [("wick", wick, wick(**_required(fields)))], tag=tag)))
    return found.lines


def _required(fields):
    return {key: "" for key, rest in fields.items() if len(rest) == 1}


def test_names_of_classes_and_limits_on_input_are_no_part_of_the_description():
    assert lamp("Lantern", length=(Annotated[int, Meta(le=5)], 1)) == lamp()


@pytest.mark.parametrize(
    "change",
    [
        {"trim": (Wording,)},
        {"lit": (bool, False)},
        {"length": (int | None, 1)},
        {"kind": (Literal["flat", "round", "tube"], "flat")},
    ],
)
def test_an_addition_needs_no_migration(change):
    assert lamp(**change) != lamp()
    assert not breaking(lamp(), lamp(**change))


@pytest.mark.parametrize(
    ("change", "line"),
    [
        ({"length": (int, 2)}, "- lamp.wick.length defaults to 1"),
        ({"length": (str, "1")}, "- lamp.wick.length is int"),
        ({"length": ()}, "- lamp.wick.length is int"),
        ({"oil": (str,)}, "+ lamp.wick.oil is required"),
        ({"kind": (Literal["flat"], "flat")}, '- lamp.wick.kind is "round"'),
        ({"tag": "lantern"}, "- lamp is tagged by type"),
    ],
)
def test_a_change_to_what_was_released_needs_a_migration(change, line):
    assert line in breaking(lamp(), lamp(**change), rewritten=["lam", "lamp.wick.trim"])
    assert not breaking(lamp(), lamp(**change), rewritten=["lamp"])
