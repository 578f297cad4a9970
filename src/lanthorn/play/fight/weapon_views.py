"""A character's weapons as the page shows them, each with the form of an attack."""

from collections.abc import Iterator

from lanthorn.language import _, joined, term
from lanthorn.narration import DIFFICULTY_NAMES
from lanthorn.play.acting import can_act
from lanthorn.play.checks.fields import BONUS
from lanthorn.play.fight.attacks import MAX_BULLETS, Attack
from lanthorn.play.fight.guns import Reload, Unjam, gun_of, loaded
from lanthorn.play.fight.pending import VariesAttacks
from lanthorn.play.fight.questions import GOAL
from lanthorn.play.fight.state import guns_of
from lanthorn.play.fight.weapon_editing import ways_to_change
from lanthorn.play.secrecy import secrecy_field
from lanthorn.rules.fight.combat import Combat
from lanthorn.rules.fight.modifiers import point_blank, reaches
from lanthorn.rules.fight.weapons import (
    UNARMED,
    arms,
    by_range,
    feed_of,
    fires_shot,
    is_lethal,
    kind_of,
    magazine,
    skill_value,
)
from lanthorn.rules.seventh.automatic import SMALLEST_VOLLEY, volley_size
from lanthorn.rules.sheet import Sheet, Weapon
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
)
from lanthorn.value import Value

_TARGET = CharacterField("target", _("Target", context="of an attack"), "anyone")
_RULINGS = (BONUS.but(label=_("Further dice"), rare=True), secrecy_field("public", "blind"))
_FEED = ChoiceField(
    "feed",
    _("With", context="reloading"),
    (Choice("loose", _("Loose rounds")), Choice("magazine", _("A magazine")), Choice("belt", _("A belt"))),
)


class WeaponView(Value, omit_defaults=True):
    name: str
    value: int
    detail: str
    attack: Action
    best: bool = False
    rounds: tuple[int, int] | None = None
    """Left, and at most."""
    jammed: bool = False
    upkeep: Action | None = None
    """Reloading it or clearing its jam, when that is wanted."""
    changes: tuple[Action, ...] = ()


class WeaponsView(Value):
    arms: list[WeaponView]
    usable: bool
    """Not by a player whose character cannot act. The Keeper may overrule that."""


def show_weapons(table: Table, character: Character, seat: Seat) -> WeaponsView | None:
    if not character.is_played_by(seat):
        return None
    sheet = character.sheet
    best = guns_of(table, character).best_weapon(sheet)
    views = [_show_arm(table, character, weapon).but(best=weapon == best) for weapon in arms(sheet)]
    manoeuvre = Action(
        _("Manoeuvre"),
        Attack("", character=character.id, goal="disarm"),
        (_TARGET, GOAL, *_RULINGS),
        "Fight",
        rolls=True,
    )
    views.append(WeaponView(_("Manoeuvre"), skill_value(sheet, UNARMED.skill), _("No damage"), manoeuvre))
    return WeaponsView(views, seat.is_keeper or can_act(table, character, seat))


def _show_arm(table: Table, character: Character, weapon: Weapon) -> WeaponView:
    counts = table.rules.part(Combat).counts_bullets
    left, most, jammed = (
        loaded(table, character, weapon),
        magazine(weapon),
        gun_of(table, character, weapon.name).jammed,
    )
    command = Attack("", weapon.name, character.id, lethal=None if counts else is_lethal(weapon))
    more = (field for each in table.rules.each(VariesAttacks) for field in each.fields(character, weapon))
    fields = (_TARGET, *_options(character.sheet, weapon, counts), *more, *_RULINGS)
    hint = _("It is empty: loading one round and firing it takes a penalty die.") if left == 0 else ""
    upkeep = None
    if jammed:
        upkeep = Action(_("Clear the jam"), Unjam(weapon.name, character.id), group="Fight", rolls=True)
    elif left != most:
        reload = Reload(weapon.name, character.id, feed_of(weapon))
        upkeep = Action(
            _("Reload", context="a gun"), reload, () if weapon.name.endswith("revolver") else (_FEED,), "Fight"
        )
    return WeaponView(
        term(weapon.name),
        skill_value(character.sheet, weapon.skill),
        weapon.damage if counts else _("A wound") if is_lethal(weapon) else _("A bruise"),
        Action(_("Attack", context="verb"), command, fields, "Fight", hint, rolls=True),
        rounds=None if left is None or most is None else (left, most),
        jammed=jammed,
        upkeep=upkeep,
        changes=tuple(ways_to_change(table, character, weapon)),
    )


def _options(sheet: Sheet, weapon: Weapon, counts_bullets: bool) -> Iterator[Field]:
    kind = kind_of(weapon)
    if kind != "melee":
        yield ChoiceField(
            "yards",
            _("Range", context="of a shot"),
            (Choice(None, _("As they stand")), Choice(point_blank(sheet), _("Point blank")), *_ranges(sheet, weapon)),
        )
        yield FlagField("cover", _("The target has cover"), rare=counts_bullets)
    if not counts_bullets:
        yield FlagField("lethal", _("Lethal: a wound, not a bruise"))
        return
    if kind != "firearm":
        return
    if weapon.shots > 1:
        yield ChoiceField(
            "shots", _("Shots"), tuple(Choice(each, str(each)) for each in range(1, min(weapon.shots, 8) + 1))
        )
    if weapon.shots > 1 or weapon.automatic:
        yield CharacterField("others", _("Further targets"), "anyone", many=True, rare=True)
    if weapon.automatic:
        largest = volley_size(skill_value(sheet, weapon.skill))
        hint = _("At each target, in volleys of {bullets}. Empty for a single shot.", bullets=largest)
        yield NumberField("bullets", _("Bullets of automatic fire"), 1, MAX_BULLETS, optional=True, hint=hint)
        yield NumberField("volley", _("A smaller volley"), SMALLEST_VOLLEY, largest, optional=True, rare=True)
        yield NumberField("gap", _("Yards between targets"), rare=True, hint=_("Each wastes a bullet."))
        yield FlagField("fumble_stops", _("A fumble stops the fire"), rare=True)


def _ranges(sheet: Sheet, weapon: Weapon) -> Iterator[Choice]:
    damages = by_range(weapon.damage)
    for place, (yards, difficulty) in enumerate(reaches(sheet, weapon)):
        harder = DIFFICULTY_NAMES[difficulty] if place else ""
        price = damages[min(place, len(damages) - 1)] if fires_shot(weapon) else harder
        if yards > point_blank(sheet):
            yield Choice(yards, joined(", ", (_("{yards} yd", yards=yards), price)))
