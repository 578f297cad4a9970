"""Beginning a fight, taking turns, and ending rounds and the fight."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from lanthorn.language import _, plural
from lanthorn.narration import Line
from lanthorn.play.acting import require_ready
from lanthorn.play.characters.roster import CharacterEntered
from lanthorn.play.checks import lapse_offers
from lanthorn.play.clock import FollowsTime
from lanthorn.play.fight.events import tell_act
from lanthorn.play.fight.moments import ROUND
from lanthorn.play.fight.pending import Surprised, awaits_answer, call_off
from lanthorn.play.fight.state import (
    Fight,
    comes_along,
    departed,
    fight_is_on,
    fighter_of,
    fighters_in_order,
    turns_left,
    whose_turn,
)
from lanthorn.play.prompts import must_wait, settle_first, withdraw_momentary
from lanthorn.refusal import Refusal
from lanthorn.rules.fight.fighter import Fighter
from lanthorn.rules.fight.order import after_acting, after_forfeit, in_next_round
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.table import Character, Command, Event, Table, Transaction
from lanthorn.table.inputs import Id, Ids

MAX_FIGHTERS = 60


class RoundBegan(Event, tag="round-began"):
    round: int | None
    """None outside a fight."""

    def words(self) -> Line:
        if self.round is None:
            return Line(_("A round passes."))
        return Line(_("A fight begins.") if self.round == 1 else _("Round {round}.", round=self.round), "heading")


class FightEnded(Event, tag="fight-ended"):
    def words(self) -> Line:
        return Line(_("The fight is over."), "heading")


def add_to_fight(tx: Transaction, characters: Iterable[Character], *, quietly: bool = False) -> None:
    """Bring characters into the fight, and begin one if there is none."""
    begun = fight_is_on(tx)
    if not begun:
        tx.put(Fight(tx.group))
        if not quietly:
            tx.tell(RoundBegan(1))
    for character in characters:
        tx.bring(character)
        if tx.get(Fighter, character.id) is None:
            tx.put(fighter_of(tx, character))
            _set_departed(tx, character)
            if begun and not quietly:
                tell_act(tx, "join", character)
    if len(tx.here(Fighter)) > MAX_FIGHTERS:
        raise Refusal(
            plural(
                "A fight holds {count} character at most.", "A fight holds {count} characters at most.", MAX_FIGHTERS
            ),
            "too-large",
        )


def leave(tx: Transaction, character: Character) -> None:
    fighter = tx.find(Fighter, character.id)
    tx.remove(fighter)
    _set_departed(tx, character, Fighter(character.id, acted=fighter.acted, owed=fighter.owed))


def _set_departed(tx: Transaction, character: Character, *fighter: Fighter) -> None:
    fight = tx.find(Fight, tx.group)
    tx.put(fight.but(departed=(*(each for each in fight.departed if each.id != character.id), *fighter)))


@contextmanager
def spend_turn(
    tx: Transaction, character: Character, *, out_of_order: bool = False, partly: bool = False
) -> Iterator[None]:
    """Whatever is done inside takes one of a fighter's turns, or `partly` does. The Keeper may play anyone's early."""
    require_ready(tx, character)
    fighter = tx.get(Fighter, character.id)
    if fighter is None:
        if departed(tx, character) and not turns_left(tx, character):
            tx.forbid(_("{name} has no turn left this round.", name=character.name))
        yield
        return
    if not turns_left(tx, character):
        tx.forbid(_("{name} has no turn left this round.", name=character.name))
    elif not (tx.seat.is_keeper or fighter.delayed or out_of_order):
        current = whose_turn(tx, tx.seat)
        if current and current.id != character.id:
            tx.forbid(_("It is {name}’s turn.", name=current.name))
    tx.put(fighter.but(moves=fighter.moves + 1, aiming=False) if partly else after_acting(fighter))
    yield
    move_on(tx)


def forfeit(tx: Transaction, character: Character) -> None:
    if fighter := tx.get(Fighter, character.id):
        tx.put(after_forfeit(character.sheet, fighter))


def move_on(tx: Transaction) -> None:
    """End the round once everyone has acted and nothing in it waits for an answer."""
    if fight_is_on(tx) and whose_turn(tx) is None and not (awaits_answer(tx) or must_wait(tx, "round")):
        end_round(tx)


def end_round(tx: Transaction) -> None:
    with tx.group_alone(tx.group):
        withdraw_momentary(tx)
        for feature in tx.rules.each(FollowsTime):
            feature.round_ends(tx)
    fight = tx.get(Fight, tx.group)
    tx.tell(RoundBegan(fight.round + 1 if fight else None))
    if fight is None:
        return
    tx.put(Fight(tx.group, fight.round + 1, departed=tuple(Fighter(each.id) for each in fight.departed)))
    recover_from_surprise(tx)
    for character in fighters_in_order(tx):
        tx.put(in_next_round(character.sheet, fighter_of(tx, character)))


def recover_from_surprise(tx: Transaction) -> None:
    for surprise in tx.here(Surprised):
        tx.remove(surprise)


def _fight(tx: Transaction) -> Fight:
    if (fight := tx.get(Fight, tx.group)) is None:
        raise Refusal(_("No fight is on."), "conflict")
    return fight


def fighting(tx: Transaction, character_id: str) -> tuple[Character, Fighter]:
    """A character that the seat plays, and who has to be in the fight."""
    _fight(tx)
    character = tx.played_by(tx.seat, character_id)
    if (fighter := tx.get(Fighter, character.id)) is None:
        raise Refusal(_("{name} is not in the fight.", name=character.name), "conflict")
    return character, fighter


def _joins_with(table: Table, other: Character, named: Character) -> bool:
    """Not one who is in this fight, or has left it."""
    return comes_along(table, other, named) and not (table.get(Fighter, other.id) or departed(table, other))


class StartFight(Command, tag="start-fight"):
    """Begin a fight, or bring more characters into the one that is on."""

    characters: Ids = ()
    party: bool = True
    """Whether every investigator is in it too."""
    reveal: bool = True
    kin: bool = False
    """Whether each NPC brings along the others of its name."""

    brings_npcs = True

    def decide(self, tx: Transaction) -> None:
        named = [tx.find(Character, each) for each in self.characters]
        if not named and (fight_is_on(tx) or not (self.party and tx.party())):
            raise Refusal(_("Choose who is in the fight."), "no-character")
        if self.kin:
            others = (each for each in tx.all(Character) if each.id not in self.characters)
            named += [each for each in others if any(_joins_with(tx, each, one) for one in named)]
        newcomers = [each for each in named if self.reveal and not each.is_seen]
        if self.reveal:
            named = [each if each.is_investigator else tx.put(each.but(shown=True)) for each in named]
        add_to_fight(tx, [*(tx.party() if self.party else ()), *named])
        for each in {each.sheet.kind: each for each in reversed(newcomers)}.values():
            tx.tell(CharacterEntered(each.name))


class NextRound(Command, tag="next-round"):
    aimed_at = (ROUND,)

    def decide(self, tx: Transaction) -> None:
        if awaits_answer(tx):
            tx.forbid(_("An attack is still waiting for an answer."))
        settle_first(tx, "round")
        end_round(tx)


class GiveTurn(Command, tag="give-turn"):
    character: Id

    aimed_at = (ROUND,)

    def decide(self, tx: Transaction) -> None:
        character, fighter = fighting(tx, self.character)
        tx.put(fighter.but(acted=min(fighter.acted, character.sheet.attacks - 1)))
        tx.put(_fight(tx).but(called=character.id))
        tx.fallback_label = _("Giving {name} the turn", name=character.name)


class LeaveFight(Command, tag="leave-fight"):
    character: Id

    def decide(self, tx: Transaction) -> None:
        character, _fighter = fighting(tx, self.character)
        tell_act(tx, "leave", character)
        call_off(tx, character)
        leave(tx, character)


class EndFight(Command, tag="end-fight"):
    def decide(self, tx: Transaction) -> None:
        tx.tell(FightEnded())
        end_fight(tx)


def end_fight(tx: Transaction) -> None:
    tx.remove(_fight(tx))
    call_off(tx)
    with tx.group_alone(tx.group):
        lapse_offers(tx)
        withdraw_momentary(tx)
        recover_from_surprise(tx)
        for feature in tx.rules.each(FollowsTime):
            feature.fight_ends(tx)
    for character in fighters_in_order(tx):
        tx.remove(fighter_of(tx, character))
        if not is_down(character.sheet):
            tx.write(character, character.sheet.without_conditions("prone"))
