"""What a seat sees of a character: a card for anyone who knows of them, and the sheet for those who play them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import get_args

from lanthorn.language import joined, term
from lanthorn.play.acting import can_act, within_reach
from lanthorn.play.characters.details import (
    EditDetails,
    SetCondition,
    SetPortrait,
)
from lanthorn.play.characters.new_skill import AddSkill
from lanthorn.play.characters.values import RemoveSkill, SetValues
from lanthorn.play.checks.check import takes_effort
from lanthorn.play.checks.feature import roll_form
from lanthorn.play.growth.marks import MarksSkills
from lanthorn.play.parts import ShowsPictures, is_beyond_sight
from lanthorn.play.search.findables import Findable, OffersToSearch
from lanthorn.play.setup import Actions, allowed
from lanthorn.rules.sheet import BACKSTORY, Condition, Era, Weapon
from lanthorn.rules.traits import LUCK, SANITY
from lanthorn.table import Action, Character, Feature, Panel, RuleSet, Seat, Table, View
from lanthorn.table.character import Role
from lanthorn.table.feature import player_or_onlooker, with_the_sheet
from lanthorn.value import Value

_OUTWARD: tuple[Condition, ...] = ("unconscious", "dying", "dead", "prone", "gone")
"""What anyone can see by looking."""


class CharacterCard(Value):
    id: str
    name: str
    role: Role
    occupation: str
    player: str | None
    portrait: str | None
    conditions: list[Condition]
    hidden: bool
    lost: bool
    current: bool
    """Whether this is the investigator that the viewer plays now."""


def _show_card(table: Table, character: Character, seat: Seat) -> CharacterCard | None:
    if not character.is_known_to(seat):
        return None
    sheet, plays = character.sheet, character.is_played_by(seat)
    outward = () if plays or is_beyond_sight(table, character) else _OUTWARD
    conditions = [each for each in sheet.conditions if plays or each in outward]
    return CharacterCard(
        character.id,
        sheet.name,
        character.role,
        term(sheet.occupation) if plays or character.is_investigator else "",
        character.player,
        character.portrait,
        conditions,
        hidden=not character.is_seen,
        lost=character.is_lost if plays or character.is_investigator else "dead" in conditions,
        current=character.player == seat.id and table.investigator_of(seat) == character,
    )


class Score(Value, omit_defaults=True):
    name: str
    """A term, which the page translates. So are the keys of `derived` and `backstory`."""
    value: int | None
    most: int | None = None
    trained: bool = False
    rolls: bool = True


def _vitals(character: Character, hidden: set[str]) -> list[Score]:
    sheet, layout = character.sheet, character.layout
    vitals = [
        Score("HP", sheet.hp, layout.max_hp(sheet), rolls=False),
        Score(SANITY, sheet.san, layout.max_san(sheet), rolls=False),
        Score(LUCK, sheet.luck),
        Score("MP", sheet.mp, layout.max_mp(sheet), rolls=False),
    ]
    return [each for each in vitals if each.name not in hidden]


@lru_cache(maxsize=256)
def _hidden_by(rules: RuleSet) -> set[str]:
    return {name for feature in rules.each(Feature) for name in feature.hides}


@lru_cache(maxsize=256)
def _with_panels(rules: RuleSet) -> list[Feature]:
    return [feature for feature in rules.each(Feature) if type(feature).panels is not Feature.panels]


def _panels(table: Table, character: Character, seat: Seat) -> list[Panel]:
    return [panel for feature in _with_panels(table.rules) for panel in feature.panels(table, character, seat)]


class CharacterOverview(Value):
    """What lists show of a sheet that need not be open."""

    vitals: list[Score]
    summaries: list[Panel]
    skills: list[str]
    """Those written on the sheet, for completing names."""


def _show_overview(table: Table, character: Character, seat: Seat) -> CharacterOverview | None:
    if not character.is_played_by(seat):
        return None
    return CharacterOverview(
        _vitals(character, _hidden_by(table.rules)),
        [panel.but(lines=(), actions=()) for panel in _panels(table, character, seat) if panel.summary is not None],
        list(character.sheet.skills),
    )


class SheetView(Value):
    id: str
    age: int | None
    pronouns: str
    residence: str
    birthplace: str
    era: Era
    vitals: list[Score]
    characteristics: list[Score]
    skills: list[Score]
    derived: dict[str, int | str | None]
    san_loss: str | None
    attacks: int
    weapons: tuple[Weapon, ...]
    gear: tuple[str, ...]
    cash: str
    assets: str
    spending: str
    backstory: dict[str, str]
    possible_conditions: tuple[Condition, ...]
    panels: list[Panel]
    roll: Action


def _show_sheet(table: Table, character: Character, seat: Seat) -> SheetView | None:
    return sheet_for(table, character, seat) if character.is_played_by(seat) else None


def sheet_for(table: Table, character: Character, seat: Seat) -> SheetView:
    sheet, layout, hidden = character.sheet, character.layout, _hidden_by(table.rules)
    derived: dict[str, int | str | None] = {
        "Damage Bonus": layout.damage_bonus(sheet),
        "Build": layout.build(sheet),
        "Move": layout.move(sheet),
        "Armour": sheet.armour,
    }
    able = seat.is_keeper or can_act(table, character, seat)  # The Keeper may overrule.

    def rolls(trait: str) -> bool:
        return able or not (character.is_lost or takes_effort(trait))

    return SheetView(
        id=character.id,
        age=sheet.age,
        pronouns=sheet.pronouns,
        residence=sheet.residence,
        birthplace=sheet.birthplace,
        era=sheet.era,
        vitals=[each.but(rolls=each.rolls and rolls(each.name)) for each in _vitals(character, hidden)],
        characteristics=[
            Score(name, sheet.characteristics.get(name), rolls=rolls(name)) for name in layout.characteristics
        ],
        skills=[
            Score(name, value, trained=name in sheet.skills, rolls=able) for name, value in layout.skills(sheet).items()
        ],
        derived={name: value for name, value in derived.items() if name not in hidden},
        san_loss=sheet.san_loss,
        attacks=sheet.attacks,
        weapons=sheet.weapons,
        gear=sheet.gear,
        cash=sheet.cash,
        assets=sheet.assets,
        spending=sheet.spending,
        backstory=dict.fromkeys(BACKSTORY, "") | sheet.backstory,
        possible_conditions=get_args(Condition),
        panels=[
            panel.but(actions=tuple(_offered(table, character, seat, panel.actions)))
            for panel in _panels(table, character, seat)
        ],
        roll=roll_form(character, seat),
    )


class MarksView(Value):
    """Apart from the sheet, since rolls change them far more often."""

    skills: dict[str, str]


def _show_marks(table: Table, character: Character, seat: Seat) -> MarksView | None:
    return marks_for(table, character, seat) if character.is_played_by(seat) else None


def marks_for(table: Table, character: Character, seat: Seat) -> MarksView:
    features = table.rules.each(MarksSkills)
    return MarksView({skill: mark for each in features for skill, mark in each.marks(table, character, seat).items()})


def _show_moves(table: Table, character: Character, seat: Seat) -> Actions | None:
    if not character.is_played_by(seat):
        return None
    features = table.rules.each(Feature)
    actions = (each for feature in features for each in feature.character_actions(table, character, seat))
    return Actions(_offered(table, character, seat, actions))


def _offered(table: Table, character: Character, seat: Seat, actions: Iterable[Action]) -> list[Action]:
    return allowed(within_reach(table, character, seat, actions), seat)


class Sheets(Feature, ShowsPictures, OffersToSearch):
    accepts = (SetValues, AddSkill, RemoveSkill, EditDetails, SetCondition, SetPortrait)
    views = (
        View("characters", Character, _show_card, seen_as=player_or_onlooker),
        View("overviews", Character, _show_overview, seen_as=player_or_onlooker),
        View("sheets", Character, _show_sheet, with_the_sheet),
        View("marks", Character, _show_marks, with_the_sheet),
        View("moves", Character, _show_moves, with_the_sheet),
    )

    def shows(self, table: Table, seat: Seat, picture: str) -> bool:
        return any(each.portrait == picture and each.is_known_to(seat) for each in table.all(Character))

    def findables(self, table: Table, seat: Seat) -> Iterable[Findable]:
        for character in table.all(Character):
            if card := _show_card(table, character, seat):
                sheet = character.known_in_full_to(seat).sheet
                mask = card.name if card.name != sheet.name else ""
                written = (*sheet.backstory.values(), *sheet.gear) if character.is_played_by(seat) else ()
                yield Findable("person", card.id, sheet.name, joined(" · ", (mask, card.occupation, *written)))
