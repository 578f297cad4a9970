"""The presets, and how each reads a percentile roll before any house rule."""

from typing import Literal

from lanthorn.rules.grading import Grading

Preset = Literal["basic", "seventh", "pulp", "hack"]

GRADINGS: dict[Preset, Grading] = {
    "basic": Grading("basic", "whole"),
    "seventh": Grading("seventh", "tens"),
    "pulp": Grading("seventh", "tens"),
    "hack": Grading("seventh", "tens"),
}
