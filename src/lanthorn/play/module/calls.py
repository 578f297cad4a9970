"""What a live phrase calls for under a table's rules: the same commands and forms as the Keeper's own buttons."""

from lanthorn.dice import parse_formula
from lanthorn.play.checks.commands import AskRoll, GroupLuck, chosen
from lanthorn.play.formulas import RollDice
from lanthorn.play.harm.damage import Damage
from lanthorn.play.mind.horrors import AskSanity
from lanthorn.play.module.loading import playing
from lanthorn.play.module.running import PlayCard
from lanthorn.play.parts import Mind
from lanthorn.play.talk import Speak
from lanthorn.rules.hack.stress import covering
from lanthorn.rules.traits import LUCK
from lanthorn.scenario.behaviours import LiveCheck, LiveDamage, LiveDice, LiveSanity
from lanthorn.table import Action, Command, History, Pick, Query, Seat, Table, Turn, Who, Words
from lanthorn.table.inputs import Ids, Phrase
from lanthorn.value import Value


class Calls(Value):
    title: str
    quick: list[Action]
    """One tap each."""
    form: Action | None = None
    """With every option."""


class ChargeSanity(Command, tag="charge-sanity"):
    """A loss that no roll can avoid."""

    cost: Phrase
    characters: Ids = ()

    def decide(self, turn: Turn) -> None:
        for character in chosen(turn, self.characters):
            turn.rules.part(Mind).pay(turn, character, self.cost, "the story")


class AskCalls(Query, tag="ask-calls"):
    phrase: LiveCheck | LiveSanity | LiveDamage | LiveDice

    def answer(self, table: Table, seat: Seat, history: History) -> Calls:
        match self.phrase:
            case LiveCheck() if self.phrase.trait in table.rules.layout.absent:
                return _revealing(table, self.phrase)
            case LiveCheck():
                return _checking(table, seat, self.phrase)
            case LiveSanity():
                return _frightening(table, seat, self.phrase)
            case LiveDamage(formula):
                return _for_the_party(table, f"Deal {formula} damage to", _usual(table, seat, Damage(formula)))
            case LiveDice(formula):
                secret, public = RollDice(formula, secrecy="secret"), RollDice(formula, secrecy="public")
                return Calls(f"Roll {formula}", [Action("In secret", secret), Action("In the open", public)])


def _checking(table: Table, seat: Seat, check: LiveCheck) -> Calls:
    trait = table.rules.layout.stand_ins.get(check.trait, check.trait)
    subject = trait if check.difficulty == "regular" else f"{check.difficulty.title()} {trait}"
    form = _usual(table, seat, AskRoll(trait, difficulty=check.difficulty))
    calls = _for_the_party(table, f"Ask for {subject} from", form)
    return calls.but(quick=[*calls.quick, Action("The unluckiest", GroupLuck())]) if trait == LUCK else calls


def _revealing(table: Table, check: LiveCheck) -> Calls:
    """Where the rules have no such roll, whoever looks finds."""
    card = playing(table).cards.get(check.card or "")
    if check.card is None or card is None:
        tell = Action("Tell them", Speak(check.finds, "narration"), (Words("text", "What they notice", long=True),))
        return Calls("No roll under these rules: tell them what they notice.", [], tell)
    each = [
        Action((table.investigator_of(seat) or seat).name, PlayCard(check.card, (seat.id,))) for seat in table.players()
    ]
    return Calls(f"No roll under these rules. Reveal “{card}” to", [Action("Everyone", PlayCard(check.card)), *each])


def _frightening(table: Table, seat: Seat, loss: LiveSanity) -> Calls:
    command = AskSanity(f"{loss.success}/{loss.failure}", mythos=bool(loss.creature), creature=loss.creature)
    form = _usual(table, seat, command)
    title, cost = f"Ask for Sanity {loss.success}/{loss.failure} from", f"{loss.failure} Sanity"
    if any(field.name == "loss" and isinstance(field, Pick) for field in form.fields):  # A choice of stress dice.
        die = f"d{covering(parse_formula(loss.failure).maximum)}"
        form, cost = form.but(command=command.but(loss=die)), f"{die} stress"
        title = f"Ask for Sanity, with {cost}, from"
    if loss.success == loss.failure:
        whom = Who("characters", "Who", many=True)
        form, title = Action("Charge it", ChargeSanity(loss.failure), (whom,), rolls=True), f"With no roll, {cost} for"
    calls = _for_the_party(table, f"{loss.creature}: {title}" if loss.creature else title, form)
    if len(calls.quick) > 1:  # Naming nobody spares those who are in no state to be frightened.
        return calls.but(quick=[Action("Everyone", form.command), *calls.quick[1:]])
    return calls


def _usual(table: Table, seat: Seat, command: Command) -> Action:
    """The Keeper's own action for a command, filled in with this one."""
    actions = (action for feature in table.rules.features for action in feature.actions(table, seat))
    return next(action for action in actions if type(action.command) is type(command)).but(command=command)


def _for_the_party(table: Table, title: str, form: Action) -> Calls:
    party = table.party()
    groups = [("Everyone", party)] * (len(party) > 1) + [(each.name, [each]) for each in party]
    quick = [Action(name, form.command.but(characters=tuple(each.id for each in group))) for name, group in groups]
    return Calls(title, quick, form)
