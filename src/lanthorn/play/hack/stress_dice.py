"""Stress at the table: the Hack's `SanitySystem`, and the pile of dice on a sheet."""

from collections.abc import Iterable

from lanthorn.language import _
from lanthorn.play.checks import CheckResult, CheckSpec, FollowsRolls
from lanthorn.play.checks.fields import WHOM
from lanthorn.play.hack.breaking_points import (
    CallBreakingPoint,
    FailedSanityPrompt,
    StressRollRequest,
    StressStakes,
    play_stress,
)
from lanthorn.play.hack.relief import relief_actions, relief_lines
from lanthorn.play.hack.stress import DIE, GiveStress, RemoveStress, held_dice, offer_id, stress_of
from lanthorn.play.hack.stress_warnings import dangers
from lanthorn.play.sanity.rolls import OF_THE_MYTHOS, SOURCE, WHO_SEES, AskSanity, RollSanity, SanityRules
from lanthorn.play.secrecy import Secrecy
from lanthorn.play.steps import actor_of
from lanthorn.rules.hack.sanity import die_for, pay_stress
from lanthorn.rules.hack.stress import written
from lanthorn.rules.sanity.insanity import insanity_of
from lanthorn.rules.sanity.steps import SanityCause
from lanthorn.rules.traits import SANITY
from lanthorn.table import (
    Action,
    Character,
    Field,
    FlagField,
    Panel,
    ReferenceTopic,
    Seat,
    Table,
    TextField,
    Transaction,
)

_BRINGS = DIE.but(name="loss", choices=tuple(each.but(value=f"d{each.die}") for each in DIE.choices))
_PITIABLE = FlagField(
    "pitiable", _("It may be met with empathy or sorrow"), hint=_("A smaller die, for 1 Cthulhu Mythos.")
)


class StressDice(SanityRules, FollowsRolls):
    accepts = (AskSanity, RollSanity, GiveStress, RemoveStress, CallBreakingPoint)
    counts = ("stress",)
    settings = (
        FlagField(
            "empathy",
            _("Empathy or sorrow before the Mythos"),
            hint=_("Where the Keeper allows it, a player may take a smaller stress die and 1 Cthulhu Mythos."),
        ),
    )

    def stakes(self, cause: SanityCause, *, asked: bool) -> StressStakes:
        return StressStakes(cause, die_for(cause.loss))

    def request(self, tx: Transaction, check: CheckSpec) -> None:
        tx.put(StressRollRequest(tx.new_id("request"), check.character, check))

    def pay(
        self,
        tx: Transaction,
        character: Character,
        cost: str,
        source: str,
        *,
        mythos: bool = False,
        secrecy: Secrecy = "shared",
    ) -> None:
        play_stress(tx, character, pay_stress(actor_of(tx, character), cost), secrecy, source)

    def after_roll(self, tx: Transaction, result: CheckResult) -> None:
        check, character = result.check, tx.get(Character, result.check.character)
        failed_plainly = check.trait == SANITY and not (check.stakes or result.passed)
        if failed_plainly and character and stress_of(tx, character).pool:
            tx.put(FailedSanityPrompt(offer_id(character), character.id, check.secrecy))

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        if not seat.is_keeper:
            yield Action(_("Sanity roll"), RollSanity("d6"), (_BRINGS, SOURCE), "Mind", rolls=True)
            return
        yield Action(
            _("Give stress"), GiveStress(4), (DIE, WHOM, SOURCE), "Mind", _("No roll: it piles up."), often=True
        )
        empathy = [_PITIABLE] if table.settings.empathy else []
        fields: tuple[Field, ...] = (_BRINGS, WHOM, SOURCE, OF_THE_MYTHOS, *empathy, WHO_SEES)
        hint = _("The die is taken either way. Failing rolls the whole pile.")
        yield Action(_("Sanity roll"), AskSanity("d6"), fields, "Mind", hint, often=True, rolls=True)
        published = TextField(
            "loss",
            _("Loss", context="of Sanity"),
            "1/1D6",
            hint=_("It brings the smallest die that covers the failure."),
        )
        yield Action(_("Sanity roll for a published loss"), AskSanity(""), (published, *fields[1:]), "Mind", rolls=True)
        hint = _("Every stress die is rolled against Sanity.")
        yield Action(
            _("Breaking point"), CallBreakingPoint(), (WHOM, SOURCE, OF_THE_MYTHOS, WHO_SEES), "Mind", hint, rolls=True
        )

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        pool, sheet, who = stress_of(table, character).pool, character.sheet, (character.id,)
        if not pool and (character.is_lost or not character.is_investigator):
            return
        lines, summary = [_("No stress. Yet.")], None
        actions = [*relief_actions(table, character, seat)]
        actions.append(Action(_("Add stress"), GiveStress(4, who), (DIE, SOURCE), "Mind", often=True))
        if pool:
            least, most = len(pool), sum(pool)
            lines = [_("A breaking point now costs {least} to {most} Sanity.", least=least, most=most)]
            summary = _("risks {least} to {most} Sanity", least=least, most=most)
            hint = _("Roll {dice} against {name}’s Sanity.", dice=written(pool), name=character.name)
            actions.append(
                Action(
                    _("Call a breaking point"),
                    CallBreakingPoint(who),
                    (SOURCE, OF_THE_MYTHOS),
                    "Mind",
                    hint,
                    rolls=True,
                )
            )
            actions.append(Action(_("Remove a die"), RemoveStress(pool[-1], character.id), (held_dice(pool),), "Mind"))
        lines += relief_lines(table, character)
        sees_odds = seat.is_keeper or table.settings.show_odds
        meter = dangers(pool, sheet.san, insanity_of(sheet)) if sees_odds and sheet.san else ()
        yield Panel(_("Stress"), tuple(lines), pool, tuple(actions), summary, meter, id="stress")

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Stress"),
            _(
                "Hard and frightening things give you stress dice, from a d2 for gunfire to a d20 for the grip of the "
                "Mythos. They are not rolled. They pile up on your sheet."
            ),
        )
        yield ReferenceTopic(
            _("Breaking points"),
            _(
                "A Sanity roll brings a stress die whether you pass or not. If you fail, or the Keeper calls a "
                "breaking point, the whole pile is rolled and comes off your Sanity. A loss of 5 brings temporary "
                "insanity, and of 10 indefinite. At 0 your investigator passes to the Keeper."
            ),
        )
        if table.settings.empathy:
            yield ReferenceTopic(
                _("Empathy or sorrow"),
                _(
                    "Where the Keeper allows it, say before a Sanity roll whom you grieve for. "
                    "The stress die is one size smaller, and your Cthulhu Mythos rises by 1."
                ),
            )
