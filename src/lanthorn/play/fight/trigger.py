"""What a shot spends and risks, under either kind of harm."""

from lanthorn.play.fight.assault import Assault
from lanthorn.play.fight.deeds import tell_deed
from lanthorn.play.fight.guns import jam, load
from lanthorn.rules.fight.hitting import read_shot
from lanthorn.rules.grading import Outcome
from lanthorn.rules.seventh.automatic import Volley
from lanthorn.table import Character, Turn


class Trigger:
    """What any pull of a trigger risks."""

    __slots__ = ()
    assault: Assault

    def is_final(self, outcome: Outcome) -> bool:
        return read_shot(outcome, self.assault.weapon).malfunctioned

    def discharge(self, turn: Turn, shooter: Character, volley: Volley) -> None:
        weapon = self.assault.weapon
        load(turn, shooter, weapon, -volley.bullets)
        if volley.malfunctioned:
            jam(turn, shooter, weapon)
            tell_deed(turn, "jam", shooter, thing=weapon.name, secrecy=self.assault.secrecy)
