"""How the choices in an attack are put to people."""

from collections.abc import Iterator
from typing import get_args

from lanthorn.narration import extra_dice
from lanthorn.play.fight.pending import parties
from lanthorn.play.fight.telling import called
from lanthorn.play.prompts import Answer, Option, Question
from lanthorn.play.steps import TableCast
from lanthorn.refusal import Refusal
from lanthorn.rules.fight.attack import Goal, PendingAttack
from lanthorn.rules.fight.melee import ChooseResponse, Reaction
from lanthorn.rules.fight.shooting import ChooseToDive
from lanthorn.rules.fight.weapons import best_melee_weapon, kind_of, melee_weapons, skill_value
from lanthorn.rules.hack.defence import open_defences
from lanthorn.rules.sheet import Sheet
from lanthorn.table import Choice, Pick, Table

GOALS: tuple[Goal, ...] = get_args(Goal)
GOAL = Pick("goal", "To", tuple(Choice(goal, goal.capitalize()) for goal in GOALS))


def how_to_respond(table: Table, attack: PendingAttack) -> Question:
    (attacker, target), cast = parties(table, attack), TableCast(table)
    terms, responses = attack.terms(cast), ChooseResponse(attack).responses(cast)
    means = (f"to {attack.goal}" if attack.goal else attack.weapon.name) if attacker.is_seen else ""
    detail = " · ".join(filter(None, (means, extra_dice(terms.bonus), *terms.reasons)))
    if responses == ["none"]:
        return Question(_headline(table, attack), (Option("none", "Cannot respond"),), detail)
    options = [Option("dodge", "Dodge", f"Dodge {skill_value(target.sheet, 'Dodge')}. A tie is yours.", rolls=True)]
    if "fight back" in responses:
        options += _ways_to_fight_back(target.sheet)
    if "manoeuvre" in responses:
        fields = (GOAL.but(name="text"),)
        options.append(Option("manoeuvre", "Counter with a manoeuvre", "", fields, rolls=True, rare=True))
    options.append(Option("none", "No response", "It misses only on a fumble.", rare=True))
    return Question(_headline(table, attack), tuple(options), detail)


def _ways_to_fight_back(sheet: Sheet) -> Iterator[Option]:
    weapons, best = melee_weapons(sheet), best_melee_weapon(sheet)
    for weapon in sorted(weapons, key=lambda each: each != best):
        label = "Fight back" if weapon == best else f"Fight back: {weapon.name}"
        hint = f"{weapon.name} {skill_value(sheet, weapon.skill)}. A tie is theirs."
        yield Option(f"weapon {weapons.index(weapon)}", label, hint, rolls=True, rare=weapon != best)


def reaction_in(answer: Answer, sheet: Sheet) -> Reaction:
    if answer.option == "manoeuvre":
        goal = next((each for each in GOALS if each == answer.text), None)
        if goal is None:
            raise Refusal("Choose what the manoeuvre is to do.", "bad-input")
        return Reaction("manoeuvre", goal=goal)
    if answer.option.startswith("weapon"):
        return Reaction("fight back", melee_weapons(sheet)[int(answer.option.split()[1])])
    return Reaction("dodge" if answer.option == "dodge" else "none")


def whether_to_dive(table: Table, attack: PendingAttack) -> Question:
    attacker, target = parties(table, attack)
    price = f"Dodge {skill_value(target.sheet, 'Dodge')} gives them a penalty die. It costs your next turn."
    dive, stay = Option("dive", "Dive for cover", price, rolls=True), Option("stay", "Stay put")
    options = (dive, stay) if ChooseToDive(attack).may_dive(TableCast(table)) else (stay,)
    return Question(_headline(table, attack), options, attack.weapon.name if attacker.is_seen else "")


def how_to_defend(table: Table, attack: PendingAttack) -> Question:
    skills = sorted(open_defences(TableCast(table), attack).items(), key=lambda each: -each[1])
    options = [Option(skill, skill, f"Needs {value} or less.", rolls=True) for skill, value in skills]
    options.append(Option("none", "No defence", rare=bool(skills)))
    risk = f"to {attack.goal}" if attack.goal else f"{'a wound' if attack.lethal else 'a bruise'} if you fail"
    means = attack.weapon.name if parties(table, attack)[0].is_seen else ""
    return Question(_headline(table, attack), tuple(options), " · ".join(filter(None, (means, risk))))


def for_damage(table: Table, attack: PendingAttack) -> Question:
    weapon, victim = attack.weapon, called(parties(table, attack)[1])
    return Question(
        f"Roll damage to {victim}", (Option("roll", "Roll damage", rolls=True),), f"{weapon.name} · {weapon.damage}"
    )


def _headline(table: Table, attack: PendingAttack) -> str:
    attacker, target = parties(table, attack)
    verb = {"melee": "attacks", "thrown": "throws at", "firearm": "shoots at"}[kind_of(attack.weapon)]
    return f"{called(attacker)} {verb} {target.name}"
