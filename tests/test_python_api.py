import doctest
from pathlib import Path

import pytest

import lanthorn


def test_the_manuals_examples_are_true():
    results = doctest.testfile(str(Path(__file__).parents[1] / "docs/python.md"), module_relative=False)
    assert results.attempted
    assert not results.failed


def test_everything_public_can_be_imported_and_nothing_else_is_made_up():
    assert all(callable(getattr(lanthorn, name)) for name in lanthorn.__all__)
    assert not hasattr(lanthorn, "Grading")


@pytest.mark.parametrize("wrong", [{"rules": "sixth"}, {"difficulty": "easy"}, {"dice": [101]}, {"dice": [1, 2]}])
def test_a_wrong_argument_is_refused(wrong):
    with pytest.raises(lanthorn.Refusal):
        lanthorn.check(60, **wrong)
