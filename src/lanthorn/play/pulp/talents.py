"""Archetypes and talents on a sheet, and the dice that talents give."""

from collections.abc import Iterable, Iterator

from lanthorn.language import _, joined, listed, term
from lanthorn.play.characters.corrections import ValueEdit, ValuesSet
from lanthorn.play.checks import CheckResult, CheckSpec, FollowsRolls
from lanthorn.play.clock import FollowsTime, TimeSpan
from lanthorn.play.magic.casting import FirstCastingStakes
from lanthorn.play.pulp.insane_talents import (
    GrantInsaneTalent,
    InsaneTalentUsed,
    TalentGained,
    UseInsaneTalent,
    insane_actions,
    no_such_talent,
)
from lanthorn.play.pulp.opponents import RANKS
from lanthorn.play.pulp.psychic import psychic_actions, psychic_lines
from lanthorn.play.pulp.spending import with_traits
from lanthorn.play.pulp.spends import spend_actions
from lanthorn.play.sanity.state import sanity_audience
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.corrections import within_limits
from lanthorn.rules.pulp.archetypes import ARCHETYPE_POINTS, ARCHETYPES
from lanthorn.rules.pulp.creation import SKILLS_FOR, skill_for, too_many_talents
from lanthorn.rules.pulp.talents import INSANE_TALENTS, TALENT_GROUPS, TALENTS, Talent, opened_skills
from lanthorn.rules.pulp.traits import TALENTS_AT
from lanthorn.table import (
    Action,
    Character,
    Choice,
    ChoiceField,
    Command,
    Feature,
    Panel,
    ReferenceTopic,
    Seat,
    Table,
    Transaction,
)
from lanthorn.table.inputs import Id, Name

_ARCANE, _SHARP, _FAST_LOAD = "Arcane Insight", "Sharp Witted", "Fast Load"  # plain: terms


def in_words(talent: Talent) -> str:
    if not (talent.dice or talent.text):
        return _("A bonus die on any skill.")
    dice = _("A bonus die on {skills}.", skills=listed(map(term, talent.dice))) if talent.dice else ""
    return joined(" ", (dice, talent.text))


class GainTalent(Command, tag="gain-talent"):
    talent: Name
    """Or a group, to roll 1D10 in."""
    character: Id = ""
    skill: Name = ""
    """For a talent that goes with one."""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character, allowed = tx.played_by(tx.seat, self.character), TALENTS_AT[tx.settings.pulp_level]
        sheet, traits = character.sheet, character.sheet.pulp
        if self.talent not in (*TALENTS, *TALENT_GROUPS):
            raise no_such_talent(self.talent)
        if character.is_investigator and len(traits.talents) >= allowed:
            tx.forbid(too_many_talents(allowed))
        rolled = tx.roll("1D10") if self.talent in TALENT_GROUPS else None
        talent = TALENT_GROUPS[self.talent][rolled.total - 1].name if rolled else self.talent
        if talent in traits.talents:
            raise Refusal(_("{name} has {talent} already.", name=character.name, talent=term(talent)), "conflict")
        skill = skill_for(talent, self.skill)
        traits = traits.but(
            talents=(*traits.talents, talent), fast_load=skill if talent == _FAST_LOAD else traits.fast_load
        )
        opened = {name: max(value, sheet.skills.get(name, 0)) for name, value in opened_skills(talent, skill).items()}
        tx.write(character, within_limits(sheet.but(pulp=traits, skills=sheet.skills | opened)))
        tx.tell(TalentGained(character.name, talent, rolled), character.readers)


class DropTalent(Command, tag="drop-talent"):
    talent: Name
    character: Id = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        traits = character.sheet.pulp
        if self.talent not in (*traits.talents, *traits.insane_talents):
            raise no_such_talent(self.talent)
        lists = {"talents": traits.talents, "insane_talents": traits.insane_talents, "primed": traits.primed}
        kept = {field: tuple(each for each in names if each != self.talent) for field, names in lists.items()}
        with_traits(tx, character, traits.but(**kept))
        tx.tell(ValuesSet(tx.seat.name, character.name, (ValueEdit(self.talent, None, None),)), character.readers)


class ChooseArchetype(Command, tag="choose-archetype"):
    """For somebody who was converted, or typed in. It changes no number."""

    archetype: Name
    character: Id = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        if self.archetype not in ARCHETYPES:
            raise Refusal(_("There is no archetype called {name}.", name=excerpt(self.archetype)), "not-found")
        with_traits(tx, character, character.sheet.pulp.but(archetype=self.archetype))
        if (required := ARCHETYPES[self.archetype].talent) and required not in character.sheet.pulp.talents:
            GainTalent(required, character.id).decide(tx)
        tx.fallback_label = _("{name}’s archetype", name=character.name)


