"""Starting a chase, joining one late, and giving chase to somebody who flees a fight."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta

from lanthorn.language import _, listed, plural
from lanthorn.play.acting import why_unable
from lanthorn.play.characters.roster import CharacterEntered
from lanthorn.play.chase.driver import play
from lanthorn.play.chase.events import VEHICLES, ChaseBegan, tell_runner
from lanthorn.play.chase.newcomers import at_the_table, character_or_newcomer, newcomers
from lanthorn.play.chase.state import Chase, chase_of, current_chase, runner_of, runners
from lanthorn.play.fight.rounds import add_to_fight
from lanthorn.play.fight.state import comes_along, departed, fight_is_on, fighters_in_order
from lanthorn.play.fight.views import NEWCOMERS
from lanthorn.play.prompts import Answer, KeepersPrompt, Option, Question
from lanthorn.play.splitting.commands import TurnToGroup
from lanthorn.play.steps import actor_of
from lanthorn.refusal import Refusal
from lanthorn.rules.chase.places import Place
from lanthorn.rules.chase.runner import Runner, Side
from lanthorn.rules.chase.running import SpeedRoll
from lanthorn.rules.chase.start import USUAL_GAP, one_side
from lanthorn.rules.chase.track import MAX_LOCATION, MAX_ROUTE, ChaseTrack
from lanthorn.rules.chase.vehicles import VehicleKind
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.scenario.chase_routes import HOW_TO_WRITE, read_route
from lanthorn.table import (
    Action,
    Character,
    CharacterField,
    Choice,
    ChoiceField,
    Command,
    Field,
    FlagField,
    NumberField,
    Table,
    TextField,
    Transaction,
)
from lanthorn.table.inputs import Ids, Text

MAX_RUNNERS = 30

LocationNumber = Annotated[int, Meta(ge=1, le=MAX_LOCATION)]
"""As it is shown, from 1."""

_TRANSPORT = (Choice(None, _("On foot")), *(Choice(*each) for each in VEHICLES.items()))
_PLACES = (
    Choice("streets", _("Streets")),
    Choice("indoors", _("Indoors")),
    Choice("wilds", _("Woods and fields")),
    Choice("underground", _("Underground")),
    Choice("roads", _("Roads")),
    Choice("open", _("No obstacles")),
)
_SAFETY = (Choice(1, _("Easy", context="the going")), Choice(0, _("Ordinary")), Choice(-1, _("Dangerous")))
TRANSPORT = ChoiceField("vehicle", _("How they travel"), _TRANSPORT)


class StartChase(Command, tag="start-chase"):
    quarry: Ids = ()
    """If empty, the investigators who are on their feet and not in pursuit."""
    pursuers: Ids = ()
    """Likewise."""
    place: Place = "streets"
    vehicle: VehicleKind | None = None
    """The quarry's. A side shares one."""
    pursuers_vehicle: VehicleKind | None = None
    safety: Annotated[int, Meta(ge=-1, le=1)] = 0
    gap: Annotated[int, Meta(ge=1, le=10)] = USUAL_GAP
    length: Annotated[int, Meta(ge=1, le=MAX_ROUTE)] | None = None
    route: Text = ""
    keep_all: bool = False
    kin: bool = False
    """Whether each NPC brings along the others of its name."""

    brings_npcs = True

    def decide(self, tx: Transaction) -> None:
        if chase_of(tx):
            raise Refusal(_("A chase is on already."), "conflict")
        sides, track, from_a_fight = self.sides(tx), self.track(tx.new_id("track")), fight_is_on(tx)
        if tx.split:
            TurnToGroup(tx.group).decide(tx)
        tx.tell(ChaseBegan())
        quarry, pursuers = ([at_the_table(tx, each) for each in side] for side in sides)
        _enlist(tx, [*quarry, *pursuers])
        tx.put(Chase(tx.group, track, self.gap, self.keep_all, from_a_fight))
        _set_off(
            tx,
            [
                *one_side([actor_of(tx, each) for each in quarry], "quarry", self.vehicle, track.seed),
                *one_side([actor_of(tx, each) for each in pursuers], "pursuer", self.pursuers_vehicle, track.seed),
            ],
        )

    def sides(self, table: Table) -> tuple[list[Character], list[Character]]:
        named = (*self.quarry, *self.pursuers)
        party = [each for each in table.party() if each.id not in named and not is_down(each.sheet)]
        quarry = [character_or_newcomer(table, each) for each in dict.fromkeys(self.quarry)] or party
        pursuers = [character_or_newcomer(table, each) for each in dict.fromkeys(self.pursuers)]
        pursuers = pursuers or (party if self.quarry and not any(each.is_investigator for each in quarry) else [])
        if not (quarry and pursuers):
            raise Refusal(_("Choose who runs and who gives chase."), "no-character")
        if both := next((each for each in quarry if each in pursuers), None):
            raise Refusal(_("{name} cannot be on both sides of a chase.", name=both.name), "bad-input")
        for side in (quarry, pursuers) if self.kin else ():
            others = (each for each in table.all(Character) if each not in (*quarry, *pursuers))
            side.extend([each for each in others if any(comes_along(table, each, one) for one in side)])
        _require_fit([*quarry, *pursuers])
        return quarry, pursuers

    def track(self, seed: str) -> ChaseTrack:
        """Whoever drives through streets meets what is on the road."""
        place = "roads" if self.place == "streets" and self.vehicle else self.place
        return ChaseTrack.along(read_route(self.route), seed, place, self.safety, self.length)


