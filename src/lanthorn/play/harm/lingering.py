"""Hours pass over somebody who is dying or has no air. Rounds cannot be counted so far, so the Keeper is asked."""

from lanthorn.language import _
from lanthorn.play.harm.announcements import succumb
from lanthorn.play.prompts import Answer, KeepersPrompt, Option, Question
from lanthorn.play.secrecy import offstage
from lanthorn.rules.harm.hit_points import killed
from lanthorn.table import Character, Transaction


class LingeringPrompt(KeepersPrompt):
    outlasts_story = True

    def life_or_death(self, title: str, rescue: str) -> Question:
        options = (Option("lives", rescue), Option("dies", _("Dies", context="outcome")))
        return Question(title, options, _("What has become of them in all that time?"))

    def rescue(self, tx: Transaction, character: Character) -> None:
        raise NotImplementedError

    def answer(self, tx: Transaction, answer: Answer) -> None:
        character = self.whose(tx)
        if answer.option == "lives":
            self.rescue(tx, character)
        else:
            succumb(tx, character, killed(character.sheet), offstage(character))
