"""The state of a mind, and the changes to its numbers that both rule sets make."""

from lanthorn.dice import RolledFormula
from lanthorn.language import Wording, _, joined
from lanthorn.narration import Line, cards_of, with_reason
from lanthorn.play.secrecy import Secrecy, roll_audience
from lanthorn.refusal import Refusal
from lanthorn.rules.sanity.insanity import mythos_of, with_more_mythos
from lanthorn.table import KEEPER_ONLY, Audience, Character, Event, Record, Seat, Table, Transaction
from lanthorn.value import Value


class Bout(Value, omit_defaults=True):
    secrecy: Secrecy
    form: int | None = None
    """Its number on the table. None until the Keeper has rolled or chosen."""
    summarised: bool = False
    left: int = 0
    """Rounds, or hours if it is summarised."""
    unexplained: bool = False
    """It began an insanity that the Keeper may yet put down to the Mythos."""


class InsanityState(Record, tag="wits", omit_defaults=True):
    """Whether a character is insane is written on the sheet. This holds the rest."""

    bout: Bout | None = None
    sane_at: int | None = None
    """The hour at which temporary insanity ends."""
    mythos_insanities: int = 0
    facing_phobia: bool = False
    sceptic: bool = False
    """Has read of the Mythos without believing it, and has yet to pay."""


def insanity_state_of(table: Table, character: Character) -> InsanityState:
    return table.get(InsanityState, character.id) or InsanityState(character.id)


def sanity_of(character: Character) -> int:
    if character.sheet.san is None:
        raise Refusal(
            _("{name} has no Sanity score. Set one on the sheet first.", name=character.name), "unknown-skill"
        )
    return character.sheet.san


def sanity_audience(character: Character, secrecy: Secrecy) -> Audience:
    """Who is told what a roll did to a mind. What goes on in an NPC's is the Keeper's business."""
    if not character.is_investigator:
        return character.readers if secrecy not in ("blind", "secret") else KEEPER_ONLY
    return character.readers if secrecy == "masked" else roll_audience(secrecy, character.player)


def note_in_backstory(tx: Transaction, character: Character, heading: str, line: str) -> None:
    """A backstory is its player's own text, so our words go into it in that player's language."""
    character = tx.find(Character, character.id)
    player = tx.get(Seat, character.player) or tx.seat
    tx.write(character, character.sheet.with_backstory(heading, player.speaks.say(line)))


class SanityGained(Event, tag="sanity-gained"):
    name: str
    rolled: RolledFormula
    before: int
    after: int
    source: Wording = ""

    def words(self) -> Line:
        name, points, total = self.name, self.after - self.before, self.after
        if points < self.rolled.total:
            text = _(
                "{name} regains {points} Sanity, reaching {total}, the most it can be.",
                name=name,
                points=points,
                total=total,
            )
        else:
            text = _("{name} regains {points} Sanity, reaching {total}.", name=name, points=points, total=total)
        return Line(with_reason(text, self.source), cards=cards_of(self.rolled))


def gain_sanity(tx: Transaction, character: Character, amount: str, source: str, secrecy: Secrecy = "shared") -> None:
    """Roll a gain. Sanity may pass its starting value, but not the ceiling that Cthulhu Mythos sets."""
    character = tx.find(Character, character.id)
    before, rolled = sanity_of(character), tx.roll(amount)
    after = max(before, min(before + rolled.total, character.layout.max_san(character.sheet)))
    tx.write(character, character.sheet.but(san=after))
    tx.tell(SanityGained(character.name, rolled, before, after, source), sanity_audience(character, secrecy))


class MythosGained(Event, tag="mythos-gained"):
    name: str
    before: int
    after: int
    ceiling: int
    lowered: bool
    """Whether Sanity stood above the new ceiling."""

    def words(self) -> Line:
        gain = _(
            "{name} understands more: Cthulhu Mythos {before} → {after}.",
            name=self.name,
            before=self.before,
            after=self.after,
        )
        if self.lowered:
            sanity = _("Sanity falls to its new ceiling, {ceiling}.", ceiling=self.ceiling)
        else:
            sanity = _("Sanity can never again pass {ceiling}.", ceiling=self.ceiling)
        return Line(joined(" ", (gain, sanity)))


def gain_mythos(tx: Transaction, character: Character, points: int, secrecy: Secrecy = "shared") -> Character:
    """Raise Cthulhu Mythos, and hold Sanity to the lower ceiling."""
    character = tx.find(Character, character.id)
    sheet = with_more_mythos(character.sheet, points)
    before, after = mythos_of(character.sheet), mythos_of(sheet)
    if after == before:
        return character
    ceiling, lowered = character.layout.max_san(sheet), sheet.san != character.sheet.san
    audience = sanity_audience(character, "shared" if secrecy == "public" else secrecy)
    tx.tell(MythosGained(character.name, before, after, ceiling, lowered), audience)
    return tx.write(character, sheet)
