"""Statistics in words and bars, for the page and the terminal alike."""

from fractions import Fraction

from lanthorn.language import Wording, _, joined
from lanthorn.odds.charts import Tone
from lanthorn.odds.distribution import Distribution
from lanthorn.odds.formatting import bands, percent
from lanthorn.rehearsal.fight import tactics
from lanthorn.rehearsal.sanity import assumptions
from lanthorn.rehearsal.script import HouseRules
from lanthorn.rehearsal.statistics import (
    Estimate,
    FighterStatistics,
    FightStatistics,
    InvestigatorStatistics,
    SanityStatistics,
    Statistics,
)
from lanthorn.rehearsal.statistics import chance as estimated
from lanthorn.value import Value

_MOST_LENGTHS = 8


class ReportBar(Value):
    label: Wording
    chance: Estimate
    figure: Wording
    tone: Tone


class ReportChart(Value):
    title: Wording
    bars: list[ReportBar]
    note: Wording = ""


class Report(Value, tag="report"):
    headline: Wording
    overall: list[ReportChart]
    party: list[ReportChart]
    method: Wording
    assumptions: list[Wording]


def method_of(runs: int, seed: int) -> str:
    return _("{runs:,} runs with seed {seed}. Each ± is the margin of error, at 95% confidence.", runs=runs, seed=seed)


def report(stats: Statistics, rules: HouseRules) -> Report:
    method = method_of(stats.runs, stats.seed)
    if isinstance(stats, FightStatistics):
        headline = _(
            "The party wins {wins} of fights. At least one of its members ends dead or dying in {losses}.",
            wins=_percent(stats.wins["party"]),
            losses=_percent(stats.any_dead_or_dying),
        )
        bodies = [_body(each, rules) for each in stats.party]
        return Report(headline, [_wins(stats), _lengths(stats)], bodies, method, tactics(rules))
    minds = [_investigator(each, stats) for each in stats.party]
    return Report(_frailest(stats), [_places(stats)], minds, method, assumptions(rules))


def _wins(stats: FightStatistics) -> ReportChart:
    wins = stats.wins
    bars = [report_bar(_("The party"), wins["party"], "good"), report_bar(_("The opponents"), wins["opponents"])]
    return ReportChart(_("Who wins"), [*bars, report_bar(_("Undecided"), wins["neither"], "plain")])


def _lengths(stats: FightStatistics) -> ReportChart:
    def share(part: Fraction) -> Estimate:
        return estimated(run < part * stats.runs for run in range(stats.runs))

    bars = [
        report_bar(label, share(part), "plain")
        for label, part in bands(Distribution(stats.lengths), _MOST_LENGTHS).items()
    ]
    return ReportChart(
        _("Rounds", context="of a fight"), bars, _("{rounds} on average.", rounds=amount_in_words(stats.rounds))
    )


def _body(body: FighterStatistics, rules: HouseRules) -> ReportChart:
    blow = _("Major wound") if rules.major_wounds else _("A heavy blow")
    hurt = report_bar(_("A wound") if rules.wounds else blow, body.major_wound, "plain")
    down = report_bar(_("Out of the fight"), body.down, "plain")
    return ReportChart(
        body.name, [hurt, down, report_bar(_("Left dying"), body.dying), report_bar(_("Dead"), body.dead)]
    )


def _frailest(stats: SanityStatistics) -> str:
    mind = max(stats.party, key=lambda each: each.breaks.value)
    if not mind.breaks.value:
        return _("Nobody broke in any run.")
    return _(
        "Somebody breaks in {share} of runs. {name} is the likeliest to.",
        share=_percent(stats.any_breaks),
        name=mind.name,
    )


def _places(stats: SanityStatistics) -> ReportChart:
    bars = [report_bar(f"{each.section} · {each.loss}", each.any_breaks) for each in stats.rolls]
    return ReportChart(_("Where somebody first breaks"), bars)


def _investigator(mind: InvestigatorStatistics, stats: SanityStatistics) -> ReportChart:
    bars = [
        report_bar(_("Breaks at all"), mind.breaks, "plain"),
        report_bar(_("Temporary insanity"), mind.temporary, "plain"),
        report_bar(_("Indefinite insanity"), mind.indefinite),
        report_bar(_("Permanent insanity"), mind.permanent),
    ]
    first, roll = max(zip(mind.first_breaks_at, stats.rolls, strict=True), key=lambda pair: pair[0].value)
    loss = _("Loses {points} Sanity.", points=amount_in_words(mind.lost))
    where = _("Most often breaks at “{section}”: {share}.", section=roll.section, share=_percent(first))
    return ReportChart(mind.name, bars, joined(" ", (loss, where if first.value else "")))


def report_bar(label: str, chance: Estimate, tone: Tone = "bad") -> ReportBar:
    figure = _("{chance:.1%} ± {margin:.1f}", chance=chance.value, margin=100 * chance.margin)
    return ReportBar(label, chance, figure, tone)


def _percent(chance: Estimate) -> str:
    return percent(Fraction(chance.value))


def amount_in_words(amount: Estimate) -> str:
    return _("{mean:.1f} ± {margin:.1f}", mean=amount.value, margin=max(0.1, amount.margin))
