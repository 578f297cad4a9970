"""Dice formulas, and the places that faces come from."""

from lanthorn.dice.formula import Die, Formula, RolledFormula
from lanthorn.dice.parser import in_capitals, parse_formula
from lanthorn.dice.source import Dice

__all__ = ["Dice", "Die", "Formula", "RolledFormula", "in_capitals", "parse_formula"]
