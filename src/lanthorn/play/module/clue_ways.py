"""Which ways to each unfound clue are still open, so that the Keeper is warned when none is."""

from typing import Literal

from lanthorn.language import _, listed, term
from lanthorn.play.checks.check import CheckResult, CheckSpec, FollowsRolls
from lanthorn.play.checks.requests import waiting_rolls
from lanthorn.play.endings import Ending
from lanthorn.play.journal import handout_of
from lanthorn.play.module.loading import current_module, playing
from lanthorn.play.module.progress import ModuleProgress, progress_of
from lanthorn.play.scenes.scene import CurrentScene, current_scene
from lanthorn.refusal import Refusal
from lanthorn.scenario.behaviours import LiveCheck
from lanthorn.scenario.ways import Routes, Way, routes_in
from lanthorn.table import Character, Command, Feature, Record, Seat, Table, TableInfo, Transaction, View
from lanthorn.table.inputs import Id, Text
from lanthorn.table.slow import slow
from lanthorn.value import Value

WayState = Literal["open", "failed", "passed-by"]
_Staged = dict[str, str | None]
"""The place of each of the module's scenes, by the id that it has on the stage."""

_routes = slow(routes_in)


class TriedWay(Record, tag="tried-way"):
    failed: tuple[str, ...] = ()
    """The characters whose rolls have."""
    succeeded: bool = False
    ruling: Literal["open", "passed-by"] | None = None
    """The Keeper's word, over what the table can tell."""

    @property
    def incidental(self) -> bool:
        return True


class ForgoneClue(Record, tag="forgone-clue"):
    """One that the Keeper wants no warning of."""


def _way_id(table: Table, progress: ModuleProgress, way: Way) -> str:
    return table.id_for(f"way {progress.key(way.card)} {way.section} {way.traits[:1]}")  # plain: a key


def _tried(table: Table, way_id: str) -> TriedWay:
    record_id = table.id_for(f"tried {way_id}")  # plain: a key
    return table.get(TriedWay, record_id) or TriedWay(record_id)


def _way_in_scene(scene: str, trait: str) -> str:
    """Rolls that the module did not ask for are kept by scene and skill, so that no roll has to read the module."""
    return f"{scene} {trait}"  # plain: a key


def _is_unscripted(check: CheckSpec) -> bool:
    return not (check.way or check.stakes)


def _forgone_id(table: Table, progress: ModuleProgress, card: str) -> str:
    return table.id_for(f"forgone {progress.key(card)}")  # plain: a key


def way_of(table: Table, check: LiveCheck, section: str) -> str:
    """The id of the way that a roll in the open module's text is, if it is one."""
    if check.card is None or (loaded := current_module(table)) is None:
        return ""
    ways = [way for way in _routes(loaded.read()).ways.get(check.card, ()) if check.trait in way.traits]
    way = next((way for way in ways if way.section == section), ways[0] if ways else None)
    return _way_id(table, progress_of(table, loaded.id), way) if way else ""


class RuleOnWay(Command, tag="rule-on-way"):
    way: Id
    ruling: Literal["open", "passed-by"] | None

    def decide(self, tx: Transaction) -> None:
        tx.put(_tried(tx, self.way).but(ruling=self.ruling))
        tx.fallback_label = _("Marking a way to a clue")


class ForgoClue(Command, tag="forgo-clue"):
    card: Text

    def decide(self, tx: Transaction) -> None:
        loaded = playing(tx)
        if self.card not in loaded.cards:
            raise Refusal(_("That is no longer in the module."), "not-found")
        tx.put(ForgoneClue(_forgone_id(tx, progress_of(tx, loaded.id), self.card)))
        tx.fallback_label = _("Letting “{title}” go", title=loaded.cards[self.card])


class WayView(Value):
    id: str
    section: str
    roll: str
    state: WayState
    ruled: bool
    remark: str
    """What has come of it, and what is left of it."""


class UnfoundClue(Value):
    card: str
    ways: list[WayView]
    warns: bool


class ClueWaysView(Value):
    unfound: list[UnfoundClue]


