"""Advancement: a skill that has both succeeded and failed goes up between sessions."""

from collections.abc import Iterable, Mapping

from lanthorn.language import _, listed, term
from lanthorn.play.checks import CheckResult, FollowsRolls
from lanthorn.play.clock import FollowsTime
from lanthorn.play.growth.gains import TraitGain, come_due, raise_trait, tell_gains
from lanthorn.play.growth.marks import MarksSkills, SkillMark, add_marks, can_grow, erase_marks, marks_left_by, marks_of
from lanthorn.play.prompts import Answer, KeepersPrompt, Option, Prompt, Question
from lanthorn.table import Character, Feature, ReferenceTopic, Seat, Table, Transaction

MAX_SKILL = 99
"""A house ruling: the Hack's text sets no limit."""


def advance(tx: Transaction, character: Character, skill: str) -> TraitGain:
    return raise_trait(tx, character.id, skill, "1D4", MAX_SKILL)


class AdvancementPrompt(Prompt, tag="advancement-due"):
    skills: tuple[str, ...]

    outlasts_story = True

    def is_moot(self, table: Table) -> bool:
        return table.find(Character, self.character).is_lost

    def question(self, table: Table) -> Question:
        advancing = (Option("roll", _("Roll to advance"), rolls=True),)
        title = _("Advancement in {skills}", skills=listed(map(term, self.skills)))
        return Question(title, advancing, _("A success and a failure earn a d4."))

    def answer(self, tx: Transaction, answer: Answer) -> None:
        character = tx.find(Character, self.character)
        gains = [advance(tx, character, skill) for skill in self.skills if can_grow(character.sheet, skill)]
        tell_gains(tx, character, "advancement", *gains)

    def cancel(self, tx: Transaction) -> None:
        add_marks(tx, self.character, [SkillMark(skill, passed) for skill in self.skills for passed in (True, False)])


class HiddenAdvancementOffer(KeepersPrompt, tag="advancement-hidden"):
    """To ask the player would tell them of a secret roll, or how a blind one went."""

    outlasts_story = True

    def is_moot(self, table: Table) -> bool:
        character = self.whose(table)
        return character.is_lost or not _due(marks_of(table, character))

    def question(self, table: Table) -> Question:
        skills = listed(map(term, _due(marks_of(table, self.whose(table)))))
        options = (Option("reveal", _("Let them advance")), Option("wait", _("Not yet")))
        detail = _("A blind or secret roll earned it. Advancing gives that away.")
        return Question(_("Advancement in {skills}", skills=skills), options, detail, pressing=False)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        if answer.option == "reveal":
            _call_for_advancement(tx, self.whose(tx), _due(marks_of(tx, self.whose(tx))))


def _call_for_advancement(tx: Transaction, character: Character, skills: tuple[str, ...]) -> None:
    erase_marks(tx, character, skills)
    come_due(tx, AdvancementPrompt(tx.new_id("advancement"), character.id, skills))


def _due(marks: list[SkillMark]) -> tuple[str, ...]:
    return tuple(skill for skill, drawn in _drawn(marks).items() if drawn == "✓✗")


def _drawn(marks: list[SkillMark]) -> dict[str, str]:
    earned = {(mark.skill, mark.passed) for mark in marks}
    return {skill: "✓" * ((skill, True) in earned) + "✗" * ((skill, False) in earned) for skill, _ in sorted(earned)}


class Advancement(Feature, FollowsRolls, FollowsTime, MarksSkills):
    def after_roll(self, tx: Transaction, result: CheckResult) -> None:
        add_marks(tx, result.check.character, marks_left_by(tx, result))

    def session_ends(self, tx: Transaction) -> None:
        for character in tx.party():
            if skills := _due([mark for mark in marks_of(tx, character) if not mark.hidden]):
                _call_for_advancement(tx, character, skills)
            if _due(marks_of(tx, character)):
                tx.put(HiddenAdvancementOffer(tx.id_for(f"advancement {character.id}"), character.id))  # plain: a key

    def marks(self, table: Table, character: Character, seat: Seat) -> Mapping[str, str]:
        return _drawn(marks_of(table, character, seat))

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Advancement", context="of skills"),
            _(
                "A success marks a skill ✓ and a failure marks it ✗. When the session ends, a skill with both goes up "
                "by a d4, to 99 at most. One mark waits for the other. A roll that Luck rescued leaves neither."
            ),
        )