def _archetype_form(character: Character) -> Action:
    choices = tuple(Choice(name, term(name)) for name in ARCHETYPES)
    hint = _("No number changes. Add its {points} skill points by editing the sheet.", points=ARCHETYPE_POINTS)
    command = ChooseArchetype(character.sheet.pulp.archetype or next(iter(ARCHETYPES)), character.id)
    return Action(
        _("Choose an archetype"), command, (ChoiceField("archetype", term("Archetype"), choices),), "Growth", hint
    )


def _talent_form(character: Character) -> Action:
    rolls = (Choice(group, _("Roll 1D10: {group}", group=term(group))) for group in TALENT_GROUPS)
    others = (Choice(name, term(name)) for name in sorted(TALENTS) if name not in character.sheet.pulp.talents)
    skills = (Choice(skill, term(skill)) for skills in SKILLS_FOR.values() for skill in skills)
    hint = _("For {talents}.", talents=listed(map(term, SKILLS_FOR), "or"))
    fields = (
        ChoiceField("talent", term("Talent"), (*rolls, *others)),
        ChoiceField("skill", _("Skill"), (Choice("", _("None")), *skills), hint=hint),
    )
    return Action(_("Add a talent"), GainTalent(next(iter(TALENT_GROUPS)), character.id), fields, "Growth", rolls=True)


def _lines(character: Character) -> Iterator[str]:
    traits = character.sheet.pulp
    for talent in (*map(TALENTS.__getitem__, traits.talents), *map(INSANE_TALENTS.__getitem__, traits.insane_talents)):
        skill = term(skill_for(_FAST_LOAD, traits.fast_load)) if talent.name == _FAST_LOAD else ""
        risk = _("Call on it first. A failure brings a mishap.") if talent.name in INSANE_TALENTS else ""
        state = _("Ready for the next roll.") if talent.name in traits.primed else risk
        yield joined(": ", (term(talent.name), joined(" ", (in_words(talent), skill, state))))
    yield from psychic_lines(character.sheet)


def _helping(character: Character, check: CheckSpec) -> list[str]:
    talents = character.layout.bonus_dice(character.sheet, check.trait)
    if isinstance(check.stakes, FirstCastingStakes) and _ARCANE in character.sheet.pulp.talents:
        return [*talents, _ARCANE]
    return [each for each in talents if not (check.idea and each == _SHARP)]


class Talents(Feature, FollowsRolls, FollowsTime):
    accepts = (GainTalent, DropTalent, ChooseArchetype, GrantInsaneTalent, UseInsaneTalent)

    def before_roll(self, table: Table, check: CheckSpec) -> CheckSpec:
        character = table.get(Character, check.character)
        if character is None or not (talents := _helping(character, check)):
            return check
        notes = () if check.secrecy == "masked" else map(term, talents)
        return check.but(bonus=check.bonus + len(talents), notes=(*check.notes, *notes))

    def after_roll(self, tx: Transaction, result: CheckResult) -> None:
        character = tx.get(Character, result.check.character)
        if character is None or not (traits := character.sheet.pulp).primed:
            return
        used = [each for each in _helping(character, result.check) if each in traits.primed]
        with_traits(tx, character, traits.but(primed=tuple(each for each in traits.primed if each not in used)))
        for talent in used:
            if talent in INSANE_TALENTS and not result.passed:
                tx.tell(
                    InsaneTalentUsed(character.name, talent, True), sanity_audience(character, result.check.secrecy)
                )

    def time_passes(self, tx: Transaction, span: TimeSpan) -> None:
        for character in tx.all(Character):
            with_traits(tx, character, character.sheet.pulp.but(primed=()))

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        traits = character.sheet.pulp
        if traits.rank == "hero":
            yield _archetype_form(character)
        if traits.spends_luck:
            yield _talent_form(character)
        if owned := (*traits.talents, *traits.insane_talents):
            field = ChoiceField("talent", term("Talent"), tuple(Choice(each, term(each)) for each in owned))
            yield Action(_("Remove a talent"), DropTalent(owned[0], character.id), (field,), "Growth")
        yield from psychic_actions(character)

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        traits, lines = character.sheet.pulp, tuple(_lines(character))
        if traits.rank == "ordinary" and not lines:
            return
        actions = [*spend_actions(table, character), *insane_actions(character, seat)]
        if character.is_investigator and not traits.archetype:
            actions.append(_archetype_form(character))
        if character.is_investigator and len(traits.talents) < TALENTS_AT[table.settings.pulp_level]:
            actions.append(_talent_form(character))
        rank, hint = RANKS[traits.rank]
        lines = lines if traits.rank == "hero" else (hint, *lines)
        summary = rank if traits.rank in ("mook", "villain") else None
        yield Panel(term(traits.archetype) or rank, lines, actions=tuple(actions), summary=summary, id="talents")

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        for group, talents in TALENT_GROUPS.items():
            text = joined(" ", (joined(": ", (term(each.name), in_words(each))) for each in talents))
            yield ReferenceTopic(_("Talents: {group}", group=term(group)), text)
