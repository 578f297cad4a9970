"""The fight as each seat sees it, and all that can be done in one."""

from collections.abc import Iterator

from lanthorn.language import _, plural
from lanthorn.narration import extra_dice
from lanthorn.play.acting import can_act, is_in_keepers_hands
from lanthorn.play.characters.details import SetCondition
from lanthorn.play.checks.fields import BONUS
from lanthorn.play.fight.attacks import AttackTogether
from lanthorn.play.fight.events import called
from lanthorn.play.fight.pending import Surprised, awaits_answer
from lanthorn.play.fight.rounds import EndFight, GiveTurn, LeaveFight, NextRound, StartFight
from lanthorn.play.fight.state import (
    Fight,
    are_kin,
    fighters_in_order,
    next_to_act,
    turns_left,
)
from lanthorn.play.fight.surprise import ambush_form
from lanthorn.play.fight.turns import AdjustFighter, DelayTurn, SetStance, TakeTurn, holder
from lanthorn.play.prompts import must_wait
from lanthorn.rules.fight.attack import Surprise
from lanthorn.rules.fight.fighter import Fighter, Stance
from lanthorn.rules.fight.order import initiative
from lanthorn.rules.fight.weapons import kind_of
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.table import (
    Action,
    Character,
    CharacterField,
    Choice,
    ChoiceField,
    Field,
    FlagField,
    NumberField,
    Seat,
    Table,
    TableInfo,
)
from lanthorn.value import Value

NEWCOMERS = (
    FlagField("kin", _("With all of the same name"), hint=_("One tick brings every Cultist.")),
    FlagField("reveal", _("Show them to the players")),
)
_STANCES = (
    Choice("usual", _("Their best skill")),
    Choice("dodge", _("Dodge and dive")),
    Choice("fight back", _("Fight back")),  # plain: a code
    Choice("none", _("No response")),
    Choice("ask", _("Ask me")),
)
_TAGS: dict[Stance | Surprise, str] = {
    "usual": "",
    "dodge": _("dodge and dive", context="fighter"),
    "fight back": _("fight back", context="fighter"),
    "none": _("no response", context="fighter"),
    "ask": _("ask me", context="fighter"),
    "off guard": _("off guard", context="fighter"),
    "unaware": _("unaware", context="fighter"),
}


class FightView(Value):
    round: int
    order: list[str]
    now: str | None
    unanswered: bool
    """For the Keeper, whether the round still waits for somebody's answer."""
    taken_over: bool
    """Whether the turn is that of a player's character whom madness has put in the Keeper's hands."""
    together: list[Action]
    """For the Keeper, an attack by all those of one kind whose turn has come."""
    controls: list[Action]


def show_fight(table: Table, info: TableInfo, seat: Seat) -> FightView | None:
    if (fight := table.get(Fight, table.group)) is None:
        return None
    order = fighters_in_order(table, seat)
    now = next_to_act(table, order)
    together, controls = (
        (list(_together(table, order, now)), list(fight_controls(table))) if seat.is_keeper else ([], [])
    )
    unanswered = seat.is_keeper and (awaits_answer(table) or must_wait(table, "round") is not None)
    taken_over = now is not None and now.is_played_by(seat) and is_in_keepers_hands(table, now)
    ids = [each.id for each in order]
    return FightView(fight.round, ids, now.id if now else None, unanswered, taken_over, together, controls)


def _together(table: Table, order: list[Character], now: Character | None) -> Iterator[Action]:
    if now is None or now.is_investigator:
        return
    kin = [each for each in order if turns_left(table, each) and are_kin(each, now)]
    if len(kin) > 1:
        command = AttackTogether(tuple(each.id for each in kin))
        yield Action(
            plural("All {count} attack", "All {count} attack", len(kin)),
            command,
            hint=_("Spread over the investigators. Those armed alike attack alike."),
        )
        yield Action(_("All attack…"), command, (CharacterField("targets", _("Whom"), "anyone", many=True),))


def fight_controls(table: Table) -> Iterator[Action]:
    newcomers = (CharacterField("characters", _("Who"), "anyone", many=True), *NEWCOMERS)
    yield Action(_("Next round"), NextRound(), group="Fight", rolls=True)
    yield Action(_("Bring into the fight"), StartFight(party=False), newcomers, "Fight")
    yield ambush_form(table)
    yield Action(_("End the fight"), EndFight(), group="Time")


