"""Staying conscious and cheating death. The fall comes first, so an offer that is ignored leaves things as they are."""

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.play.clock import FollowsTime, TimeSpan, clock
from lanthorn.play.fight.state import CountsRounds, fight_is_on, turns_left
from lanthorn.play.harm.announcements import succumb, tell_of
from lanthorn.play.harm.injury import heal, injury_of
from lanthorn.play.prompts import Answer, Happening, Option, Prompt, Question
from lanthorn.play.pulp.spending import Exertion, exertion_of, keep, luck_of, pay, spend_option
from lanthorn.play.secrecy import secrecy_for
from lanthorn.rules.fight.fighter import Fighter
from lanthorn.rules.harm.hit_points import healed
from lanthorn.rules.pulp.luck import CHEATING_DEATH, CHEATING_DEATH_HP, price_of_waking
from lanthorn.table import Character, Event, Feature, Seat, Table, Transaction
from lanthorn.table.deciding import TidiesUp

_STAY_CONSCIOUS, _CHEAT_DEATH = _("Stay conscious"), _("Avoid certain death")


class _FallOffer(Prompt):
    fleeting = True
    outlasts_story = True

    def comes_before(self, table: Table, happening: Happening, character: str | None) -> bool:
        return happening == "round"


class WakingOffer(_FallOffer, tag="waking-offer"):
    def price(self, table: Table) -> int:
        return price_of_waking(exertion_of(table, table.find(Character, self.character)).rounds_bought)

    def is_moot(self, table: Table) -> bool:
        character = table.find(Character, self.character)
        conditions = character.sheet.conditions
        beyond = character.is_lost or "dying" in conditions
        return beyond or "unconscious" not in conditions or self.price(table) > luck_of(table, character)

    def question(self, table: Table) -> Question:
        hint = _("For one round. The next costs twice as much.")
        options = (spend_option("luck", self.price(table), _STAY_CONSCIOUS, hint), Option("stand", _("Pass out")))
        return Question(_("{name} is blacking out", name=table.find(Character, self.character).name), options)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        if answer.option == "stand":
            self.cancel(tx)
            return
        character = pay(tx, tx.find(Character, self.character), self.price(tx), _STAY_CONSCIOUS)
        awake = heal(tx, character, character.sheet.without_conditions("unconscious"), secrecy_for(character))
        has_turn = not fight_is_on(tx) or (tx.get(Fighter, awake.id) and turns_left(tx, awake))
        exertion, rounds = exertion_of(tx, awake), 1 if has_turn else 2  # So that it buys a turn.
        keep(tx, exertion.but(rounds_bought=exertion.rounds_bought + 1, awake_for=rounds, fell_at=awake.sheet.hp or 0))

    def cancel(self, tx: Transaction) -> None:
        _stop_counting(tx, tx.find(Character, self.character))


def _stop_counting(tx: Transaction, character: Character) -> None:
    keep(tx, exertion_of(tx, character).but(rounds_bought=0, awake_for=0, fell_at=0))


class DeathCheated(Event, tag="death-cheated"):
    name: str

    def words(self) -> Line:
        return Line(_("Against all odds, {name} is alive.", name=self.name), "alarm")


class SurvivalOffer(_FallOffer, tag="survival-offer"):
    def is_moot(self, table: Table) -> bool:
        character = table.find(Character, self.character)
        seat = table.get(Seat, character.player)
        successor = table.investigator_of(seat) if seat else None
        replaced = successor is not None and not successor.is_lost and character.keepers_notes is None
        return replaced or "dead" not in character.sheet.conditions or luck_of(table, character) < CHEATING_DEATH

    def question(self, table: Table) -> Question:
        character = table.find(Character, self.character)
        hint = _("All that is left. Say how, and come back with {dice} hit points.", dice=CHEATING_DEATH_HP)
        escape = spend_option("luck", luck_of(table, character), _CHEAT_DEATH, hint, rolls=True)
        return Question(
            _("Is this the end of {name}?", name=character.name), (escape, Option("stand", _("Accept death")))
        )

    def answer(self, tx: Transaction, answer: Answer) -> None:
        if answer.option == "luck":
            character = tx.find(Character, self.character)
            character = pay(tx, character, luck_of(tx, character), _CHEAT_DEATH)
            secrecy, rolled = secrecy_for(character), tx.roll(CHEATING_DEATH_HP)
            tell_of(tx, character, secrecy, DeathCheated(character.name), DeathCheated(character.name))
            tx.put(injury_of(tx, character).but(stable=False, fresh=False))
            heal(tx, character, healed(character.sheet.without_conditions("dead"), rolled.total), secrecy, rolled)


class Falling(Feature, FollowsTime, CountsRounds, TidiesUp):
    def tidy_up(self, tx: Transaction) -> None:
        """Whatever brought the fall about, it is found here."""
        for character in tx.all(Character):
            if (was := tx.base.get(Character, character.id)) is None or was is character:
                continue
            fresh = {*character.sheet.conditions} - {*was.sheet.conditions}
            offer: Prompt | None = None
            if "dead" in fresh:
                offer = SurvivalOffer(tx.new_id("fall"), character.id)
            elif "unconscious" in fresh and clock(tx).hours == clock(tx.base).hours:
                offer = WakingOffer(tx.new_id("fall"), character.id)
            if offer and not offer.is_moot(tx):
                tx.put(offer)
            elif offer:
                _stop_counting(tx, character)

    def round_ends(self, tx: Transaction) -> None:
        for exertion in tx.all(Exertion):
            if exertion.awake_for:
                keep(tx, exertion.but(awake_for=exertion.awake_for - 1))
            if exertion.awake_for == 1:
                _run_out(tx, exertion)

    def time_passes(self, tx: Transaction, span: TimeSpan) -> None:
        for exertion in tx.all(Exertion):
            if exertion.awake_for:
                _run_out(tx, exertion)
            _stop_counting(tx, tx.find(Character, exertion.id))

    def rounds_matter(self, table: Table) -> bool:
        return any(each.awake_for for each in table.here(Exertion))


def _run_out(tx: Transaction, exertion: Exertion) -> None:
    """Whoever has been healed meanwhile stays on their feet."""
    character = tx.find(Character, exertion.id)
    if (character.sheet.hp or 0) > exertion.fell_at or character.is_lost:
        _stop_counting(tx, character)
    else:
        succumb(tx, character, character.sheet.with_conditions("unconscious"), secrecy_for(character))
