"""A character part-way through being read. Every format fills one in, so all of them end up alike."""

import re

from lanthorn.dice import parse_formula
from lanthorn.importers import details, sixth_edition
from lanthorn.importers.arming import with_attacks
from lanthorn.importers.attacks import ImportedAttack, damage_formula
from lanthorn.importers.derived import without_the_derivable
from lanthorn.importers.imported import UNNAMED, ImportedCharacter
from lanthorn.importers.limits import (
    bounded,
    brief,
    is_formula,
    one_line,
)
from lanthorn.importers.numbers import is_nothing, whole_number
from lanthorn.importers.play_draft import PlayDraft
from lanthorn.importers.pulp import with_pulp_traits
from lanthorn.language import _, joined, term
from lanthorn.refusal import excerpt
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.names import AGE, HACK_ABILITIES, folded, is_idea_or_know, is_statistic, standard_name
from lanthorn.rules.sheet import MAX_NAME, Sheet
from lanthorn.rules.skills import FAMILIES, OWN_LANGUAGE, UNSPECIALISED
from lanthorn.rules.traits import with_trait

_DETAIL = re.compile(rf"(?P<label>{details.LABEL}) ?[:：] ?(?P<value>.{{1,80}})", re.IGNORECASE)
_NEXT_DETAIL = re.compile(rf"[\s,、|](?={details.LABEL} ?[:：])", re.IGNORECASE)


