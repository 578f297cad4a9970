"""What a live phrase calls for under a table's rules: the same commands and forms as the Keeper's own buttons."""

from lanthorn.dice import parse_formula
from lanthorn.language import _, joined, listed, term
from lanthorn.narration import DIFFICULTY_NAMES, extra_dice
from lanthorn.play.checks.commands import AskRoll, GroupLuck
from lanthorn.play.checks.fields import WHOM
from lanthorn.play.checks.opposing import RollOpposed
from lanthorn.play.checks.rollers import witnesses
from lanthorn.play.formulas import RollDice
from lanthorn.play.harm.damage import DealDamage
from lanthorn.play.harm.healing import Heal
from lanthorn.play.module.clue_ways import way_of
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
from lanthorn.table.inputs import Ids, ShortText, Text
from lanthorn.value import Value

_EVERYONE = _("Everyone")


class LiveActions(Value):
    title: str
    """It mostly leads up to the names on the buttons below it."""
    quick: list[Action]
    """One tap each."""
    form: Action | None = None
    """With every option."""


class ChargeSanity(Command, tag="charge-sanity"):
    """A loss that no roll can avoid."""

    cost: ShortText
    characters: Ids = ()

    def decide(self, tx: Transaction) -> None:
        for character in witnesses(tx, self.characters):
            tx.rules.part(SanitySystem).pay(tx, character, self.cost, _("the story", context="what costs Sanity"))


class ReadLiveActions(Query, tag="ask-calls"):
    phrase: Live
    section: Text = ""
    """Where it stands."""

    def answer(self, table: Table, seat: Seat, history: History) -> LiveActions:
        match self.phrase:
            case LiveCheck():
                return _checking(table, seat, self.phrase, self.section)
            case LiveSanity():
                return _sanity_actions(table, seat, self.phrase)
            case LiveDamage(formula):
                title = _("Deal {dice} damage to", context="above names", dice=formula)
                return _for_the_party(table, title, _usual(table, seat, DealDamage(formula)))
            case LiveReward(formula):
                title = _("Award {dice} Sanity to", context="above names", dice=formula)
                return _for_the_party(table, title, _usual(table, seat, AwardSanity(formula)))
            case LiveHealing(formula):
                title = _("Restore {dice} HP to", context="above names", dice=formula)
                return _for_the_party(table, title, _usual(table, seat, Heal(formula)))
            case LiveMythos(formula):
                title = _("Give {dice} Cthulhu Mythos to", context="above names", dice=formula)
                return _for_the_party(table, title, _usual(table, seat, TeachMythos(formula)))
            case LiveDice(formula):
                secret, public = RollDice(formula, secrecy="secret"), RollDice(formula, secrecy="public")
                ways = [Action(_("In secret"), secret), Action(_("In the open"), public)]
                return LiveActions(_("Roll {dice}", dice=formula), ways)


def _checking(table: Table, seat: Seat, check: LiveCheck, section: str) -> LiveActions:
    layout = table.rules.layout
    traits = [layout.stand_ins.get(each, each) for each in (check.trait, check.second) if each not in layout.absent]
    if not any(traits):
        return _revealing(table, check)
    trait, *second = dict.fromkeys(filter(None, traits))
    command = AskRoll(trait, difficulty=check.difficulty, bonus=check.bonus, second="".join(second), need=check.need)
    command = command.but(way=way_of(table, check, section))
    form = _usual(table, seat, command)
    calls = _for_the_conscious(table, _("Ask for {roll} from", context="above names", roll=_subject(command)), form)
    if check.bonus and calls.quick:  # The text may grant them only on some condition.
        calls = calls.but(quick=[*calls.quick, Action(_("Ask with no extra dice"), command.but(bonus=0), (WHOM,))])
    if check.against:
        return _opposing(table, seat, command, check.against, calls)
    if trait != LUCK or second:
        return calls
    group_luck = GroupLuck(difficulty=check.difficulty, bonus=check.bonus)
    unluckiest = Action(_("The unluckiest"), group_luck, hint=_("Whoever has the least Luck rolls for all."))
    return calls.but(quick=[unluckiest, *calls.quick] if check.group else [*calls.quick, unluckiest])


