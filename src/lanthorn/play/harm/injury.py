"""What the table remembers of somebody's latest injury, and the rolls and gains that follow from it."""

from collections.abc import Callable

from lanthorn.dice import RolledFormula
from lanthorn.language import _, joined
from lanthorn.narration import Line, cards_of
from lanthorn.play.checks import CheckResult, CheckSpec, Stakes, ask
from lanthorn.play.checks.check import or_ordinary
from lanthorn.play.harm.announcements import tell_of
from lanthorn.play.secrecy import Secrecy, secrecy_for
from lanthorn.rules.harm.hit_points import rolls_constitution
from lanthorn.rules.sheet import Condition, Sheet
from lanthorn.table import Character, Event, Record, Table, Transaction

_RELIEFS: dict[Condition, Callable[[str], str]] = {
    "dying": lambda name: _("{name} is out of danger.", name=name),
    "unconscious": lambda name: _("{name} comes round.", name=name),
    "major wound": lambda name: _("The major wound has healed."),
}


class Injury(Record, tag="injury", omit_defaults=True):
    """Made afresh by every blow, so that each injury can be treated anew."""

    hour: int | None = None
    """None for harm that was written straight onto the sheet."""
    treated: tuple[str, ...] = ()
    """The skills that have done what they can."""
    failure: CheckResult | None = None
    """The latest try at First Aid, if it failed."""
    stable: bool = False
    fresh: bool = False
    """Began dying this round, so that the first CON roll waits for the end of the next."""
    tried_by: tuple[str, ...] = ()
    """Who has failed to stabilise them in this round."""
    failed_medicine: CheckResult | None = None


def injury_of(table: Table, character: Character) -> Injury:
    return table.get(Injury, character.id) or Injury(character.id)


class Wounds(Record, tag="wounds", omit_defaults=True):
    harm: int = 0
    """In bruises, two to a wound."""
    hour: int = 0
    """When the latest was taken."""
    tended: bool = False
    """Whether the one try at First Aid or Medicine has been made since."""
    stable: bool = False
    since: int | None = None
    """When the oldest was taken, if that was earlier."""

    @property
    def healing_since(self) -> int:
        return self.hour if self.since is None else self.since

    def with_fresh_harm(self, total: int, hour: int) -> "Wounds":
        """It can be treated anew, and what was there before goes on healing."""
        return Wounds(self.id, total, hour, since=self.healing_since if self.harm else None)


def wounds_of(table: Table, character: Character) -> Wounds:
    return table.get(Wounds, character.id) or Wounds(character.id)


def ask_constitution(
    tx: Transaction,
    character: Character,
    reason: str,
    stakes: Stakes,
    secrecy: Secrecy,
    *,
    bonus: int = 0,
    hard: bool = False,
) -> None:
    if rolls_constitution(character.sheet, character.is_investigator):
        check = CheckSpec(
            character.id, "CON", "hard" if hard else "regular", bonus, secrecy_for(character, secrecy), reason
        )
        ask(tx, or_ordinary(character, check).but(stakes=stakes, retry=False))


class Healed(Event, tag="healed", omit_defaults=True):
    name: str
    hp: tuple[int, int] | None
    ended: tuple[Condition, ...] = ()
    rolled: RolledFormula | None = None

    def words(self) -> Line:
        sentences = [_RELIEFS[each](self.name) for each in self.ended]
        if self.hp and self.hp[0] != self.hp[1]:
            before, after = self.hp
            sentences.insert(0, _("{name} heals: HP {before} → {after}.", name=self.name, before=before, after=after))
        return Line(joined(" ", sentences) or _("{name} is no better.", name=self.name), cards=cards_of(self.rolled))


def heal(
    tx: Transaction, character: Character, sheet: Sheet, secrecy: Secrecy, rolled: RolledFormula | None = None
) -> Character:
    """Give somebody a sheet that has taken a turn for the better, and say so."""
    before = character.sheet
    ended = tuple(each for each in _RELIEFS if each in before.conditions and each not in sheet.conditions)
    seen = tuple(each for each in ended if each != "major wound")
    event = Healed(character.name, (before.hp or 0, sheet.hp or 0), ended, rolled)
    tell_of(tx, character, secrecy, event, Healed(character.name, None, seen) if seen else None)
    return tx.write(character, sheet)