class SheetDraft:
    def __init__(self, name: str = "") -> None:
        self.sheet = Sheet(name)
        """What is not a number. Numbers go through `state`."""
        self.attacks: list[ImportedAttack] = []
        self.gear: list[str] = []
        self.play = PlayDraft()
        self.unread: list[str] = []
        self.notes: list[str] = []
        self.sixth_edition: bool | None = None
        """What the source's wording suggests, if anything."""
        self.lacks_sanity = False
        self.values: dict[str, int] = {}
        self._idea_and_know: dict[str, int] = {}
        self._stories: dict[str, dict[str, None]] = {}
        self._merged: set[str] = set()
        self._unnamed = 0
        self._spellings: dict[str, str] = {}

    def describe(self, **fields: object) -> None:
        """Set fields of the sheet, leaving out the empty ones."""
        self.sheet = self.sheet.but(**{field: value for field, value in fields.items() if value})

    def tell(self, heading: str, story: str) -> None:
        """Add to the backstory."""
        if story := story.replace("\r\n", "\n").strip():
            self._stories.setdefault(heading, {})[story] = None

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
            if trait == OWN_LANGUAGE:
                self.tell(details.NATIVE_LANGUAGE, details.native_language(name))
            self._keep("Language (Other)" if trait == "Language" else trait, value, folded(name))

    def began_with(self, trait: str, written: str) -> None:
        """Take the starting Sanity or Luck, which a sheet has no box for. It is listed unless it says nothing new."""
        known = (self.values.get(trait), self.values.get("POW") if trait == "Sanity" else None)
        if not is_nothing(written) and (whole_number(written) or -1) not in known:
            self.unread.append(_("{trait} began at {text}.", trait=term(trait), text=excerpt(written)))

    def state_slot(self, parent: str, speciality: str, written: str) -> str:
        """Take a line of a sheet that has room for a specialisation, and give the name that it is kept under.

        With no parent it is a custom skill. With no specialisation it is dropped, unless points were spent on it.
        """
        group = (standard_name(parent) or parent).removesuffix(" (Other)")  # plain: a term
        if not is_nothing(speciality):
            alone = standard_name(speciality)
            # Some sheets file Throw and Dodge under Fighting, and others have a parent that we do not know.
            stands_alone = alone in ("Throw", "Dodge", group) or (alone and not standard_name(parent))
            stands_alone = stands_alone and (group != OWN_LANGUAGE or alone == group)
            name = speciality if stands_alone or not group else f"{group} ({speciality})"
        elif group not in UNSPECIALISED and standard_name(group):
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

    def state_at_base(self, parent: str, speciality: str) -> str:
        """As `state_slot`, for a line that has been named and given no value."""
        if parent == OWN_LANGUAGE:
            self.tell(details.NATIVE_LANGUAGE, speciality)
            return parent
        name = f"{parent} ({speciality})" if parent else speciality
        base = layout_of(self.sheet).base(self.sheet, standard_name(name) or name)
        return self.state_slot(parent, speciality, str(base or 0))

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
        self.describe(
            backstory={heading: "\n".join(stories) for heading, stories in self._stories.items()},
            gear=tuple(filter(None, map(one_line, self.gear))),
        )
        sheet, guns, remarks = with_attacks(self._numbered(), self.attacks)
        self.unread += remarks
        if sheet.layout == "seventh" and sixth_edition.is_sixth(sheet, self.sixth_edition):
            old = {trait: value // 5 for trait, value in self._by_idea_and_know(sheet).items() if value % 5 == 0}
            sheet = sixth_edition.converted(sheet.but(characteristics=sheet.characteristics | old))
            self.notes.insert(0, sixth_edition.CONVERTED)
        if sheet.layout == "seventh":
            sheet = sheet.but(characteristics=sheet.characteristics | self._by_idea_and_know(sheet))
        in_order = (name for name in layout_of(sheet).characteristics if name in sheet.characteristics)
        sheet, losses = bounded(sheet.but(characteristics={name: sheet.characteristics[name] for name in in_order}))
        sheet = with_pulp_traits(layout_of(sheet).filled(without_the_derivable(sheet, unhurt)))
        sheet = sheet.but(name=sheet.name or UNNAMED, san=None if self.lacks_sanity else sheet.san)
        margins = self.play.finish(sheet).but(guns=guns)
        self._report_idea_and_know()
        notes = brief((*self.notes, *_unknown_skills(sheet)))
        return ImportedCharacter(sheet, brief((*self.unread, *self.play.unread, *losses)), notes, margins)

    def _report_idea_and_know(self) -> None:
        for trait, roll in self._idea_and_know.items():
            stated = self.values.get(trait)
            if stated is not None and roll not in (stated, 5 * stated, min(5 * stated, 99)):
                self.unread.append(_repeated(trait, stated, roll))

    def _keep(self, trait: str, value: int, written: str) -> None:
        trait = self._spellings.setdefault(folded(trait), trait)
        kept = self.values.setdefault(trait, value)
        if trait in sixth_edition.MERGING and written not in self._merged:
            self._merged.add(written)
            self.values[trait] = max(kept, value)
            if kept != value:
                self.notes.append(
                    _(
                        "{skill} is given as {first} and as {second}, and the highest is kept.",
                        skill=term(trait),
                        first=kept,
                        second=value,
                    )
                )
        elif kept != value:
            self.unread.append(_repeated(trait, kept, value))

    def _state_bonus(self, written: str) -> None:
        bonus = damage_formula(one_line(written)).rstrip(".").replace("−", "-").removeprefix("±")
        if not bonus:
            return
        bonus = "0" if is_nothing(bonus) or whole_number(bonus) == 0 else bonus if bonus[0] in "+-" else f"+{bonus}"
        if self.sheet.damage_bonus is None:
            self.describe(damage_bonus=bonus)
        elif self.sheet.damage_bonus != bonus:
            self.unread.append(_repeated("Damage Bonus", self.sheet.damage_bonus[:MAX_NAME], bonus[:MAX_NAME]))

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

    def _by_idea_and_know(self, sheet: Sheet) -> dict[str, int]:
        return {trait: value for trait, value in self._idea_and_know.items() if trait not in sheet.characteristics}


def _repeated(trait: str, first: int | str, second: int | str) -> str:
    return _(
        "“{name}” is given as {first} and again as {second}. The first is kept.",
        name=term(trait[:MAX_NAME]),
        first=first,
        second=second,
    )


def _unknown_skills(sheet: Sheet) -> list[str]:
    """Said aloud, since a name that the rules lack is where a misreading shows."""
    attacks = {weapon.skill for weapon in sheet.weapons}
    unknown = [excerpt(skill) for skill in sheet.skills if skill not in attacks and not standard_name(skill)]
    return (
        [_("Not in the rules, and kept as written: {skills}.", skills=joined(", ", brief(unknown)))] if unknown else []
    )
