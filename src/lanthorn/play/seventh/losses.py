"""What a rolled loss of Sanity comes to for one mind. The roll, its odds and a rehearsal all ask here."""

from typing import Literal

from lanthorn.play.mind.horrors import Horror
from lanthorn.play.mind.wits import sanity_of, wits_of
from lanthorn.play.seventh.exposure import exposure_of
from lanthorn.rules.mind.insanity import Toll, insanity_of, mythos_of
from lanthorn.rules.mind.loss import parse_loss
from lanthorn.rules.seventh.exposure import Exposure
from lanthorn.rules.seventh.sanity import loss_taken, toll
from lanthorn.rules.sheet import Sheet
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
    sanity_of(character)
    wits = wits_of(table, character)
    return reckon_loss(
        character.sheet,
        exposure_of(table, character),
        rolled,
        creature=horror.creature,
        largest=parse_loss(horror.loss).largest if horror.creature else 0,
        hardening=table.settings.hardening,
        convincing=wits.sceptic and seen and horror.mythos,
        in_bout=wits.bout is not None,
    )


def reckon_loss(
    sheet: Sheet,
    exposure: Exposure,
    rolled: int,
    *,
    creature: str,
    largest: int,
    hardening: bool,
    convincing: bool,
    in_bout: bool = False,
) -> Aftermath:
    """`largest` is the most that the creature's kind can cost. `convincing` is a sceptic's sight of the Mythos."""
    before, mythos = sheet.san or 0, mythos_of(sheet)
    hardened = hardening and (exposure.hardened or mythos > before)
    room = largest - exposure.lost_to(creature) if creature else None
    lost = loss_taken(rolled, before, in_bout=in_bout, hardened=hardened, room=room)
    shield: Shield | None = None
    if lost < min(rolled, before):
        shield = "bout" if in_bout else "used to it" if room is not None and room <= lost else "hardened"
    belief = min(before - lost, mythos) if convincing and lost else None
    after = before - lost - (belief or 0)
    exposure = exposure.after_loss(before, before - after).after_sight(creature, lost)
    exposure = exposure.but(hardened=hardened or (hardening and mythos > after))
    outcome = toll(before - after, after, exposure.day_lost, exposure.day_start, insanity_of(sheet))
    return Aftermath(after, shield, belief, exposure, outcome)
