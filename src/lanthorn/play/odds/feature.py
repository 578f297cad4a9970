"""Where odds are shown: in a form as it is filled in, on a prompt, and beside a pile of stress dice."""

from collections.abc import Callable

from lanthorn.language import _
from lanthorn.odds.charts import Odds
from lanthorn.play.checks import CheckSpec, RollRequest
from lanthorn.play.checks.commands import AskRoll, RollCheck
from lanthorn.play.checks.contest import Contest, ContestSideStakes
from lanthorn.play.checks.opposing import RollOpposed
from lanthorn.play.checks.rollers import witnesses
from lanthorn.play.checks.scale import on_one_scale
from lanthorn.play.fight.attacks import Attack
from lanthorn.play.fight.driver import ResponsePrompt
from lanthorn.play.hack.breaking_points import StressRollRequest, StressStakes
from lanthorn.play.hack.relief import SeekRelief
from lanthorn.play.hack.stress import Stress
from lanthorn.play.harm.medicine import as_hard_as_it_is
from lanthorn.play.harm.treatment import Treat
from lanthorn.play.odds.attacks import attack_odds, response_odds
from lanthorn.play.odds.dice_record import ReadDiceRecord
from lanthorn.play.odds.rolls import check_odds, contest_odds, opposed_odds, party_odds
from lanthorn.play.odds.sanity import pool_odds, relief_odds, sanity_odds
from lanthorn.play.sanity.rolls import AskSanity, RollSanity, SanityRules
from lanthorn.play.seventh.sanity import SanityLossStakes
from lanthorn.refusal import Refusal
from lanthorn.rules.opposed import oppose
from lanthorn.rules.sanity.steps import SanityCause
from lanthorn.rules.traits import SANITY
from lanthorn.table import Character, Feature, FlagField, History, Query, Seat, Table, View
from lanthorn.value import Value

Draft = RollCheck | AskRoll | RollOpposed | RollSanity | AskSanity | SeekRelief | Attack | Treat


class DraftOdds(Value):
    odds: Odds | None


class ReadOdds(Query, tag="read-odds"):
    """The odds of a command that has yet to be sent. One that is unfinished has none."""

    draft: Draft

    for_players = True
    slow = True

    def answer(self, table: Table, seat: Seat, history: History) -> DraftOdds:
        table.rules.admit(self.draft, seat)
        return DraftOdds(_if_allowed(table, seat, lambda: _draft_odds(table, seat, self.draft)))


def _if_allowed(table: Table, seat: Seat, work_out: Callable[[], Odds | None]) -> Odds | None:
    try:
        return work_out() if seat.is_keeper or table.settings.show_odds else None
    except Refusal:
        return None


def _draft_odds(table: Table, seat: Seat, draft: Draft) -> Odds | None:
    def sanity_roll(character: Character, cause: SanityCause) -> CheckSpec:
        return CheckSpec(character.id, SANITY, stakes=table.rules.part(SanityRules).stakes(cause, asked=True))

    match draft:
        case RollCheck():
            check = draft.check(table.played_by(seat, draft.character), draft.trait, "public")
            return check_odds(
                table, check.but(value=draft.value, modifier=draft.modifier, also=check.also + draft.also)
            )
        case AskRoll():
            return party_odds(
                table, [draft.check(each, draft.trait, "public") for each in witnesses(table, draft.characters)]
            )
        case RollOpposed():
            one, other = table.played_by(seat, draft.character), table.known_to(seat, draft.opponent)
            mine = CheckSpec(one.id, draft.trait, bonus=draft.bonus)
            theirs = CheckSpec(other.id, draft.against.strip() or draft.trait, bonus=draft.opponent_bonus)
            return opposed_odds(table, seat, *on_one_scale(table, mine, theirs), oppose)
        case RollSanity():
            return sanity_odds(
                table, seat, [sanity_roll(table.played_by(seat, draft.character), SanityCause(draft.loss))]
            )
        case AskSanity():
            cause = SanityCause(draft.loss, draft.mythos or draft.pitiable, draft.creature)
            asked = [
                sanity_roll(each, cause) for each in witnesses(table, draft.characters) if each.sheet.san is not None
            ]
            return sanity_odds(table, seat, asked) if asked else None
        case Attack():
            return attack_odds(table, seat, draft)
        case Treat():
            check = CheckSpec(table.played_by(seat, draft.character).id, draft.skill)
            if draft.patient:
                check = as_hard_as_it_is(table, check, table.known_to(seat, draft.patient))
            return check_odds(table, check)
        case SeekRelief():
            return relief_odds(table, table.played_by(seat, draft.character))


def _request_odds(table: Table, seat: Seat, check: CheckSpec) -> Odds | None:
    stakes = check.stakes
    if isinstance(stakes, ContestSideStakes):
        return contest_odds(table, seat, table.find(Contest, stakes.contest), stakes.side)
    # A creature's Sanity loss is one of its numbers, and a blind roll's is not told. A stress die is.
    told = isinstance(stakes, SanityLossStakes) and not (stakes.cause.creature or check.secrecy == "blind")
    if told or isinstance(stakes, StressStakes) or (isinstance(stakes, SanityLossStakes) and seat.is_keeper):
        return sanity_odds(table, seat, [check])
    return check_odds(table, check)


def _show_for_request(table: Table, request: RollRequest | StressRollRequest, seat: Seat) -> Odds | None:
    if not request.asked_of(table, [seat]):
        return None
    return _if_allowed(table, seat, lambda: _request_odds(table, seat, request.check))


def _show_for_response(table: Table, prompt: ResponsePrompt, seat: Seat) -> Odds | None:
    if not prompt.asked_of(table, [seat]):
        return None
    return _if_allowed(table, seat, lambda: response_odds(table, seat, prompt.attack))


def _show_for_stress(table: Table, stress: Stress, seat: Seat) -> Odds | None:
    character = table.get(Character, stress.id)
    if stress.pool and character and character.readers.includes(seat):
        return _if_allowed(table, seat, lambda: pool_odds(table, character))
    return None


class ShownOdds(Feature):
    accepts = (ReadOdds, ReadDiceRecord)
    views = (
        View("prompt_odds", RollRequest, _show_for_request),
        View("prompt_odds", StressRollRequest, _show_for_request),
        View("prompt_odds", ResponsePrompt, _show_for_response),
        View("stress_odds", Stress, _show_for_stress),
    )
    settings = (FlagField("show_odds", _("Players see the odds of their rolls"), hint=_("The Keeper always does.")),)
