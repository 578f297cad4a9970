"""The two ways of fighting, as features of a table."""

from collections.abc import Iterable

from lanthorn.language import _
from lanthorn.rules.fight.combat import DefendedCombat, OpposedCombat
from lanthorn.table import Feature, ReferenceTopic, Table


class OpposedAttacks(Feature, OpposedCombat):
    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Melee"),
            _(
                "The target dodges or fights back, and the better level wins. A dodge wins a tie; fighting back loses "
                "it, but hurts the attacker when it wins. Once you have responded, further attackers get a bonus die."
            ),
        )
        yield ReferenceTopic(
            _("Extreme damage"),
            _(
                "An Extreme success on your own turn does maximum damage. "
                "A blade or a bullet impales: roll it again, and add."
            ),
        )
        yield ReferenceTopic(
            _("Firearms"),
            _(
                "Regular within base range, Hard to twice it and Extreme to four times. The target can only dive for "
                "cover, which costs their next turn. Two or three handgun shots each take a penalty die."
            ),
        )
        yield ReferenceTopic(
            _("Automatic fire"),
            _(
                "One roll for each volley of a tenth of your skill, three bullets at least. A success hits with half, "
                "and an Extreme one with all. Each volley takes one more penalty die than the last."
            ),
        )


class DefendedAttacks(Feature, DefendedCombat):
    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Attack and defence"),
            _(
                "When attacked, roll Dodge or Toughness, or be harmed. Only Dodge stops a bullet, and only with cover; "
                "in the open the shooter rolls instead. To attack, pass your weapon's skill, and then the target "
                "defends."
            ),
        )
