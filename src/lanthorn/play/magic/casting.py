"""Casting a spell, and forcing one that will not come."""

from lanthorn.dice import RolledFormula
from lanthorn.language import _, joined, term
from lanthorn.narration import Line, cards_of
from lanthorn.play.acting import Deed
from lanthorn.play.checks import CheckResult, CheckSpec, Stakes, roll
from lanthorn.play.fight.moments import TURN
from lanthorn.play.fight.rounds import spend_turn
from lanthorn.play.harm.vitals import VITALS
from lanthorn.play.magic.knowledge import knowledge_of
from lanthorn.play.magic.library import Spell
from lanthorn.play.magic.points import spend_magic
from lanthorn.play.parts import SanitySystem
from lanthorn.play.sanity.state import sanity_audience
from lanthorn.play.secrecy import Secrecy, chosen_secrecy
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.magic import MISHAPS
from lanthorn.rules.traits import find_trait, with_trait
from lanthorn.table import Character, Event, Transaction
from lanthorn.table.inputs import Id
from lanthorn.table.state import missing
from lanthorn.value import Value


class BeganCasting(Event, tag="began-casting"):
    name: str
    spell: str

    def words(self) -> Line:
        return Line(_("{name} casts {spell}.", name=self.name, spell=self.spell))


class PowerSpent(Event, tag="power-spent"):
    name: str
    trait: str
    rolled: RolledFormula
    before: int
    after: int

    def words(self) -> Line:
        text = _(
            "{name} gives up {points} {trait} for good, leaving {left}.",
            name=self.name,
            points=self.before - self.after,
            trait=term(self.trait),
            left=self.after,
        )
        return Line(text, cards=cards_of(self.rolled))


class SpellEnded(Event, tag="spell-ended"):
    spell: str
    works: bool

    def words(self) -> Line:
        if self.works:
            return Line(_("{spell} takes effect.", spell=self.spell))
        return Line(_("{spell} does not come. The price is paid.", spell=self.spell))


class Backlash(Event, tag="backlash"):
    name: str
    times: int
    mishap: int

    def words(self) -> Line:
        text = _("The spell tears out of {name}, at {times} × its cost.", name=self.name, times=self.times)
        return Line(joined(" ", (text, MISHAPS[self.mishap - 1])), "alarm")


def _has_died(tx: Transaction, caster: Character) -> bool:
    return "dead" in tx.find(Character, caster.id).sheet.conditions


def _pay(tx: Transaction, caster: Character, spell: Spell, times: int = 1) -> None:
    """Magic points, then POW, then Sanity, so that any madness comes last. The dead pay nothing further."""
    if _has_died(tx, caster):
        return
    mp, power, san = (cost if times == 1 else f"({cost})*{times}" for cost in (spell.mp, spell.power, spell.san))
    spend_magic(tx, caster, mp, spell.name)
    if _has_died(tx, caster):
        return
    if spell.power != "0":
        caster = tx.find(Character, caster.id)
        (trait, before), rolled = find_trait(caster.sheet, "POW"), tx.roll(power)
        after = max(0, before - max(0, rolled.total))
        sheet = with_trait(caster.sheet, trait, after)
        most = caster.layout.max_mp(sheet)
        tx.write(caster, sheet.but(mp=min(sheet.mp, most)) if sheet.mp and most is not None else sheet)
        tx.tell(PowerSpent(caster.name, trait, rolled, before, after), caster.readers)
    tx.rules.part(SanitySystem).pay(tx, caster, san, spell.name, mythos=True)


class FirstCastingStakes(Value, Stakes, tag="first-casting"):
    spell: Spell
    """As it was when the casting began."""

    holds_up = ("action",)

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        caster, attempts = tx.find(Character, result.check.character), result.check.attempt
        audience, forced = sanity_audience(caster, result.check.secrecy), attempts > 1 and not result.passed
        for _attempt in range(attempts - 1):
            _pay(tx, caster, self.spell)
        if forced and not _has_died(tx, caster):
            times = tx.dice.roll(6)
            tx.tell(Backlash(caster.name, times, tx.dice.roll(len(MISHAPS))), audience)
            _pay(tx, caster, self.spell, times)
        if result.passed or forced:
            knowledge = knowledge_of(tx, caster)
            tx.put(knowledge.but(spells=knowledge.spells | {self.spell.id: True}))
        tx.tell(SpellEnded(self.spell.name, result.passed or forced), audience)


class CastSpell(Deed, tag="cast-spell"):
    """An NPC can cast any spell, and never rolls for it."""

    spell: Id
    character: Id = ""
    secrecy: Secrecy | None = None

    for_players = True
    aimed_at = (TURN, VITALS)

    def decide(self, tx: Transaction) -> None:
        caster, spell = tx.played_by(tx.seat, self.character), tx.find(Spell, self.spell)
        known = knowledge_of(tx, caster).spells
        if caster.is_investigator and spell.id not in known:
            if not tx.seat.is_keeper:
                raise missing()
            tx.forbid(_("{name} has not learned {spell}.", name=caster.name, spell=spell.name))
        with spend_turn(tx, caster):
            _cast(tx, caster, spell, chosen_secrecy(tx.seat, caster, self.secrecy))


def _cast(tx: Transaction, caster: Character, spell: Spell, secrecy: Secrecy) -> None:
    tx.tell(BeganCasting(caster.name, spell.name), sanity_audience(caster, "shared" if secrecy == "blind" else secrecy))
    _pay(tx, caster, spell)
    practised = not caster.is_investigator or bool(knowledge_of(tx, caster).spells.get(spell.id))
    if practised or is_down(tx.find(Character, caster.id).sheet):  # Whom the price has felled makes no roll.
        tx.tell(SpellEnded(spell.name, works=practised), sanity_audience(caster, secrecy))
    else:
        warning = _("first casting (another try pays again, and dearly if it fails)")
        roll(tx, CheckSpec(caster.id, "POW", "hard", 0, secrecy, warning, stakes=FirstCastingStakes(spell)))