class FighterView(Value, omit_defaults=True):
    id: str
    turns: int
    tags: list[str]
    initiative: int | None = None
    delayed: bool = False
    moves: tuple[Action, ...] = ()
    """What they can do besides attacking."""


def show_fighter(table: Table, fighter: Fighter, seat: Seat) -> FighterView | None:
    character = table.find(Character, fighter.id)
    if not character.is_known_to(seat):
        return None
    turns, tags = turns_left(table, character), list(filter(None, _outward_tags(table, fighter)))
    if not character.is_played_by(seat):
        return FighterView(fighter.id, min(1, turns), tags)
    if not (seat.is_keeper or can_act(table, character, seat)):
        return FighterView(fighter.id, 0, tags, initiative(character.sheet, fighter.readied)[0])
    if seat.is_keeper:
        surprise = table.get(Surprised, fighter.id)
        tags += filter(
            None, (_TAGS[surprise.how] if surprise else "", extra_dice(fighter.ruling), _TAGS[fighter.stance])
        )
    moves = (*_moves(character, fighter, turns), *(_rulings(character, fighter) if seat.is_keeper else ()))
    return FighterView(fighter.id, turns, tags, initiative(character.sheet, fighter.readied)[0], fighter.delayed, moves)


def _outward_tags(table: Table, fighter: Fighter) -> Iterator[str]:
    captor = holder(table, fighter)
    yield _("held by {name}", name=called(captor)) if captor else ""
    yield "" if fighter.yards is None else plural("{count} yard off", "{count} yards off", fighter.yards)
    shown = {
        _("gun drawn", context="fighter"): fighter.readied,
        _("aiming", context="fighter"): fighter.aiming,
        _("in cover", context="fighter"): fighter.cover,
        _("running", context="fighter"): fighter.running,
        _("waiting", context="fighter"): fighter.delayed and not fighter.acted,
        _("dived", context="fighter"): fighter.dived is not None,
    }
    yield from (tag for tag, holds in shown.items() if holds)


def _moves(character: Character, fighter: Fighter, turns: int) -> Iterator[Action]:
    if is_down(character.sheet):
        return
    who, armed = character.id, any(kind_of(each) == "firearm" for each in character.sheet.weapons)
    if turns:
        yield Action(
            _("End the turn"), TakeTurn("pass", who), hint=_("After moving, talking or anything else."), often=True
        )
        if armed:
            yield Action(
                _("Aim", context="move in a fight"),
                TakeTurn("aim", who),
                hint=_("A bonus die on the next shot, if undisturbed."),
                often=True,
            )
        if not fighter.delayed:
            yield Action(
                _("Wait", context="move in a fight"),
                DelayTurn(who),
                hint=_("Act later in this round, whenever you like."),
            )
        yield Action(_("Flee"), TakeTurn("flee", who), hint=_("It takes the turn, and a way out."))
    if "prone" in character.sheet.conditions:
        yield Action(_("Stand up"), SetCondition("prone", False, who), often=True)
    else:
        yield Action(_("Drop prone"), SetCondition("prone", True, who), hint=_("Better for shooting, worse in melee."))
    if armed:
        label = _("Put the gun away") if fighter.readied else _("Draw a gun")
        yield Action(label, SetStance(who, readied=not fighter.readied), hint=_("A drawn gun acts at DEX + 50."))
    yield Action(_("Leave cover") if fighter.cover else _("Take cover"), SetStance(who, cover=not fighter.cover))
    yield Action(
        _("Stop running") if fighter.running else _("Run", context="move in a fight"),
        SetStance(who, running=not fighter.running),
    )


def _rulings(character: Character, fighter: Fighter) -> Iterator[Action]:
    fields: tuple[Field, ...] = (
        BONUS.but(name="ruling", label=_("Further dice on their next attack")),
        NumberField("yards", _("Yards from the other side"), optional=True),
        *(() if character.is_investigator else (ChoiceField("stance", _("When attacked"), _STANCES),)),
        *((FlagField("in_melee", _("Still in melee")),) if fighter.melee_with else ()),
    )
    yield Action(
        _("Dice, distance and response"),
        AdjustFighter(character.id, fighter.ruling, fighter.yards, fighter.stance, True),
        fields,
    )
    if not is_down(character.sheet):
        yield Action(_("Give the turn"), GiveTurn(character.id))
    yield Action(_("Take out of the fight"), LeaveFight(character.id))
