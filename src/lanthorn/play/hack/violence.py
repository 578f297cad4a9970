"""Violence at a Hack table: which kind of harm it does, and the stress dice that the Keeper is offered for it."""

from lanthorn.language import _, listed
from lanthorn.play.clock import FollowsTime
from lanthorn.play.fight.state import fighters_in_order
from lanthorn.play.hack.stress import give_stress
from lanthorn.play.parts import FollowsHarm
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.table import Character, Choice, ChoiceField, Feature, Table, Transaction

_CAUSES = {2: _("a fight"), 6: _("a life-or-death fight"), 8: _("a critical wound")}
_HINTS = {2: _("For a fight."), 6: _("For a life-or-death fight."), 8: _("For a critical wound.")}
_HARM = ChoiceField(
    "harm",
    _("Harm"),
    (
        Choice("hit-points", _("Hit points"), _("Weapon damage and major wounds, as in the 7th edition.")),
        Choice("wounds", _("Bruises and wounds"), _("The Hack’s optional rules: simpler, and still deadly.")),
    ),
    hint=_("Changing this later converts everyone’s injuries."),
)


class ViolenceStressPrompt(Prompt, tag="ordeal"):
    characters: tuple[str, ...]
    dice: tuple[int, ...]

    fleeting = True

    @property
    def concerns(self) -> str:
        return self.characters[0]

    def is_moot(self, table: Table) -> bool:
        return not self._survivors(table)

    def question(self, table: Table) -> Question:
        options = [Option(str(die), _("d{die} stress", die=die), _HINTS[die]) for die in self.dice]
        names = listed(each.name for each in self._survivors(table))
        options.append(Option("none", _("None", context="no stress")))
        return Question(_("Stress for {names}?", names=names), tuple(options), pressing=False)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        if answer.option != "none":
            die = int(answer.option)
            give_stress(tx, *self._survivors(tx), die=die, source=_CAUSES[die])

    def _survivors(self, table: Table) -> list[Character]:
        return [each for each in table.whole_party() if each.id in self.characters]


class ViolenceStress(Feature, FollowsHarm, FollowsTime):
    settings = (_HARM,)

    def harmed(self, tx: Transaction, character: Character, grave: bool) -> None:
        if grave and character.is_investigator:
            tx.put(ViolenceStressPrompt(tx.new_id("ordeal"), None, (character.id,), (8,)))

    def fight_ends(self, tx: Transaction) -> None:
        if fought := tuple(each.id for each in fighters_in_order(tx) if each.is_investigator and not each.is_lost):
            tx.put(ViolenceStressPrompt(tx.new_id("ordeal"), None, fought, (2, 6)))
