"""Percentile rolls. Every one of them, whatever it is for, goes through `ask` or `roll`."""

from lanthorn.play.checks.check import Check, FollowsRolls, Result, Retry, Stakes, Target
from lanthorn.play.checks.contest import ContestStakes, start_contest
from lanthorn.play.checks.requests import RollRequest, ask
from lanthorn.play.checks.rolling import SecondChance, lapse_offers, roll, settle, throw

__all__ = [
    "Check",
    "ContestStakes",
    "FollowsRolls",
    "Result",
    "Retry",
    "RollRequest",
    "SecondChance",
    "Stakes",
    "Target",
    "ask",
    "lapse_offers",
    "roll",
    "settle",
    "start_contest",
    "throw",
]
