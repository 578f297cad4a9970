"""Pulp's hit points. A blow that Luck could soften waits for that choice before it lands."""

from collections.abc import Iterable, Iterator

from lanthorn.language import _, joined, term
from lanthorn.narration import Line
from lanthorn.play.clock import FollowsTime, TimeSpan
from lanthorn.play.fight.events import called
from lanthorn.play.fight.ground import are_apart
from lanthorn.play.fight.state import fight_is_on, fighters_in_order
from lanthorn.play.harm.announcements import tell_of
from lanthorn.play.harm.hit_points import HitPoints
from lanthorn.play.prompts import Answer, Happening, Option, Prompt, Question
from lanthorn.play.pulp.spending import (
    Exertion,
    can_use,
    exertion_of,
    is_hidden_from_player,
    keep,
    luck_of,
    pay,
    spend_option,
)
from lanthorn.play.secrecy import Secrecy, secrecy_for
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.pulp.luck import TALENT_PRICE, TOUGHNESS
from lanthorn.table import Character, Event, ReferenceTopic, Table, Transaction
from lanthorn.value import Value

_TOUGH, _STOUT = "Tough Guy", "Stout Constitution"  # plain: terms
_LOOK_OUT = _("Look out, Master!")
_MOST_MINIONS = 3


class HeldBlow(Value, omit_defaults=True):
    damage: int
    secrecy: Secrecy
    poison: bool = False
    """Whether it may be one, or a disease. Those at the table know."""


class MinionStruck(Event, tag="minion-struck"):
    minion: str
    master: str

    def words(self) -> Line:
        return Line(_("{minion} takes the blow that was meant for {master}.", minion=self.minion, master=self.master))


def _minions(table: Table, villain: Character) -> list[Character]:
    """The mooks who stand beside a villain in a fight."""
    if villain.sheet.pulp.rank != "villain" or not (luck_of(table, villain) and fight_is_on(table)):
        return []
    mooks = (each for each in fighters_in_order(table) if each.sheet.pulp.rank == "mook" and not is_down(each.sheet))
    near = (each for each in mooks if not are_apart(table, villain, each))
    return [each for each in near if each.shown or not villain.shown][:_MOST_MINIONS]


def _land(tx: Transaction, victim: str, blow: HeldBlow) -> None:
    character = tx.find(Character, victim)
    exertion = exertion_of(tx, character)
    spared = min(blow.damage, exertion.toughness)
    keep(tx, exertion.but(toughness=exertion.toughness - spared))
    HitPoints().hurt(tx, character, blow.damage - spared, blow.secrecy)


class BlowPrompt(Prompt, tag="held-blows"):
    """Any further blows queue behind the first. However it ends, they land."""

    blows: tuple[HeldBlow, ...]

    fleeting = True

    def is_moot(self, table: Table) -> bool:
        return table.find(Character, self.character).is_lost or not any(self.spends(table))

    def comes_before(self, table: Table, happening: Happening, character: str | None) -> bool:
        return character in (None, self.character)

    def spends(self, table: Table) -> Iterator[Option]:
        character = table.find(Character, self.character)
        if can_use(table, character, _TOUGH, TALENT_PRICE) and not exertion_of(table, character).toughness:
            hint = _("Up to {points} less damage this round.", points=TOUGHNESS)
            yield spend_option("tough", TALENT_PRICE, term(_TOUGH), hint)
        if any(each.poison for each in self.blows) and can_use(table, character, _STOUT, TALENT_PRICE):
            hint = joined(": ", (_("Poison or disease"), _("Half the damage.")))
            yield spend_option("stout", TALENT_PRICE, term(_STOUT), hint)
        for minion in _minions(table, character):
            hint = _("{name} takes the hit.", name=minion.name)
            yield spend_option(minion.id, luck_of(table, character), joined(" ", (_LOOK_OUT, minion.name)), hint)

    def question(self, table: Table) -> Question:
        name, damage = table.find(Character, self.character).name, " + ".join(str(each.damage) for each in self.blows)
        title = _("{name} is about to take {damage} damage", name=name, damage=damage)
        return Question(title, (*self.spends(table), Option("stand", _("Take it", context="damage or a loss"))))

    def answer(self, tx: Transaction, answer: Answer) -> None:
        character, blows, secrecy = tx.find(Character, self.character), list(self.blows), self.blows[0].secrecy
        if answer.option == "tough":
            pay(tx, character, TALENT_PRICE, term(_TOUGH), secrecy)
            keep(tx, exertion_of(tx, character).but(toughness=TOUGHNESS))
        elif answer.option == "stout":
            pay(tx, character, TALENT_PRICE, term(_STOUT), secrecy)
            blows = [each.but(damage=each.damage // 2) if each.poison else each for each in blows]
        elif answer.option != "stand":
            minion, worst = tx.find(Character, answer.option), max(blows, key=lambda it: it.damage)
            blows.remove(worst)
            pay(tx, character, luck_of(tx, character), _LOOK_OUT, secrecy)
            event = MinionStruck(minion.name, character.name)
            tell_of(tx, character, secrecy, event, event.but(minion=called(minion)))
            _land(tx, minion.id, worst.but(secrecy=secrecy_for(minion, worst.secrecy)))
        self.but(blows=tuple(blows)).cancel(tx)
        if not fight_is_on(tx):
            keep(tx, exertion_of(tx, character).but(toughness=0))

    def cancel(self, tx: Transaction) -> None:
        for blow in self.blows:
            if "dead" not in (character := tx.find(Character, self.character)).sheet.conditions:
                _land(tx, character.id, blow)


def _offer(tx: Transaction, character: Character, blow: HeldBlow) -> None:
    waiting = next((each for each in tx.all(BlowPrompt) if each.character == character.id), None)
    prompt = waiting or BlowPrompt(tx.new_id("held"), character.id, ())
    prompt = prompt.but(blows=(*prompt.blows, blow))
    harms = blow.damage > 0 and character.sheet.hp is not None
    if harms and not is_hidden_from_player(character, blow.secrecy) and (waiting or not prompt.is_moot(tx)):
        tx.put(prompt)
        tx.fallback_label = _("Damage to {name}", name=character.name)
    else:
        _land(tx, character.id, blow)


class PulpHitPoints(HitPoints, FollowsTime):
    def hurt(self, tx: Transaction, character: Character, damage: int, secrecy: Secrecy = "public") -> None:
        _offer(tx, character, HeldBlow(damage, secrecy))

    def afflict(self, tx: Transaction, character: Character, damage: int, secrecy: Secrecy) -> None:
        _offer(tx, character, HeldBlow(damage, secrecy, poison=True))

    def round_ends(self, tx: Transaction) -> None:
        for exertion in tx.all(Exertion):
            keep(tx, exertion.but(toughness=0, attacked_again=False))

    def fight_ends(self, tx: Transaction) -> None:
        self.round_ends(tx)

    def time_passes(self, tx: Transaction, span: TimeSpan) -> None:
        self.round_ends(tx)

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Damage"),
            _(
                "There are no major wounds. One blow of your maximum hit points kills. One of half is heavy: roll CON "
                "to stay conscious. At 0 you are unconscious, and after a heavy blow dying."
            ),
        )
