"""What a live phrase calls for under a table's rules: the same commands and forms as the Keeper's own buttons."""

from lanthorn.dice import parse_formula
from lanthorn.narration import extra_dice
from lanthorn.play.checks.commands import AskRoll, GroupLuck, RollOpposed, chosen
from lanthorn.play.formulas import RollDice
from lanthorn.play.harm.damage import DealDamage
from lanthorn.play.harm.healing import Heal
from lanthorn.play.module.loading import playing
from lanthorn.play.module.running import PlayCard
from lanthorn.play.parts import SanitySystem
from lanthorn.play.sanity.rewards import AwardSanity, TeachMythos
from lanthorn.play.sanity.rolls import AskSanity
from lanthorn.play.talk import Speak
from lanthorn.refusal import Refusal
from lanthorn.rules.hack.stress import covering
from lanthorn.rules.traits import LUCK
from lanthorn.scenario.behaviours import (
    Live,
    LiveCheck,
    LiveDamage,
    LiveDice,
    LiveHealing,
    LiveMythos,
    LiveReward,
    LiveSanity,
)
from lanthorn.table import (
    Action,
    Character,
    CharacterField,
    ChoiceField,
    Command,
    Feature,
    History,
    Query,
    Seat,
    Table,
    TextField,
    Transaction,
)
from lanthorn.table.inputs import Ids, ShortText
from lanthorn.value import Value


class LiveActions(Value):
    title: str
    quick: list[Action]
    """One tap each."""
    form: Action | None = None
    """With every option."""


class ChargeSanity(Command, tag="charge-sanity"):
    """A loss that no roll can avoid."""

    cost: ShortText
    characters: Ids = ()

    def decide(self, tx: Transaction) -> None:
        for character in chosen(tx, self.characters):
            tx.rules.part(SanitySystem).pay(tx, character, self.cost, "the story")


class ReadLiveActions(Query, tag="ask-calls"):
    phrase: Live

    def answer(self, table: Table, seat: Seat, history: History) -> LiveActions:
        match self.phrase:
            case LiveCheck():
                return _checking(table, seat, self.phrase)
            case LiveSanity():
                return _sanity_actions(table, seat, self.phrase)
            case LiveDamage(formula):
                return _for_the_party(table, f"Deal {formula} damage to", _usual(table, seat, DealDamage(formula)))
            case LiveReward(formula):
                return _for_the_party(table, f"Award {formula} Sanity to", _usual(table, seat, AwardSanity(formula)))
            case LiveHealing(formula):
                return _for_the_party(table, f"Restore {formula} HP to", _usual(table, seat, Heal(formula)))
            case LiveMythos(formula):
                form = _usual(table, seat, TeachMythos(formula))
                return _for_the_party(table, f"Give {formula} Cthulhu Mythos to", form)
            case LiveDice(formula):
                secret, public = RollDice(formula, secrecy="secret"), RollDice(formula, secrecy="public")
                return LiveActions(f"Roll {formula}", [Action("In secret", secret), Action("In the open", public)])


def _checking(table: Table, seat: Seat, check: LiveCheck) -> LiveActions:
    layout = table.rules.layout
    traits = [layout.stand_ins.get(each, each) for each in (check.trait, check.second) if each not in layout.absent]
    if not any(traits):
        return _revealing(table, check)
    trait, *second = dict.fromkeys(filter(None, traits))
    command = AskRoll(trait, difficulty=check.difficulty, bonus=check.bonus, second="".join(second), need=check.need)
    form = _usual(table, seat, command)
    calls = _for_the_party(table, f"Ask for {_subject(command)} from", form)
    if check.bonus and calls.quick:  # The text may grant them only on some condition.
        whom = CharacterField("characters", "Who", many=True)
        calls = calls.but(quick=[*calls.quick, Action("Ask with no extra dice", command.but(bonus=0), (whom,))])
    if check.against:
        return _opposing(table, seat, command, check.against, calls)
    if trait != LUCK or second:
        return calls
    unluckiest = Action("The unluckiest", GroupLuck(), hint="Whoever has the least Luck rolls for all.")
    if (check.difficulty != "regular" or check.bonus) and (present := _by_luck(table)):
        unluckiest = unluckiest.but(command=command.but(characters=(present[0].id,), reason="for the whole group"))
    return calls.but(quick=[unluckiest, *calls.quick] if check.group else [*calls.quick, unluckiest])


