"""An NPC's threat, which is worth a small stress die once in a scene."""

from collections.abc import Iterable
from typing import Literal

from lanthorn.language import _, listed
from lanthorn.play.acting import Deed
from lanthorn.play.checks import CheckSpec, roll
from lanthorn.play.checks.fields import WHOM
from lanthorn.play.checks.rollers import witnesses
from lanthorn.play.clock import FollowsTime, TimeSpan
from lanthorn.play.hack.stress import give_stress
from lanthorn.play.scenes.scene import CurrentScene
from lanthorn.play.secrecy import chosen_secrecy
from lanthorn.refusal import Refusal
from lanthorn.rules.hack.stress import threat_die
from lanthorn.table import (
    Action,
    Character,
    Choice,
    ChoiceField,
    Feature,
    Record,
    ReferenceTopic,
    Seat,
    Table,
    Transaction,
)
from lanthorn.table.inputs import Id, Ids


class Threats(Record, tag="threats"):
    """Whom an NPC has frightened in a scene."""

    scene: str | None
    victims: tuple[str, ...]


class Threaten(Deed, tag="threaten"):
    character: Id
    characters: Ids = ()
    """All of the party who are conscious, if empty."""
    die: Literal[2, 4] | None = None
    """The Keeper's word, in place of a Coercion roll."""

    def decide(self, tx: Transaction) -> None:
        npc = tx.find(Character, self.character)
        if npc.is_investigator:
            raise Refusal(_("Only an NPC’s threat causes stress."))
        stage, earlier = tx.get(CurrentScene, tx.group), tx.get(Threats, npc.id)
        scene = stage.scene if stage else None
        frightened = earlier.victims if earlier and earlier.scene == scene else ()
        targets = witnesses(tx, self.characters)
        victims = [each for each in targets if each.id not in frightened]
        if not victims:
            names = listed(each.name for each in targets)
            tx.forbid(_("{name} has threatened {names} in this scene already.", name=npc.name, names=names))
            victims = targets
        reason = _("a threat")
        check = CheckSpec(npc.id, "Coercion", secrecy=chosen_secrecy(tx.seat, npc, None), reason=reason, retry=False)
        if die := self.die or threat_die(roll(tx, check).outcome.level):
            tx.put(Threats(npc.id, scene, tuple(dict.fromkeys((*frightened, *(each.id for each in victims))))))
            source = _("threatened by {name}", name=npc.name) if npc.shown else reason
            give_stress(tx, *victims, die=die, source=source)


class NpcThreats(Feature, FollowsTime):
    accepts = (Threaten,)

    def time_passes(self, tx: Transaction, span: TimeSpan) -> None:
        for threats in tx.all(Threats):
            tx.remove(threats)

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if not character.is_investigator:
            ways = (
                Choice(None, _("Roll Coercion"), _("A d2 on a success, and a d4 on an Extreme one.")),
                Choice(2, _("It speaks for itself"), die=2),
                Choice(4, _("It is very convincing"), die=4),
            )
            fields = (WHOM, ChoiceField("die", _("How"), ways))
            yield Action(_("Threaten", context="with words"), Threaten(character.id), fields, "Mind", rolls=True)

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Threats"),
            _(
                "An NPC who threatens you gives you d2 stress, once in a scene. It is a d4 if their Coercion roll is "
                "an Extreme success, or if the Keeper finds the threat very convincing."
            ),
        )
