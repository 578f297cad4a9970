"""Development: a skill that succeeds earns a tick, and each tick is a chance to improve when the story pauses."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta

from lanthorn.language import _, joined, listed, term
from lanthorn.narration import Line
from lanthorn.play.checks import FollowsRolls, Result, lapse_offers
from lanthorn.play.checks.commands import chosen
from lanthorn.play.growth.gains import Gain, come_due, raise_trait, tell_gains
from lanthorn.play.growth.luck import MAX_LUCK
from lanthorn.play.growth.marks import Mark, MarksSkills, add_marks, can_grow, erase_marks, marks_left_by, marks_of
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.refusal import Refusal
from lanthorn.rules.traits import LUCK, SANITY, find_trait, is_skill, with_trait
from lanthorn.table import Action, Character, Command, Event, Feature, Flag, Seat, Table, Topic, Trait, Turn, Who
from lanthorn.table.inputs import Amount, Id, Ids, Name

ALWAYS_IMPROVES_OVER = 95
MASTERY = 90


class FollowsDevelopment:
    """A feature for which something changes in each development phase."""

    def develops(self, turn: Turn, character: Character) -> None:
        """Called once a phase for each investigator who takes part, ticks or no ticks."""
        raise NotImplementedError


def _improve(turn: Turn, character: Character, traits: Iterable[str]) -> None:
    sheet, gains = character.sheet, []
    for trait in traits:
        before, test = find_trait(sheet, trait)[1], turn.roll("1D100")
        gain = Gain(trait, before, before)
        if test.total > min(before, ALWAYS_IMPROVES_OVER):
            gain = raise_trait(turn, character.id, trait, "1D10", None if is_skill(sheet, trait) else MAX_LUCK)
        gains.append(gain.but(test=test))
    tell_gains(turn, character, "development", *gains)
    if sheet.san is not None:
        mastered = [each for each in gains if is_skill(sheet, each.trait) and each.before < MASTERY <= each.after]
        most = character.layout.max_san(sheet)
        tell_gains(
            turn, character, "mastery", *(raise_trait(turn, character.id, SANITY, "2D6", most) for _ in mastered)
        )


class Develop(Command, tag="develop"):
    """Improvement rolls for one investigator. A named skill needs no tick, since some groups keep theirs on paper."""

    skills: Annotated[tuple[Name, ...], Meta(max_length=10)] = ()
    """Every skill that is ticked or due, if empty."""
    character: Id = ""
    value: Amount | None = None
    """What the skill stands at, for somebody whose sheet is on paper. It is written in first."""

    for_players = True

    def decide(self, turn: Turn) -> None:
        character = turn.played_by(turn.seat, self.character)
        waiting = [each for each in turn.all(DevelopmentDue) if each.character == character.id]
        ticked = {mark.skill for mark in marks_of(turn, character, turn.seat)}.union(*(due.skills for due in waiting))
        named = [find_trait(character.sheet, name)[0] for name in self.skills]
        traits = dict.fromkeys(named or sorted(skill for skill in ticked if can_grow(character.sheet, skill)))
        if not traits:
            raise Refusal(_("{name} has no ticks. A successful roll earns one.", name=character.name))
        for trait in traits:
            if trait not in (LUCK, "EDU") and not can_grow(character.sheet, trait):
                turn.forbid(_("{skill} does not improve by development.", skill=term(trait)))
        erase_marks(turn, character, traits)
        for due in waiting:
            left = tuple(skill for skill in due.skills if skill not in traits)
            (turn.put if left else turn.remove)(due.but(skills=left))
        if self.value is not None and named:
            character = turn.write(character, with_trait(character.sheet, named[0], self.value))
        _improve(turn, character, traits)


class DevelopmentDue(Prompt, tag="development-due"):
    skills: tuple[str, ...]

    def question(self, table: Table) -> Question:
        option = Option(
            "roll", _("Roll to improve"), _("For each in turn: a d100, and a d10 if it improves."), rolls=True
        )
        detail = _("Ticked: {skills}. Roll over a skill to add 1D10.", skills=listed(map(term, self.skills)))
        return Question(_("Development", context="of skills"), (option,), detail)

    def answer(self, turn: Turn, answer: Answer) -> None:
        character = turn.find(Character, self.character)
        _improve(turn, character, (skill for skill in self.skills if can_grow(character.sheet, skill)))

    def cancel(self, turn: Turn) -> None:
        add_marks(turn, self.character, [Mark(skill) for skill in self.skills])


class DevelopmentBegan(Event, tag="development-began"):
    unticked: tuple[str, ...]

    def words(self) -> Line:
        unticked = _("No ticks for {names}.", names=listed(self.unticked)) if self.unticked else ""
        return Line(joined(" ", (_("Development phase."), unticked)), "heading")


class BeginDevelopment(Command, tag="begin-development"):
    characters: Ids = ()
    """The whole party, if empty."""
    at_once: bool = False

    def decide(self, turn: Turn) -> None:
        party = [each for each in chosen(turn, self.characters) if each.is_investigator]
        lapse_offers(turn)
        turn.tell(DevelopmentBegan(tuple(each.name for each in party if not marks_of(turn, each))))
        for character in party:
            for feature in turn.rules.each(FollowsDevelopment):
                feature.develops(turn, turn.find(Character, character.id))
            if skills := tuple(sorted({mark.skill for mark in marks_of(turn, character)})):
                erase_marks(turn, character, skills)
                come_due(turn, DevelopmentDue(turn.new_id("development"), character.id, skills), at_once=self.at_once)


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

    def decide(self, turn: Turn) -> None:
        character = turn.find(Character, self.character)
        skill = find_trait(character.sheet, self.skill)[0]
        if not can_grow(character.sheet, skill):
            raise Refusal(_("{skill} never takes a tick.", skill=term(skill)))
        erase_marks(turn, character, [skill])
        add_marks(turn, character.id, [Mark(skill)] * self.on)
        turn.tell(Ticked(turn.seat.name, character.name, skill, self.on), character.readers)


class Development(Feature, FollowsRolls, MarksSkills):
    messages = (BeginDevelopment, Develop, Tick)

    def after_roll(self, turn: Turn, result: Result) -> None:
        if result.best.passed and result.outcome.bonus <= 0:
            add_marks(turn, result.check.character, [mark for mark in marks_left_by(turn, result) if mark.passed])

    def marks(self, table: Table, character: Character, seat: Seat) -> Mapping[str, str]:
        return {mark.skill: "✓" for mark in marks_of(table, character, seat)}

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        fields = (Who("characters", _("Who"), many=True), Flag("at_once", _("Roll for everyone now")))
        hint = _("Each player rolls to improve their ticked skills.")
        yield Action(_("Development phase"), BeginDevelopment(), fields, "Growth", hint, rolls=True)

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if character.is_investigator:
            fields = (Trait("skill", _("Skill")), Flag("on", _("Ticked", context="a skill")))
            yield Action(_("Tick or untick a skill"), Tick("", character.id), fields, "Growth")

    def reference(self, table: Table) -> Iterable[Topic]:
        yield Topic(
            _("Development", context="of skills"),
            _(
                "A success ticks a skill, unless it had a bonus die, was bought with Luck or lost an opposed roll. In "
                "the development phase roll d100 for each tick: over the skill, or over 95, adds 1D10. Reaching 90 "
                "gives 2D6 Sanity."
            ),
        )
