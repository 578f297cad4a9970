"""A thousand chases, and what they come to."""

from collections.abc import Sequence

from lanthorn.language import _, joined, plural
from lanthorn.rehearsal.chase.script import ChaseScript
from lanthorn.rehearsal.chase.simulation import ChaseResult, ChaseSimulation, tactics
from lanthorn.rehearsal.report import Report, ReportChart, amount_in_words, method_of, report_bar
from lanthorn.rehearsal.running import Watch
from lanthorn.rehearsal.script import RUNS
from lanthorn.rehearsal.statistics import Estimate, average, chance
from lanthorn.rules.actor import Actor
from lanthorn.rules.chase.track import seeded_dice

_NAMED_IN_THE_HEADLINE = 4


def rehearse_chase(script: ChaseScript, watch: Watch = iter) -> Report:
    simulation = ChaseSimulation(script, seeded_dice(script.seed))
    runs = [simulation.chase() for _run in watch(range(RUNS))]
    quarry = [each for each in script.cast if each.runner.side == "quarry"]
    headline = joined(" ", (_verdict(each, runs) for each in quarry[:_NAMED_IN_THE_HEADLINE]))
    charts = [_fates(each, runs) for each in quarry]
    return Report(headline, [_overall(quarry, runs)], charts, method_of(len(runs), script.seed), tactics(script))


def _is_away(actor: Actor, run: ChaseResult) -> bool:
    return run.fates.get(actor.id) in ("outran", "escaped")


def _verdict(actor: Actor, runs: Sequence[ChaseResult]) -> str:
    times = round(100 * chance(_is_away(actor, each) for each in runs).value)
    return plural(
        "{name} gets away {count} time in 100.", "{name} gets away {count} times in 100.", times, name=actor.sheet.name
    )


def _overall(quarry: Sequence[Actor], runs: Sequence[ChaseResult]) -> ReportChart:
    bars = [
        report_bar(_("All get away"), chance(all(_is_away(each, run) for each in quarry) for run in runs), "good"),
        report_bar(_("Somebody is caught"), chance("caught" in run.fates.values() for run in runs)),
    ]
    rounds = amount_in_words(average([each.rounds for each in runs]))
    return ReportChart(_("Quarry"), bars, _("It takes {rounds} rounds on average.", rounds=rounds))


def _fates(actor: Actor, runs: Sequence[ChaseResult]) -> ReportChart:
    def share(fate: str | None) -> Estimate:
        return chance(each.fates.get(actor.id) == fate for each in runs)

    bars = [
        report_bar(_("Away on speed alone"), share("outran"), "good"),
        report_bar(_("Away after a chase"), share("escaped"), "good"),
        report_bar(_("Is caught"), share("caught")),
        report_bar(_("Undecided"), share(None), "plain"),
    ]
    return ReportChart(actor.sheet.name, bars)