def _by_luck(table: Table) -> list[Character]:
    return sorted((each for each in table.party() if each.sheet.luck is not None), key=lambda c: c.sheet.luck or 0)


def _subject(roll: AskRoll) -> str:
    skills = f"{roll.trait} {'and' if roll.need == 'all' else 'or'} {roll.second}" if roll.second else roll.trait
    graded = skills if roll.difficulty == "regular" else f"{roll.difficulty.title()} {skills}"
    return f"{graded} ({extra_dice(roll.bonus)})" if roll.bonus else graded


def _opposing(table: Table, seat: Seat, roll: AskRoll, against: str, unopposed: LiveActions) -> LiveActions:
    """The plain roll stays on offer, for an opponent who has no sheet: a door, a poison."""
    layout = table.rules.layout
    if against in layout.absent:
        return unopposed
    theirs, party = layout.stand_ins.get(against, against), table.party()
    only = party[0].id if len(party) == 1 else ""
    opposed = _usual(table, seat, RollOpposed(roll.trait, "", only, theirs, roll.bonus))
    title = f"Oppose {roll.trait} to {theirs}, or ask for a plain roll from"
    return unopposed.but(title=title, quick=[opposed, *unopposed.quick]) if party else LiveActions(title, [], opposed)


def _revealing(table: Table, check: LiveCheck) -> LiveActions:
    """Where the rules have no such roll, whoever looks finds."""
    card = playing(table).cards.get(check.card or "")
    if check.card is None or card is None:
        tell = Action("Tell them", Speak(check.finds, "narration"), (TextField("text", "What they notice", long=True),))
        return LiveActions("No roll under these rules: tell them what they notice.", [], tell)
    each = [
        Action((table.investigator_of(seat) or seat).name, PlayCard(check.card, (seat.id,))) for seat in table.players()
    ]
    return LiveActions(
        f"No roll under these rules. Reveal “{card}” to", [Action("Everyone", PlayCard(check.card)), *each]
    )


def _sanity_actions(table: Table, seat: Seat, loss: LiveSanity) -> LiveActions:
    command = AskSanity(f"{loss.success}/{loss.failure}", mythos=bool(loss.creature), creature=loss.creature)
    form = _usual(table, seat, command)
    title, cost = f"Ask for Sanity {loss.success}/{loss.failure} from", f"{loss.failure} Sanity"
    if any(
        field.name == "loss" and isinstance(field, ChoiceField) for field in form.fields
    ):  # A choice of stress dice.
        die = f"d{covering(parse_formula(loss.failure).maximum)}"
        form, cost = form.but(command=command.but(loss=die)), f"{die} stress"
        title = f"Ask for Sanity, with {cost}, from"
    if loss.success == loss.failure:
        whom = CharacterField("characters", "Who", many=True)
        form, title = Action("Charge it", ChargeSanity(loss.failure), (whom,), rolls=True), f"With no roll, {cost} for"
    calls = _for_the_party(table, f"{loss.creature}: {title}" if loss.creature else title, form)
    if len(calls.quick) > 1:  # Naming nobody spares those who are in no state to be frightened.
        return calls.but(quick=[Action("Everyone", form.command), *calls.quick[1:]])
    return calls


def _usual(table: Table, seat: Seat, command: Command) -> Action:
    """The Keeper's own action for a command, filled in with this one."""
    actions = (action for feature in table.rules.each(Feature) for action in feature.actions(table, seat))
    if usual := next((action for action in actions if type(action.command) is type(command)), None):
        return usual.but(command=command)
    raise Refusal("This table’s rules have no such action.")


def _for_the_party(table: Table, title: str, form: Action) -> LiveActions:
    party = table.party()
    groups = [("Everyone", party)] * (len(party) > 1) + [(each.name, [each]) for each in party]
    quick = [Action(name, form.command.but(characters=tuple(each.id for each in group))) for name, group in groups]
    return LiveActions(title, quick, form)
