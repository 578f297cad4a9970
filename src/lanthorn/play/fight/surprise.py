"""Catching somebody unawares."""

from typing import Literal

from lanthorn.language import _, term
from lanthorn.play.checks import CheckResult, CheckSpec, ContestStakes, start_contest
from lanthorn.play.fight.events import tell_act
from lanthorn.play.fight.pending import Surprised
from lanthorn.play.secrecy import Secrecy, secrecy_for
from lanthorn.refusal import Refusal
from lanthorn.rules.fight.attack import Surprise
from lanthorn.rules.opposed import Verdict
from lanthorn.table import Action, Character, CharacterField, Choice, ChoiceField, Command, Field, Table, Transaction
from lanthorn.table.inputs import Id, Ids
from lanthorn.value import Value


class AmbushStakes(Value, ContestStakes, tag="noticing"):
    how: Surprise
    secrecy: Secrecy

    def settle(self, tx: Transaction, first: CheckResult, second: CheckResult, verdict: Verdict) -> None:
        target = tx.find(Character, second.check.character)
        if verdict == "first":
            _surprise(tx, target, self.how, self.secrecy)
        else:
            tell_act(tx, "alert", target, secrecy=self.secrecy)


def _surprise(tx: Transaction, target: Character, how: Surprise, secrecy: Secrecy) -> None:
    if talent := target.layout.talent_for(target.sheet, "alert"):
        tell_act(tx, "alert", target, thing=term(talent), secrecy=secrecy)
        return
    tx.put(Surprised(target.id, how))
    tell_act(tx, "surprised", target, secrecy=secrecy)


class Ambush(Command, tag="ambush"):
    """It lasts until the first attack on each target, or the end of the round."""

    targets: Ids = ()
    how: Surprise = "off guard"  # plain: a code
    notice: Literal["", "Listen", "Spot Hidden", "Psychology"] = ""
    """What the targets roll against the ambusher's Stealth. If empty, the Keeper has decided."""
    character: Id = ""

    def decide(self, tx: Transaction) -> None:
        if not self.targets:
            raise Refusal(_("Choose who is surprised."), "no-character")
        ambusher = tx.played_by(tx.seat, self.character) if self.notice else None
        for target in (tx.find(Character, each) for each in dict.fromkeys(self.targets)):
            if ambusher is None:
                _surprise(tx, target, self.how, "secret")
            elif ambusher.id != target.id:
                secrecy: Secrecy = "public" if ambusher.is_seen and target.is_seen else "secret"
                sneaking = CheckSpec(
                    ambusher.id,
                    "Stealth",
                    secrecy=secrecy_for(ambusher, secrecy),
                    reason=_("on {name}", name=target.name, context="whom somebody sneaks up on"),
                )
                noticing = CheckSpec(target.id, self.notice, secrecy=secrecy_for(target, secrecy))
                start_contest(tx, sneaking, noticing, AmbushStakes(self.how, secrecy))


def ambush_form(table: Table) -> Action:
    grants = (
        Choice("off guard", _("A bonus die")),  # plain: a code
        Choice("unaware", _("No response"), _("A blow misses only on a fumble.")),
    )
    fields: list[Field] = [
        CharacterField("targets", _("Who is surprised"), "anyone", many=True),
        ChoiceField("how", _("The attacker gets"), grants),
    ]
    if "Listen" not in table.rules.layout.absent:
        senses = (
            Choice("", _("No roll")),
            *(Choice(each, term(each)) for each in ("Listen", "Spot Hidden", "Psychology")),
        )
        fields += [
            ChoiceField("notice", _("Unless they notice, with"), senses, rare=True),
            CharacterField("character", _("Against the Stealth of"), "anyone", rare=True),
        ]
    return Action(
        _("Surprise", context="verb"),
        Ambush(),
        tuple(fields),
        "Fight",
        _("Lasts until they are attacked, or the round ends."),
        rolls=True,
    )