def _show(table: Table, info: TableInfo, seat: Seat) -> ClueWaysView | None:
    if not seat.is_keeper or (loaded := current_module(table)) is None:
        return None
    progress, routes = progress_of(table, loaded.id), _routes(loaded.read())
    staged = {table.id_for(progress.key(it.id)): routes.places.get(it.id) for it in loaded.read().of_kind("scene")}
    left = _places_left(table, progress, routes, staged)
    ending = table.get(Ending)
    is_over = bool(ending and ending.reason) or not progress.played.keys().isdisjoint(loaded.endings)
    unfound = []
    for card, ways in routes.ways.items():
        if handout_of(table, progress.key(card)) is None:
            views = [_show_way(table, _way_id(table, progress, way), way, staged, way.place in left) for way in ways]
            lost = not is_over and all(view.state != "open" for view in views)
            unfound.append(
                UnfoundClue(card, views, lost and not table.get(ForgoneClue, _forgone_id(table, progress, card)))
            )
    return ClueWaysView(unfound)


def _places_left(table: Table, progress: ModuleProgress, routes: Routes, staged: _Staged) -> set[str]:
    """Where a card has been played, and no group is any longer."""
    played = [
        card for card in (*progress.played, *progress.recent) if card in progress.played and card in routes.places
    ]
    present = {staged.get(stage.scene) for stage in table.all(CurrentScene)} or {None}
    # With a map on show, or where the text has no scene, the last card played is the best sign.
    if played and (None in present or routes.places[played[-1]] not in staged.values()):
        present.add(routes.places[played[-1]])
    return {routes.places[card] for card in played} - present


def _show_way(table: Table, way_id: str, way: Way, staged: _Staged, left: bool) -> WayView:
    tried, layout = _tried(table, way_id), table.rules.layout
    traits = dict.fromkeys(layout.stand_ins.get(each, each) for each in way.traits if each not in layout.absent)
    scenes = (scene for scene, place in staged.items() if place == way.place)
    tried = _with_others(tried, [_tried(table, _way_in_scene(scene, trait)) for scene in scenes for trait in traits])
    waiting = (check for _prompt, check in waiting_rolls(table))
    pending = (check.way == way_id or (_is_unscripted(check) and check.trait in traits) for check in waiting)
    failed = bool(tried.failed) and not tried.succeeded
    state: WayState = "passed-by" if left else "open"
    if failed and (left or not any(pending)):
        state = "failed"
    state = tried.ruling or state
    roll = listed(map(term, traits), "or")
    return WayView(way_id, way.section, roll, state, bool(tried.ruling), _remark(table, tried, state))


def _with_others(tried: TriedWay, others: list[TriedWay]) -> TriedWay:
    """Other rolls of its skill may have been for something else, so they count only if its own has not been made."""
    if tried.failed or tried.succeeded:
        return tried
    failed = tuple(dict.fromkeys(roller for each in others for roller in each.failed))
    return tried.but(failed=failed, succeeded=any(each.succeeded for each in others))


def _remark(table: Table, tried: TriedWay, state: WayState) -> str:
    if tried.succeeded:
        return _("The roll succeeded, and you have not given it.")
    if state != "failed":
        return _("Passed by. They could go back.") if state == "passed-by" else _("Open", context="a way to a clue")
    names = listed(each.name for key in tried.failed if (each := table.get(Character, key)))
    if others := [each.name for each in table.whole_party() if each.id not in tried.failed]:
        return _("Failed by {names}. Not tried by {others}.", names=names, others=listed(others))
    return _("Failed by everyone.")


def _unscripted_way(table: Table, check: CheckSpec) -> str:
    if not (_is_unscripted(check) and current_module(table) and (scene := current_scene(table))):
        return ""
    roller = table.get(Character, check.character)
    return _way_in_scene(scene.id, check.trait) if roller and roller.is_investigator else ""


class ClueWays(Feature, FollowsRolls):
    accepts = (RuleOnWay, ForgoClue)
    # Opened once the page has the module, so that no first view waits for it to be read.
    views = (View("clueWays", TableInfo, _show, opens_with=lambda info, seat: "clue-ways"),)

    def after_roll(self, tx: Transaction, result: CheckResult) -> None:
        if (roller := result.check.character) and (way := result.check.way or _unscripted_way(tx, result.check)):
            tried = _tried(tx, way)
            failed = tried.failed if result.passed or roller in tried.failed else (*tried.failed, roller)
            if (after := TriedWay(tried.id, failed, tried.succeeded or result.passed)) != tried:
                tx.put(after)