def _require_fit(characters: Sequence[Character], present: int = 0) -> None:
    for character in characters:
        if is_down(character.sheet):
            raise Refusal(why_unable(character), "bad-input")
    if present + len(characters) > MAX_RUNNERS:
        reason = plural(
            "A chase holds {count} character at most.", "A chase holds {count} characters at most.", MAX_RUNNERS
        )
        raise Refusal(reason, "too-large")


def _enlist(tx: Transaction, characters: Sequence[Character]) -> None:
    """Whoever is in a chase is in plain sight."""
    revealed = [tx.put(each.but(shown=True)) for each in characters if not each.is_seen]
    add_to_fight(tx, [tx.find(Character, each.id) for each in characters], quietly=True)
    for each in {each.sheet.kind: each for each in reversed(revealed)}.values():
        tx.tell(CharacterEntered(each.name))


def _set_off(tx: Transaction, starters: Iterable[Runner]) -> None:
    placed = [tx.put(each) for each in starters]
    play(tx, [SpeedRoll(each.id) for each in placed if not each.riding])


def start_form(table: Table) -> Action:
    anyone = CharacterField("quarry", _("Who runs"), "anyone", many=True, newcomers=newcomers(table))
    fields: tuple[Field, ...] = (
        anyone.but(hint=_("If nobody is ticked, the party.")),
        anyone.but(name="pursuers", label=_("Who gives chase"), among="foes"),
        NEWCOMERS[0],
        ChoiceField("place", _("Where"), _PLACES),
        ChoiceField("vehicle", _("The quarry travels"), _TRANSPORT),
        ChoiceField("pursuers_vehicle", _("The pursuers travel"), _TRANSPORT),
        ChoiceField("safety", _("The going"), _SAFETY, rare=True),
        NumberField("gap", _("Head start, in locations"), 1, 10, rare=True),
        NumberField("length", _("Locations to safety"), 1, MAX_ROUTE, optional=True, rare=True),
        TextField("route", _("Route"), long=True, optional=True, hint=HOW_TO_WRITE, rare=True),
        FlagField("keep_all", _("Nobody gets away or drops out on speed alone"), rare=True),
    )
    return Action(_("Start a chase"), StartChase(kin=True), fields, "Fight")