def _subject(roll: AskRoll) -> str:
    subject = listed(map(term, filter(None, (roll.trait, roll.second))), "and" if roll.need == "all" else "or")
    if roll.difficulty != "regular":
        subject = _("{difficulty} {skill}", difficulty=DIFFICULTY_NAMES[roll.difficulty], skill=subject)
    return _("{roll} ({dice})", roll=subject, dice=extra_dice(roll.bonus)) if roll.bonus else subject


def _opposing(table: Table, seat: Seat, roll: AskRoll, against: str, unopposed: LiveActions) -> LiveActions:
    """The plain roll stays on offer, for an opponent who has no sheet: a door, a poison."""
    layout = table.rules.layout
    if against in layout.absent:
        return unopposed
    theirs, party = layout.stand_ins.get(against, against), table.party()
    only = party[0].id if len(party) == 1 else ""
    opposed = _usual(table, seat, RollOpposed(roll.trait, "", only, theirs, roll.bonus))
    title = _(
        "Oppose {skill} to {other}, or ask for a plain roll from",
        context="above names",
        skill=term(roll.trait),
        other=term(theirs),
    )
    return unopposed.but(title=title, quick=[opposed, *unopposed.quick]) if party else LiveActions(title, [], opposed)


def _revealing(table: Table, check: LiveCheck) -> LiveActions:
    """Where the rules have no such roll, whoever looks finds."""
    card = playing(table).cards.get(check.card or "")
    if check.card is None or card is None:
        tell = Action(
            _("Tell them"), Speak(check.finds, "narration"), (TextField("text", _("What they notice"), long=True),)
        )
        return LiveActions(_("No roll under these rules: tell them what they notice."), [], tell)
    each = [
        Action((table.investigator_of(seat) or seat).name, PlayCard(check.card, (seat.id,))) for seat in table.players()
    ]
    title = _("No roll under these rules. Reveal “{title}” to", context="above names", title=card)
    return LiveActions(title, [Action(_EVERYONE, PlayCard(check.card)), *each])


def _sanity_actions(table: Table, seat: Seat, loss: LiveSanity) -> LiveActions:
    command = AskSanity(f"{loss.success}/{loss.failure}", mythos=bool(loss.creature), creature=loss.creature)
    form = _usual(table, seat, command)
    die = ""
    if any(field.name == "loss" and isinstance(field, ChoiceField) for field in form.fields):  # Of stress dice.
        die = f"d{covering(parse_formula(loss.failure).maximum)}"
        form = form.but(command=command.but(loss=die))
    if loss.success == loss.failure:
        form = Action(_("Charge it", context="a Sanity loss"), ChargeSanity(loss.failure), (WHOM,), rolls=True)
    return _for_the_conscious(table, joined(": ", (loss.creature, _sanity_title(loss, die))), form)


def _sanity_title(loss: LiveSanity, stress_die: str) -> str:
    if loss.success == loss.failure:
        if stress_die:
            return _("With no roll, {die} stress for", context="above names", die=stress_die)
        return _("With no roll, {loss} Sanity for", context="above names", loss=loss.failure)
    if stress_die:
        return _("Ask for Sanity, with {die} stress, from", context="above names", die=stress_die)
    return _("Ask for Sanity {loss} from", context="above names", loss=f"{loss.success}/{loss.failure}")


def _usual(table: Table, seat: Seat, command: Command) -> Action:
    """The Keeper's own action for a command, filled in with this one."""
    actions = (action for feature in table.rules.each(Feature) for action in feature.actions(table, seat))
    if usual := next((action for action in actions if type(action.command) is type(command)), None):
        return usual.but(command=command)
    raise Refusal(_("This table’s rules have no such action."))


def _for_the_conscious(table: Table, title: str, form: Action) -> LiveActions:
    """For a command that spares the fallen when it names nobody."""
    calls = _for_the_party(table, title, form)
    return calls.but(quick=[Action(_EVERYONE, form.command), *calls.quick[1:]]) if len(calls.quick) > 1 else calls


def _for_the_party(table: Table, title: str, form: Action) -> LiveActions:
    party = table.party()
    groups = [(_EVERYONE, party)] * (len(party) > 1) + [(each.name, [each]) for each in party]
    quick = [Action(name, form.command.but(characters=tuple(each.id for each in group))) for name, group in groups]
    return LiveActions(title, quick, form)
