"""What a rolled loss of Sanity comes to for one mind. Both the roll and its odds ask here."""

from typing import Literal

from lanthorn.play.mind.horrors import Horror
from lanthorn.play.mind.wits import sanity_of, sceptics_debt, wits_of
from lanthorn.play.seventh.exposure import Exposure, exposure_of
from lanthorn.rules.mind.insanity import Toll, insanity_of
from lanthorn.rules.mind.loss import parse_loss
from lanthorn.rules.seventh.sanity import loss_taken, toll
from lanthorn.rules.skills import MYTHOS
from lanthorn.table import Character, Table
from lanthorn.value import Value

Shield = Literal["bout", "hardened", "used to it"]


class Aftermath(Value):
    san: int
    shield: Shield | None
    """Why less was lost than was rolled."""
    belief: int | None
    """What a sceptic loses besides, if this is what convinces them."""
    exposure: Exposure
    toll: Toll | Literal["shock"]


def aftermath(table: Table, character: Character, rolled: int, horror: Horror, *, seen: bool = True) -> Aftermath:
    """`seen` is false for a price, such as a spell's, which convinces no sceptic."""
    before, mythos = sanity_of(character), character.sheet.skills.get(MYTHOS, 0)
    exposure, wits = exposure_of(table, character), wits_of(table, character)
    hardened = table.settings.hardening and (exposure.hardened or mythos > before)
    room = parse_loss(horror.loss).largest - exposure.lost_to(horror.creature) if horror.creature else None
    lost = loss_taken(rolled, before, in_bout=wits.bout is not None, hardened=hardened, room=room)
    shield: Shield | None = None
    if lost < min(rolled, before):
        shield = "bout" if wits.bout else "used to it" if room is not None and room <= lost else "hardened"
    convinced = wits.sceptic and seen and horror.mythos and lost > 0
    belief = min(before - lost, sceptics_debt(table, character)) if convinced else None
    after = before - lost - (belief or 0)
    exposure = exposure.after_loss(before, before - after).after_sight(horror.creature, lost)
    exposure = exposure.but(hardened=hardened or (table.settings.hardening and mythos > after))
    outcome = toll(before - after, after, exposure.day_lost, exposure.day_start, insanity_of(character.sheet))
    return Aftermath(after, shield, belief, exposure, outcome)