class JoinChase(Command, tag="join-chase"):
    characters: Ids = ()
    side: Side = "pursuer"
    location: LocationNumber | None = None
    """If None, that of the hindmost of their side."""
    vehicle: VehicleKind | None = None

    brings_npcs = True

    def decide(self, tx: Transaction) -> None:
        chase, present = current_chase(tx), runners(tx)
        joining = [at_the_table(tx, character_or_newcomer(tx, each)) for each in dict.fromkeys(self.characters)]
        if not joining:
            raise Refusal(_("Choose who joins the chase."), "no-character")
        if again := next((each for each in joining if each.id in {it.id for it in present}), None):
            raise Refusal(_("{name} is in the chase already.", name=again.name), "conflict")
        _require_fit(joining, len(present))
        hindmost = min((each.location for each in present if each.side == self.side), default=0)
        location = hindmost if self.location is None else self.location - 1
        _enlist(tx, joining)
        for each in joining:
            tell_runner(tx, "joined", tx.find(Character, each.id))
        side = one_side([actor_of(tx, each) for each in joining], self.side, self.vehicle, chase.track.seed)
        _set_off(tx, (each.but(location=location) for each in side))


def join_form(table: Table) -> Action:
    fields = (
        CharacterField("characters", _("Who"), "anyone", many=True, newcomers=newcomers(table)),
        ChoiceField("side", _("Side"), (Choice("pursuer", _("Pursuers")), Choice("quarry", _("Quarry")))),
        NumberField("location", _("Location"), 1, MAX_LOCATION, optional=True, hint=_("If empty, with the hindmost.")),
        TRANSPORT.but(rare=True),
    )
    return Action(_("Bring into the chase"), JoinChase(), fields, "Fight")


class PursuitPrompt(KeepersPrompt, tag="pursuit"):
    """Somebody has fled a fight. All of their side who have done so run together."""

    fled: tuple[str, ...]

    fleeting = True

    def is_moot(self, table: Table) -> bool:
        return not (self._quarry(table) and (self._foes(table) or chase_of(table)))

    def question(self, table: Table) -> Question:
        title = _("Does anybody give chase to {names}?", names=listed(each.name for each in self._quarry(table)))
        foes, let_go = self._foes(table), Option("no", _("Let them go"))
        if chase_of(table):
            return Question(title, (Option("join", _("Bring into the chase")), let_go), pressing=False)
        options = [Option("all", _("Give chase"), listed(each.name for each in foes))]
        if friends := self._friends(table):
            options.append(Option("rout", _("Everybody runs"), listed(each.name for each in friends)))
        options += [Option(each.id, _("Only {name}", name=each.name), rare=True) for each in foes if foes[1:]]
        return Question(title, (*options, let_go), pressing=False)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        quarry = (*self._quarry(tx), *(self._friends(tx) if answer.option == "rout" else ()))
        ids, foes = tuple(each.id for each in quarry), tuple(each.id for each in self._foes(tx))
        if answer.option == "join":
            JoinChase(ids, "quarry").decide(tx)
        elif answer.option != "no":
            StartChase(ids, (answer.option,) if answer.option in foes else foes).decide(tx)

    def _quarry(self, table: Table) -> list[Character]:
        fled = filter(None, (table.get(Character, each) for each in self.fled))
        return [each for each in fled if departed(table, each) and not is_down(each.sheet)]

    def _standing(self, table: Table) -> list[Character]:
        return [each for each in fighters_in_order(table) if not (is_down(each.sheet) or runner_of(table, each.id))]

    def _foes(self, table: Table) -> list[Character]:
        """One who lies hidden is not given away by a tap."""
        return [each for each in self._standing(table) if each.role != self.whose(table).role and each.is_seen]

    def _friends(self, table: Table) -> list[Character]:
        return [each for each in self._standing(table) if each.role == self.whose(table).role and each.is_seen]


def offer_pursuit(tx: Transaction, character: Character) -> None:
    earlier = [each for each in tx.here(PursuitPrompt) if each.whose(tx).role == character.role]
    for each in earlier:
        tx.remove(each)
    fled = dict.fromkeys((*(who for each in earlier for who in each.fled), character.id))
    tx.put(PursuitPrompt(tx.new_id("pursuit"), character.id, tuple(fled)))
