"""Findings in words and bars, for the page and the terminal alike."""

from fractions import Fraction

from lanthorn.odds.figures import bands, percent
from lanthorn.odds.spread import Spread
from lanthorn.play.odds.charts import Tone
from lanthorn.rehearsal.fight import tactics
from lanthorn.rehearsal.findings import BodyFindings, Estimate, FightFindings, Findings, MindFindings, SanityFindings
from lanthorn.rehearsal.findings import chance as estimated
from lanthorn.rehearsal.minds import assumptions
from lanthorn.rehearsal.script import HouseRules
from lanthorn.value import Value

_MOST_LENGTHS = 8


class ReportBar(Value):
    label: str
    chance: Estimate
    figure: str
    tone: Tone


class ReportChart(Value):
    title: str
    bars: list[ReportBar]
    note: str = ""


class Report(Value, tag="report"):
    headline: str
    overall: list[ReportChart]
    party: list[ReportChart]
    method: str
    assumptions: list[str]


def report(findings: Findings, rules: HouseRules) -> Report:
    method = f"{findings.runs:,} runs with seed {findings.seed}. Each ± is the margin of error, at 95% confidence."
    if isinstance(findings, FightFindings):
        headline = (
            f"The party wins {_percent(findings.wins['party'])} of fights. "
            f"At least one of its members ends dead or dying in {_percent(findings.any_dead_or_dying)}."
        )
        bodies = [_body(each, rules) for each in findings.party]
        return Report(headline, [_wins(findings), _lengths(findings)], bodies, method, tactics(rules))
    minds = [_mind(each, findings) for each in findings.party]
    return Report(_frailest(findings), [_places(findings)], minds, method, assumptions(rules))


def _wins(findings: FightFindings) -> ReportChart:
    wins = findings.wins
    bars = [_bar("The party", wins["party"], "good"), _bar("The opponents", wins["opponents"])]
    return ReportChart("Who wins", [*bars, _bar("Undecided", wins["neither"], "plain")])


def _lengths(findings: FightFindings) -> ReportChart:
    def share(part: Fraction) -> Estimate:
        return estimated(run < part * findings.runs for run in range(findings.runs))

    bars = [_bar(label, share(part), "plain") for label, part in bands(Spread(findings.lengths), _MOST_LENGTHS).items()]
    return ReportChart("Rounds", bars, f"{_amount(findings.rounds)} on average.")


def _body(body: BodyFindings, rules: HouseRules) -> ReportChart:
    hurt = _bar("A wound" if rules.wounds else "Major wound", body.major_wound, "plain")
    down = _bar("Out of the fight", body.down, "plain")
    return ReportChart(body.name, [hurt, down, _bar("Left dying", body.dying), _bar("Dead", body.dead)])


def _frailest(findings: SanityFindings) -> str:
    mind = max(findings.party, key=lambda each: each.breaks.value)
    if not mind.breaks.value:
        return "Nobody broke in any run."
    return f"Somebody breaks in {_percent(findings.any_breaks)} of runs. {mind.name} is the likeliest to."


def _places(findings: SanityFindings) -> ReportChart:
    bars = [_bar(f"{each.section} · {each.loss}", each.any_breaks) for each in findings.rolls]
    return ReportChart("Where somebody first breaks", bars)


def _mind(mind: MindFindings, findings: SanityFindings) -> ReportChart:
    bars = [
        _bar("Breaks at all", mind.breaks, "plain"),
        _bar("Temporary insanity", mind.temporary, "plain"),
        _bar("Indefinite insanity", mind.indefinite),
        _bar("Permanent insanity", mind.permanent),
    ]
    first, roll = max(zip(mind.first_breaks_at, findings.rolls, strict=True), key=lambda pair: pair[0].value)
    where = f" Most often breaks at “{roll.section}”: {_percent(first)}." if first.value else ""
    return ReportChart(mind.name, bars, f"Loses {_amount(mind.lost)} Sanity.{where}")


def _bar(label: str, chance: Estimate, tone: Tone = "bad") -> ReportBar:
    return ReportBar(label, chance, f"{chance.value:.1%} ± {100 * chance.margin:.1f}", tone)


def _percent(chance: Estimate) -> str:
    return percent(Fraction(chance.value))


def _amount(amount: Estimate) -> str:
    return f"{amount.value:.1f} ± {max(0.1, amount.margin):.1f}"
