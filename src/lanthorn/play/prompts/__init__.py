"""Choices that wait for somebody. Many are open at once, and all outlive a restart.

People leave them open and play on. So each says when its cause has gone (`is_moot`), and is then withdrawn, and what
may not happen before it is answered (`comes_before`), which the rules ask through `settle_first`.
"""

from lanthorn.play.prompts.prompt import (
    Answer,
    Cancel,
    Happening,
    KeepersPrompt,
    Option,
    Prompt,
    Question,
    WaitsForAnswers,
    must_wait,
    settle_first,
    withdraw,
    withdraw_all,
    withdraw_momentary,
)

__all__ = [
    "Answer",
    "Cancel",
    "Happening",
    "KeepersPrompt",
    "Option",
    "Prompt",
    "Question",
    "WaitsForAnswers",
    "must_wait",
    "settle_first",
    "withdraw",
    "withdraw_all",
    "withdraw_momentary",
]
