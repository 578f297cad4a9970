"""A character part-way through being read. Every format fills one in, so all of them end up alike."""

import re
from typing import TypeVar

from lanthorn.dice import parse_formula
from lanthorn.importers import details, sixth_edition
from lanthorn.importers.attacks import ImportedAttack, armed, damage_and_effect, damage_formula
from lanthorn.importers.imported import UNNAMED, ImportedCharacter
from lanthorn.importers.limits import bounded, brief, is_formula, is_no_formula, one_line
from lanthorn.importers.numbers import is_nothing, whole_number
from lanthorn.language import _, joined, term
from lanthorn.refusal import excerpt
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.names import AGE, HACK_ABILITIES, folded, is_idea_or_know, is_statistic, standard_name
from lanthorn.rules.sheet import MAX_NAME, MAX_SKILLS, MAX_WEAPONS, Sheet
from lanthorn.rules.skills import FAMILIES
from lanthorn.rules.traits import with_trait

T = TypeVar("T")

_DETAIL = re.compile(rf"(?P<label>{details.LABEL}) ?[:：] ?(?P<value>.{{1,80}})", re.IGNORECASE)
_NEXT_DETAIL = re.compile(rf"[\s,、|](?={details.LABEL} ?[:：])", re.IGNORECASE)
_SLOTS = (*FAMILIES, "Fighting", "Firearms")


