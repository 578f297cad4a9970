"""Development: a skill that succeeds earns a tick, and each tick is a chance to improve when the story pauses."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta

from lanthorn.language import _, joined, listed, term
from lanthorn.narration import Line
from lanthorn.play.characters.roster import require_in_story
from lanthorn.play.characters.values import SetValues, ValueSetting
from lanthorn.play.checks import CheckResult, FollowsRolls, lapse_offers
from lanthorn.play.checks.fields import WHOM
from lanthorn.play.checks.rollers import chosen
from lanthorn.play.clock import FollowsTime
from lanthorn.play.growth.gains import TraitGain, come_due, raise_trait, tell_gains
from lanthorn.play.growth.luck import MAX_LUCK
from lanthorn.play.growth.marks import MarksSkills, SkillMark, add_marks, can_grow, erase_marks, marks_left_by, marks_of
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.refusal import Refusal
from lanthorn.rules.traits import LUCK, SANITY, find_trait, is_skill, trait_value
from lanthorn.table import (
    Action,
    Character,
    Command,
    Event,
    Feature,
    FlagField,
    ReferenceTopic,
    Seat,
    Table,
    TraitField,
    Transaction,
)
from lanthorn.table.inputs import Amount, Id, Ids, Name

ALWAYS_IMPROVES_OVER = 95
MASTERY = 90


class FollowsDevelopment:
    """A feature for which something changes in each development phase."""

    def develops(self, tx: Transaction, character: Character) -> None:
        """Called once a phase for each investigator who takes part, ticks or no ticks."""
        raise NotImplementedError


def _improve(tx: Transaction, character: Character, traits: Iterable[str]) -> None:
    sheet, gains = character.sheet, []
    for trait in traits:
        before, test = find_trait(sheet, trait)[1], tx.roll("1D100")
        gain = TraitGain(trait, before, before)
        if test.total > min(before, ALWAYS_IMPROVES_OVER):
            gain = raise_trait(tx, character.id, trait, "1D10", None if is_skill(sheet, trait) else MAX_LUCK)
        gains.append(gain.but(test=test))
    tell_gains(tx, character, "development", *gains)
    if sheet.san is not None:
        mastered = [each for each in gains if is_skill(sheet, each.trait) and each.before < MASTERY <= each.after]
        most = character.layout.max_san(sheet)
        tell_gains(tx, character, "mastery", *(raise_trait(tx, character.id, SANITY, "2D6", most) for _ in mastered))


class Develop(Command, tag="develop"):
    """Improvement rolls for one investigator. A named skill needs no tick, since some groups keep theirs on paper."""

    skills: Annotated[tuple[Name, ...], Meta(max_length=10)] = ()
    """Every skill that is ticked or due, if empty."""
    character: Id = ""
    value: Amount | None = None
    """What the skill stands at, for somebody whose sheet is on paper. It is written in first."""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        require_in_story(tx, character)
        waiting = [each for each in tx.all(DevelopmentPrompt) if each.character == character.id]
        ticked = {mark.skill for mark in marks_of(tx, character, tx.seat)}.union(*(due.skills for due in waiting))
        named = [find_trait(character.sheet, name)[0] for name in self.skills]
        traits = dict.fromkeys(named or sorted(skill for skill in ticked if can_grow(character.sheet, skill)))
        if not traits:
            raise Refusal(_("{name} has no ticks. A successful roll earns one.", name=character.name))
        for trait in traits:
            if trait not in (LUCK, "EDU") and not can_grow(character.sheet, trait):
                tx.forbid(_("{skill} does not improve by development.", skill=term(trait)))
        erase_marks(tx, character, traits)
        for due in waiting:
            left = tuple(skill for skill in due.skills if skill not in traits)
            (tx.put if left else tx.remove)(due.but(skills=left))
        if named and self.value not in (None, trait_value(character.sheet, named[0])):
            SetValues((ValueSetting(named[0], str(self.value)),), character.id).decide(tx)
            character = tx.find(Character, character.id)
        _improve(tx, character, traits)


class DevelopmentPrompt(Prompt, tag="development-due"):
    skills: tuple[str, ...]

    outlasts_story = True

    def is_moot(self, table: Table) -> bool:
        return table.find(Character, self.character).is_lost

    def question(self, table: Table) -> Question:
        option = Option(
            "roll", _("Roll to improve"), _("For each in turn: a d100, and a d10 if it improves."), rolls=True
        )
        detail = _("Ticked: {skills}. Roll over a skill to add 1D10.", skills=listed(map(term, self.skills)))
        return Question(_("Development", context="of skills"), (option,), detail)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        character = tx.find(Character, self.character)
        _improve(tx, character, (skill for skill in self.skills if can_grow(character.sheet, skill)))

    def cancel(self, tx: Transaction) -> None:
        add_marks(tx, self.character, [SkillMark(skill) for skill in self.skills])


class DevelopmentBegan(Event, tag="development-began"):
    unticked: tuple[str, ...]

    def words(self) -> Line:
        unticked = _("No ticks for {names}.", names=listed(self.unticked)) if self.unticked else ""
        return Line(joined(" ", (_("Development phase."), unticked)), "heading")


class BeginDevelopment(Command, tag="begin-development"):
    characters: Ids = ()
    """The whole party, if empty."""
    at_once: bool = False

    def decide(self, tx: Transaction) -> None:
        party = [each for each in chosen(tx, self.characters) if each.is_investigator]
        lapse_offers(tx)
        tx.tell(DevelopmentBegan(tuple(each.name for each in party if not marks_of(tx, each))))
        for character in party:
            for feature in tx.rules.each(FollowsDevelopment):
                feature.develops(tx, tx.find(Character, character.id))
            if skills := tuple(sorted({mark.skill for mark in marks_of(tx, character)})):
                erase_marks(tx, character, skills)
                come_due(tx, DevelopmentPrompt(tx.new_id("development"), character.id, skills), at_once=self.at_once)


class TicksKept(Event, tag="ticks-kept"):
    name: str
    skills: tuple[str, ...]

    def words(self) -> Line:
        skills = listed(map(term, self.skills))
        return Line(_("{name} has ticks for the next development phase: {skills}.", name=self.name, skills=skills))


def _with_ticks(table: Table) -> list[Character]:
    return [each for each in table.whole_party() if marks_of(table, each)]


class DevelopmentOffer(Prompt, tag="development-offer"):
    """At the end of a session or a story. Some groups develop after each, and some let the ticks gather."""

    outlasts_story = True

    def is_moot(self, table: Table) -> bool:
        return not _with_ticks(table)

    def question(self, table: Table) -> Question:
        options = (Option("begin", _("Begin the development phase")), Option("keep", _("Keep the ticks for later")))
        detail = _("Ticks are waiting for {names}.", names=listed(each.name for each in _with_ticks(table)))
        return Question(_("Development", context="of skills"), options, detail, pressing=False)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        if answer.option == "begin":
            BeginDevelopment(tuple(each.id for each in tx.whole_party())).run(tx)


class Ticked(Event, tag="ticked"):
    editor: str
    name: str
    skill: str
    on: bool

    def words(self) -> Line:
        editor, name, skill = self.editor, self.name, term(self.skill)
        if self.on:
            return Line(_("{editor} ticks {name}’s {skill}.", editor=editor, name=name, skill=skill))
        return Line(_("{editor} unticks {name}’s {skill}.", editor=editor, name=name, skill=skill))


class Tick(Command, tag="tick"):
    """Give or take a tick by hand, as for a roll made away from the table."""

    skill: Name
    character: Id
    on: bool = True

    def decide(self, tx: Transaction) -> None:
        character = tx.find(Character, self.character)
        skill = find_trait(character.sheet, self.skill)[0]
        if not can_grow(character.sheet, skill):
            raise Refusal(_("{skill} never takes a tick.", skill=term(skill)))
        erase_marks(tx, character, [skill])
        add_marks(tx, character.id, [SkillMark(skill)] * self.on)
        tx.tell(Ticked(tx.seat.name, character.name, skill, self.on), character.readers)


class Development(Feature, FollowsRolls, FollowsTime, MarksSkills):
    accepts = (BeginDevelopment, Develop, Tick)

    def after_roll(self, tx: Transaction, result: CheckResult) -> None:
        if result.best.passed and result.outcome.bonus <= 0:
            add_marks(tx, result.check.character, [mark for mark in marks_left_by(tx, result) if mark.passed])

    def session_ends(self, tx: Transaction) -> None:
        for character in tx.party():
            if known := sorted({mark.skill for mark in marks_of(tx, character) if not mark.hidden}):
                tx.tell(TicksKept(character.name, tuple(known)), character.readers)
        self.story_ends(tx)

    def story_ends(self, tx: Transaction) -> None:
        for earlier in tx.all(DevelopmentOffer):
            tx.remove(earlier)
        if _with_ticks(tx):
            tx.put(DevelopmentOffer(tx.new_id("development-offer"), None))

    def marks(self, table: Table, character: Character, seat: Seat) -> Mapping[str, str]:
        return {mark.skill: "✓" for mark in marks_of(table, character, seat)}

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        fields = (WHOM, FlagField("at_once", _("Roll for everyone now")))
        hint = _("Each player rolls to improve their ticked skills.")
        yield Action(_("Development phase"), BeginDevelopment(), fields, "Growth", hint, rolls=True)

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if character.is_investigator:
            fields = (TraitField("skill", _("Skill")), FlagField("on", _("Ticked", context="a skill")))
            yield Action(_("Tick or untick a skill"), Tick("", character.id), fields, "Growth")

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Development", context="of skills"),
            _(
                "A success ticks a skill, unless it had a bonus die, was bought with Luck or lost an opposed roll. In "
                "the development phase roll d100 for each tick: over the skill, or over 95, adds 1D10. Reaching 90 "
                "gives 2D6 Sanity."
            ),
        )
