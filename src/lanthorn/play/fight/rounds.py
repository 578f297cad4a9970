"""Beginning a fight, taking turns, and ending rounds and the fight."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from lanthorn.language import _, plural
from lanthorn.narration import Line
from lanthorn.play.checks import lapse_offers
from lanthorn.play.clock import FollowsTime
from lanthorn.play.fight.pending import Surprised, awaits_answer, call_off, drop_lapsed
from lanthorn.play.fight.state import Fight, are_kin, fight_is_on, fighter_of, line_up, turns_left, whose_turn
from lanthorn.play.fight.telling import tell_act
from lanthorn.refusal import Refusal
from lanthorn.rules.fight.fighter import Fighter
from lanthorn.rules.fight.order import after_acting, after_forfeit, in_next_round
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.table import Character, Command, Event, Turn
from lanthorn.table.info import TABLE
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


def enlist(turn: Turn, characters: Iterable[Character]) -> None:
    """Bring characters into the fight, and begin one if there is none."""
    begun = fight_is_on(turn)
    if not begun:
        turn.put(Fight(TABLE))
        turn.tell(RoundBegan(1))
    for character in characters:
        if turn.get(Fighter, character.id) is None:
            turn.put(Fighter(character.id))
            if begun:
                tell_act(turn, "join", character)
    if len(turn.all(Fighter)) > MAX_FIGHTERS:
        raise Refusal(
            plural(
                "A fight holds {count} character at most.", "A fight holds {count} characters at most.", MAX_FIGHTERS
            ),
            "too-large",
        )


@contextmanager
def spend_turn(turn: Turn, character: Character, *, out_of_order: bool = False) -> Iterator[None]:
    """Whatever is done inside takes one of a fighter's turns. The Keeper may play anyone's early."""
    fighter = turn.get(Fighter, character.id)
    if fighter is None:
        yield
        return
    if is_down(character.sheet):
        turn.forbid(_("{name} is in no state to act.", name=character.name))
    elif not turns_left(turn, character):
        turn.forbid(_("{name} has no turn left this round.", name=character.name))
    elif not (turn.seat.is_keeper or fighter.delayed or out_of_order):
        current = whose_turn(turn, turn.seat)
        if current and current.id != character.id:
            turn.forbid(_("It is {name}’s turn.", name=current.name))
    turn.put(after_acting(fighter))
    yield
    move_on(turn)


def forfeit(turn: Turn, character: Character) -> None:
    if fighter := turn.get(Fighter, character.id):
        turn.put(after_forfeit(character.sheet, fighter))


def move_on(turn: Turn) -> None:
    """End the round once everyone has acted and no attack waits for an answer."""
    if fight_is_on(turn) and whose_turn(turn) is None and not awaits_answer(turn):
        end_round(turn)


def end_round(turn: Turn) -> None:
    drop_lapsed(turn)
    for feature in turn.rules.each(FollowsTime):
        feature.round_ends(turn)
    fight = turn.get(Fight)
    turn.tell(RoundBegan(fight.round + 1 if fight else None))
    if fight is None:
        return
    turn.put(Fight(TABLE, fight.round + 1))
    recover_from_surprise(turn)
    for character in line_up(turn):
        turn.put(in_next_round(character.sheet, fighter_of(turn, character)))


def recover_from_surprise(turn: Turn) -> None:
    for surprise in turn.all(Surprised):
        turn.remove(surprise)


def _fight(turn: Turn) -> Fight:
    if (fight := turn.get(Fight)) is None:
        raise Refusal(_("No fight is on."), "conflict")
    return fight


def fighting(turn: Turn, character_id: str) -> tuple[Character, Fighter]:
    """A character that the seat plays, and who has to be in the fight."""
    _fight(turn)
    character = turn.played_by(turn.seat, character_id)
    if (fighter := turn.get(Fighter, character.id)) is None:
        raise Refusal(_("{name} is not in the fight.", name=character.name), "conflict")
    return character, fighter


class StartFight(Command, tag="start-fight"):
    """Begin a fight, or bring more characters into the one that is on."""

    characters: Ids = ()
    party: bool = True
    """Whether every investigator is in it too."""
    reveal: bool = True
    kin: bool = False
    """Whether each NPC brings along the living others of its name."""

    def decide(self, turn: Turn) -> None:
        named = [turn.find(Character, each) for each in self.characters]
        if not named and (fight_is_on(turn) or not (self.party and turn.party())):
            raise Refusal(_("Choose who is in the fight."), "no-character")
        if self.kin:
            others = (each for each in turn.all(Character) if each.id not in self.characters and not each.is_lost)
            named += [each for each in others if any(are_kin(each, one) for one in named)]
        if self.reveal:
            named = [each if each.is_investigator else turn.put(each.but(shown=True)) for each in named]
        enlist(turn, [*(turn.party() if self.party else ()), *named])


class NextRound(Command, tag="next-round"):
    def decide(self, turn: Turn) -> None:
        if awaits_answer(turn):
            turn.forbid(_("An attack is still waiting for an answer."))
        end_round(turn)


class GiveTurn(Command, tag="give-turn"):
    character: Id

    def decide(self, turn: Turn) -> None:
        character, fighter = fighting(turn, self.character)
        turn.put(fighter.but(acted=min(fighter.acted, character.sheet.attacks - 1)))
        turn.put(_fight(turn).but(called=character.id))
        turn.fallback_label = _("Giving {name} the turn", name=character.name)


class LeaveFight(Command, tag="leave-fight"):
    character: Id

    def decide(self, turn: Turn) -> None:
        character, fighter = fighting(turn, self.character)
        tell_act(turn, "leave", character)
        call_off(turn, character)
        turn.remove(fighter)


class EndFight(Command, tag="end-fight"):
    def decide(self, turn: Turn) -> None:
        turn.remove(_fight(turn))
        turn.tell(FightEnded())
        call_off(turn)
        lapse_offers(turn)
        recover_from_surprise(turn)
        for feature in turn.rules.each(FollowsTime):
            feature.fight_ends(turn)
        for character in line_up(turn):
            turn.remove(fighter_of(turn, character))
            if not is_down(character.sheet):
                turn.write(character, character.sheet.without_conditions("prone"))