class SheetDraft:
    def __init__(self, name: str = "") -> None:
        self.sheet = Sheet(name)
        """What is not a number. Numbers go through `state`."""
        self.attacks: list[ImportedAttack] = []
        self.unread: list[str] = []
        self.notes: list[str] = []
        self.sixth_edition: bool | None = None
        """What the source's wording suggests, if anything."""
        self.lacks_sanity = False
        self.values: dict[str, int] = {}
        self._idea_and_know: dict[str, int] = {}
        self._stories: dict[str, list[str]] = {}
        self._merged: set[str] = set()
        self._unnamed = 0
        self._spellings: dict[str, str] = {}

    def describe(self, **fields: object) -> None:
        """Set fields of the sheet, leaving out the empty ones."""
        self.sheet = self.sheet.but(**{field: value for field, value in fields.items() if value})

    def tell(self, heading: str, story: str) -> None:
        """Add to the backstory."""
        if story := story.replace("\r\n", "\n").strip():
            self._stories.setdefault(heading, []).append(story)

    def detail(self, kind: str, written: str) -> None:
        """Take a written detail, of one of the kinds in `details`."""
        sheet = details.with_detail(self.sheet, kind, written)
        for heading, story in sheet.backstory.items():
            self.tell(heading, story)
        self.sheet = sheet.but(backstory={})

    def remark(self, text: str) -> str:
        """Keep free text as a note, less any lines that give a detail such as an age. Returns the note."""
        rest = []
        for line in _NEXT_DETAIL.sub("\n", text).splitlines():
            if detail := _DETAIL.fullmatch(line.strip()):
                self.detail(details.kind_of_detail(detail["label"]) or "", detail["value"].rstrip(" ,、|"))
            else:
                rest.append(line)
        self.tell("Notes", note := "\n".join(rest))
        return note

    def age(self, written: str) -> None:
        self.detail("Age", written)

    def state(self, name: str, written: str | int) -> None:
        """Take the value of a characteristic, derived value or skill, under any of its names."""
        name, written = one_line(name), str(written)
        trait = standard_name(name) or name
        if trait == "Damage Bonus":
            self._state_bonus(written)
        elif AGE.fullmatch(name):
            self.age(written)
        elif is_nothing(written) or trait == "Sanity max":  # That one always follows from Cthulhu Mythos.
            return
        elif (value := whole_number(written)) is None or not name:
            self.unread.append(
                _("{name} is given as {text}, which is not a whole number.", name=excerpt(name), text=excerpt(written))
            )
        elif is_idea_or_know(name):
            self._idea_and_know[trait] = value
        else:
            self._keep("Language (Other)" if trait == "Language" else trait, value, folded(name))

    def state_slot(self, parent: str, speciality: str, written: str) -> str:
        """Take a line of a sheet that has room for a specialisation, and give the name that it is kept under.

        With no parent it is a custom skill. With no specialisation it is dropped, unless points were spent on it.
        """
        group = (standard_name(parent) or parent).removesuffix(" (Other)")  # plain: a term
        if not is_nothing(speciality):
            alone = standard_name(speciality)
            # Some sheets file Throw and Dodge under Fighting, and others have a parent that we do not know.
            stands_alone = alone in ("Throw", "Dodge", group) or (alone and not standard_name(parent))
            name = speciality if stands_alone or not group else f"{group} ({speciality})"
        elif group not in _SLOTS and standard_name(group):
            name = group
        elif (whole_number(written) or 0) > FAMILIES.get(group, 1):
            self._unnamed += 1
            name = (  # plain: the name of a skill
                group
                if group in FAMILIES and group not in self.values
                else f"{group or 'Skill'} (unnamed {self._unnamed})"
            )
        else:
            return group
        self.state(name, written)
        return standard_name(name) or name

    def state_average(self, name: str, formula: str) -> None:
        """Take the middle of a roll, where a source gives no figure."""
        if not is_formula(formula):
            self.unread.append(
                _(
                    "{name} is given as {text}, which is not a number or a roll.",
                    name=excerpt(name),
                    text=excerpt(formula),
                )
            )
            return
        roll = parse_formula(formula)
        average = (roll.minimum + roll.maximum) // 2
        self.state(name, average)
        if roll.minimum != roll.maximum:
            self.notes.append(
                _(
                    "{name} is given only as {formula}, so it takes the average, {average}.",
                    name=excerpt(name),
                    formula=roll.text,
                    average=average,
                )
            )

    def skip(self, text: str) -> None:
        self.unread.append(_("{text} was not understood.", text=excerpt(" ".join(text.split()), 80)))

    def finish(self, *, unhurt: bool = False) -> ImportedCharacter:
        """The character, converted and with what is missing derived. An `unhurt` one's points are its maxima."""
        self.describe(backstory={heading: "\n".join(stories) for heading, stories in self._stories.items()})
        sheet = self._armed(self._numbered())
        if sheet.layout == "seventh" and sixth_edition.is_sixth(sheet, self.sixth_edition):
            old = {trait: value // 5 for trait, value in self._by_idea_and_know(sheet).items() if value % 5 == 0}
            sheet = sixth_edition.converted(sheet.but(characteristics=sheet.characteristics | old))
            self.notes.insert(0, sixth_edition.CONVERTED)
        if sheet.layout == "seventh":
            sheet = sheet.but(characteristics=sheet.characteristics | self._by_idea_and_know(sheet))
        in_order = (name for name in layout_of(sheet).characteristics if name in sheet.characteristics)
        sheet, losses = bounded(sheet.but(characteristics={name: sheet.characteristics[name] for name in in_order}))
        sheet = layout_of(sheet).filled(_without_the_derivable(sheet, unhurt))
        sheet = sheet.but(name=sheet.name or UNNAMED, san=None if self.lacks_sanity else sheet.san)
        return ImportedCharacter(sheet, brief((*self.unread, *losses)), brief((*self.notes, *_unknown_skills(sheet))))

    def _keep(self, trait: str, value: int, written: str) -> None:
        trait = self._spellings.setdefault(folded(trait), trait)
        kept = self.values.setdefault(trait, value)
        if trait in sixth_edition.MERGING and written not in self._merged:
            self._merged.add(written)
            self.values[trait] = max(kept, value)
            if kept != value:
                self.notes.append(_("{skill} is given more than once, and the highest is kept.", skill=term(trait)))
        elif kept != value:
            self.unread.append(
                _(
                    "“{name}” is given as {first} and again as {second}. The first is kept.",
                    name=term(trait[:MAX_NAME]),
                    first=kept,
                    second=value,
                )
            )

    def _state_bonus(self, written: str) -> None:
        bonus = damage_formula(written).rstrip(".").replace("−", "-").removeprefix("±")
        if bonus and self.sheet.damage_bonus is None:
            none = is_nothing(bonus) or whole_number(bonus) == 0
            self.describe(damage_bonus="0" if none else bonus if bonus[0] in "+-" else f"+{bonus}")

    def _numbered(self) -> Sheet:
        sheet = self.sheet
        if any(ability in self.values for ability in HACK_ABILITIES):
            sheet = sheet.but(layout="hack")
        layout = layout_of(sheet)
        skills = {}
        for trait, value in self.values.items():
            if is_statistic(trait):
                ability = layout.stand_ins.get(trait, trait)
                sheet = with_trait(sheet, ability, self.values.get(ability, value))
            else:
                skills[trait] = value
        return sheet.but(skills=skills)

    def _armed(self, sheet: Sheet) -> Sheet:
        for attack in self.attacks:
            weapon, written = excerpt(attack.name), excerpt(attack.damage)
            damage, effect = damage_and_effect(attack)
            if len(sheet.weapons) >= MAX_WEAPONS or len(sheet.skills) >= MAX_SKILLS:
                self.unread.append(_("There is no room on the sheet for the weapon {weapon}.", weapon=weapon))
            elif not damage:
                self.unread.append(is_no_formula(attack.name, attack.damage))
            else:
                sheet = armed(sheet, attack.but(name=one_line(attack.name) or "Weapon", skill=one_line(attack.skill)))
                if effect:
                    self.unread.append(
                        _(
                            "The weapon {weapon} does {damage}, of which only {formula} is rolled.",
                            weapon=weapon,
                            damage=written,
                            formula=damage,
                        )
                    )
                if not sheet.skills[sheet.weapons[-1].skill]:
                    self.unread.append(
                        _("The weapon {weapon} has no chance to hit. Set its skill on the sheet.", weapon=weapon)
                    )
        return sheet

    def _by_idea_and_know(self, sheet: Sheet) -> dict[str, int]:
        return {trait: value for trait, value in self._idea_and_know.items() if trait not in sheet.characteristics}


def _unknown_skills(sheet: Sheet) -> list[str]:
    """Said aloud, since a name that the rules lack is where a misreading shows."""
    attacks = {weapon.skill for weapon in sheet.weapons}
    unknown = [excerpt(skill) for skill in sheet.skills if skill not in attacks and not standard_name(skill)]
    return (
        [_("Not in the rules, and kept as written: {skills}.", skills=joined(", ", brief(unknown)))] if unknown else []
    )


def _without_the_derivable(sheet: Sheet, unhurt: bool) -> Sheet:
    """Keep a stated value only where it differs from the derived one, so that the rest follow later changes."""
    layout = layout_of(sheet)
    bare = sheet.but(max_hp=None, max_mp=None, damage_bonus=None, build=None, move=None)

    def most(stated: int | None, current: int | None, derived: int | None) -> int | None:
        implied = current if current is not None and (unhurt or current > (derived or 0)) else None
        return unless(stated or implied, derived)

    def unless(stated: T | None, derived: T | None) -> T | None:
        return None if stated == derived else stated

    return sheet.but(
        max_hp=most(sheet.max_hp, sheet.hp, layout.max_hp(bare)),
        max_mp=most(sheet.max_mp, sheet.mp, layout.max_mp(bare)),
        damage_bonus=unless(sheet.damage_bonus, layout.damage_bonus(bare)),
        build=unless(sheet.build, layout.build(bare)),
        move=unless(sheet.move, layout.move(bare)),
    )
