"""How the choices in an attack are put to people."""

from collections.abc import Iterator

from lanthorn.language import _, joined, term
from lanthorn.narration import extra_dice
from lanthorn.play.fight.events import GOALS, PURPOSES, called
from lanthorn.play.fight.pending import parties
from lanthorn.play.fight.reasons import reasons_in_words
from lanthorn.play.prompts import Answer, Option, Question
from lanthorn.play.steps import TableCast
from lanthorn.refusal import Refusal
from lanthorn.rules.fight.attack import PendingAttack
from lanthorn.rules.fight.melee import ChooseResponse, Reaction
from lanthorn.rules.fight.shooting import ChooseToDive
from lanthorn.rules.fight.weapons import best_melee_weapon, kind_of, melee_weapons, skill_value
from lanthorn.rules.hack.defence import open_defences
from lanthorn.rules.sheet import Sheet
from lanthorn.table import Choice, ChoiceField, Table

GOAL = ChoiceField(
    "goal", _("To", context="the purpose of a manoeuvre"), tuple(Choice(*each) for each in GOALS.items())
)


def how_to_respond(table: Table, attack: PendingAttack) -> Question:
    (attacker, target), cast = parties(table, attack), TableCast(table)
    terms, responses = attack.terms(cast), ChooseResponse(attack).responses(cast)
    means = (PURPOSES[attack.goal] if attack.goal else term(attack.weapon.name)) if attacker.is_seen else ""
    detail = joined(" · ", (means, extra_dice(terms.bonus), *reasons_in_words(terms.reasons)))
    if responses == ["none"]:
        return Question(_headline(table, attack), (Option("none", _("Cannot respond")),), detail)
    hint = _("Dodge {value}. A tie is yours.", value=skill_value(target.sheet, "Dodge"))
    options = [Option("dodge", _("Dodge", context="verb"), hint, rolls=True)]
    if "fight back" in responses:  # plain: a code
        options += _ways_to_fight_back(target.sheet)
    if "manoeuvre" in responses:
        fields = (GOAL.but(name="text"),)
        options.append(Option("manoeuvre", _("Counter with a manoeuvre"), "", fields, rolls=True, rare=True))
    options.append(Option("none", _("No response"), _("It misses only on a fumble."), rare=True))
    return Question(_headline(table, attack), tuple(options), detail)


def _ways_to_fight_back(sheet: Sheet) -> Iterator[Option]:
    weapons, best = melee_weapons(sheet), best_melee_weapon(sheet)
    for weapon in sorted(weapons, key=lambda each: each != best):
        label = _("Fight back") if weapon == best else _("Fight back: {weapon}", weapon=term(weapon.name))
        hint = _("{weapon} {value}. A tie is theirs.", weapon=term(weapon.name), value=skill_value(sheet, weapon.skill))
        yield Option(f"weapon {weapons.index(weapon)}", label, hint, rolls=True, rare=weapon != best)  # plain: an id


def reaction_in(answer: Answer, sheet: Sheet) -> Reaction:
    if answer.option == "manoeuvre":
        goal = next((each for each in GOALS if each == answer.text), None)
        if goal is None:
            raise Refusal(_("Choose what the manoeuvre is to do."), "bad-input")
        return Reaction("manoeuvre", goal=goal)
    if answer.option.startswith("weapon"):
        return Reaction("fight back", melee_weapons(sheet)[int(answer.option.split()[1])])  # plain: a code
    return Reaction("dodge" if answer.option == "dodge" else "none")


def whether_to_dive(table: Table, attack: PendingAttack) -> Question:
    attacker, target = parties(table, attack)
    dodge = skill_value(target.sheet, "Dodge")
    price = _("Dodge {value} gives them a penalty die. It costs your next turn.", value=dodge)
    if ChooseToDive(attack).is_free(TableCast(table)):
        price = _("Dodge {value} gives them a penalty die.", value=dodge)
    dive, stay = Option("dive", _("Dive for cover"), price, rolls=True), Option("stay", _("Stay put"))
    options = (dive, stay) if ChooseToDive(attack).may_dive(TableCast(table)) else (stay,)
    return Question(_headline(table, attack), options, term(attack.weapon.name) if attacker.is_seen else "")


def how_to_defend(table: Table, attack: PendingAttack) -> Question:
    skills = sorted(open_defences(TableCast(table), attack).items(), key=lambda each: -each[1])
    options = [
        Option(skill, term(skill), _("Needs {value} or less.", value=value), rolls=True) for skill, value in skills
    ]
    options.append(Option("none", _("No defence"), rare=bool(skills)))
    harm = _("a wound if you fail") if attack.lethal else _("a bruise if you fail")
    means = term(attack.weapon.name) if parties(table, attack)[0].is_seen else ""
    detail = joined(" · ", (means, PURPOSES[attack.goal] if attack.goal else harm))
    return Question(_headline(table, attack), tuple(options), detail)


def for_damage(table: Table, attack: PendingAttack) -> Question:
    title = _("Roll damage to {name}", name=called(parties(table, attack)[1]))
    detail = joined(" · ", (term(attack.weapon.name), attack.weapon.damage))
    return Question(title, (Option("roll", _("Roll damage"), rolls=True),), detail)


def _headline(table: Table, attack: PendingAttack) -> str:
    attacker, target = parties(table, attack)
    one, other = called(attacker), target.name
    match kind_of(attack.weapon):
        case "melee":
            return _("{one} attacks {other}", one=one, other=other)
        case "thrown":
            return _("{one} throws at {other}", one=one, other=other)
        case "firearm":
            return _("{one} shoots at {other}", one=one, other=other)
