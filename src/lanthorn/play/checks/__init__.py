"""Percentile rolls. Every one of them, whatever it is for, goes through `ask` or `roll`."""

from lanthorn.play.checks.check import CheckResult, CheckSpec, CheckTarget, FollowsRolls, RetryRule, Stakes
from lanthorn.play.checks.contest import ContestStakes, start_contest
from lanthorn.play.checks.requests import RollRequest, ask
from lanthorn.play.checks.rolling import SecondChance, lapse_offers, roll, settle, throw

__all__ = [
    "CheckResult",
    "CheckSpec",
    "CheckTarget",
    "ContestStakes",
    "FollowsRolls",
    "RetryRule",
    "RollRequest",
    "SecondChance",
    "Stakes",
    "ask",
    "lapse_offers",
    "roll",
    "settle",
    "start_contest",
    "throw",
]
