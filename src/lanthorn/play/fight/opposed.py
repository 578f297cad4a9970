"""Attacks as the 7th edition has them, wherever harm is counted in hit points."""

from collections.abc import Iterable

from lanthorn.play.fight.assault import Assault, Blows
from lanthorn.play.fight.melee import swing
from lanthorn.play.fight.shooting import shoot
from lanthorn.rules.fight.weapons import kind_of
from lanthorn.table import Feature, Table, Topic, Turn


class OpposedBlows(Feature, Blows):
    counts_bullets = True

    def resolve(self, turn: Turn, assault: Assault) -> None:
        (shoot if kind_of(assault.weapon) == "firearm" else swing)(turn, assault)

    def reference(self, table: Table) -> Iterable[Topic]:
        yield Topic(
            "Melee",
            "The target dodges or fights back, and the better level wins. A dodge wins a tie; fighting back loses it, "
            "but hurts the attacker when it wins. Once you have responded, further attackers get a bonus die.",
        )
        yield Topic(
            "Extreme damage",
            "An Extreme success on your own turn does maximum damage. "
            "A blade or a bullet impales: roll it again, and add.",
        )
        yield Topic(
            "Firearms",
            "Regular within base range, Hard to twice it and Extreme to four times. The target can only dive for "
            "cover, which costs their next turn. Two or three handgun shots each take a penalty die.",
        )
        yield Topic(
            "Automatic fire",
            "One roll for each volley of a tenth of your skill, three bullets at least. A success hits with half, and "
            "an Extreme one with all. Each volley takes one more penalty die than the last.",
        )
