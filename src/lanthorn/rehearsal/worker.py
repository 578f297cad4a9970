"""A rehearsal as a worker process. It tells each step of progress, and then the report."""

from collections.abc import Iterator

from lanthorn.language import Wording, decoder
from lanthorn.refusal import Refusal
from lanthorn.rehearsal.chase.report import rehearse_chase
from lanthorn.rehearsal.chase.script import ChaseScript
from lanthorn.rehearsal.report import Report, report
from lanthorn.rehearsal.running import rehearse
from lanthorn.rehearsal.script import Script
from lanthorn.value import Value
from lanthorn.workers import take_job, tell

_STEPS = 50


class RehearsalProgress(Value, tag="rehearsing"):
    done: float
    """From 0 to 1."""


class RehearsalFailed(Value, tag="broken-off"):
    reason: Wording


News = RehearsalProgress | Report | RehearsalFailed


def _watch(runs: range) -> Iterator[int]:
    for run in runs:
        if run % (len(runs) // _STEPS) == 0:
            tell(RehearsalProgress(run / len(runs)))
        yield run


def main() -> None:
    script: Script | ChaseScript = decoder(Script | ChaseScript).decode(take_job())
    try:
        if isinstance(script, ChaseScript):
            tell(rehearse_chase(script, _watch))
        else:
            tell(report(rehearse(script, _watch), script.rules))
    except Refusal as refusal:  # Such as a weapon whose damage cannot be rolled.
        tell(RehearsalFailed(str(refusal)))


if __name__ == "__main__":
    main()
