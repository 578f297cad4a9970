"""Relief: making one stress die smaller, whenever the story gives a rest."""

from collections.abc import Iterable

from lanthorn.language import _, listed
from lanthorn.narration import Line
from lanthorn.play.acting import Deed, is_in_keepers_hands
from lanthorn.play.checks import CheckResult, CheckSpec, Stakes, roll
from lanthorn.play.clock import WEEK, FollowsTime, TimeSpan, clock
from lanthorn.play.fight.state import fight_is_on
from lanthorn.play.hack.stress import Stress, held_dice, offer_id, require_die, set_pool, stress_of
from lanthorn.play.prompts import Answer, KeepersPrompt, Option, Question, settle_first
from lanthorn.play.sanity.rolls import require_sanity
from lanthorn.play.sanity.state import sanity_audience
from lanthorn.play.secrecy import Secrecy, chosen_secrecy
from lanthorn.rules.hack.stress import SIZES, stepped, with_die, without_die
from lanthorn.rules.traits import SANITY
from lanthorn.table import (
    Action,
    Character,
    Command,
    Event,
    Feature,
    Record,
    ReferenceTopic,
    Seat,
    Table,
    TextField,
    Transaction,
)
from lanthorn.table.inputs import Amount, Id, Name, tidy
from lanthorn.value import Value

LONG_TIME = WEEK
"""After this, relief works again with no new danger. A house ruling."""


class ReliefForms(Record, tag="comforts", omit_defaults=True):
    favoured: str = ""
    soured: tuple[str, ...] = ()


def _relief_forms(table: Table, character: Character) -> ReliefForms:
    return table.get(ReliefForms, character.id) or ReliefForms(character.id)


class StressDieChanged(Event, tag="die-changed"):
    name: str
    before: int
    after: int

    def words(self) -> Line:
        if self.after == self.before:
            return Line(_("{name} finds no relief.", name=self.name))
        facts = self.name, self.before, self.after
        return Line(_relieved(*facts) if self.after < self.before else _worsened(*facts))


def _relieved(name: str, die: int, after: int) -> str:
    return _("{name} finds relief: a d{die} of stress becomes a d{after}.", name=name, die=die, after=after)


def _worsened(name: str, die: int, after: int) -> str:
    return _("{name} feels worse than before: a d{die} of stress becomes a d{after}.", name=name, die=die, after=after)


def _step(tx: Transaction, character: Character, die: int, steps: int, secrecy: Secrecy) -> None:
    stress, after = stress_of(tx, character), stepped(die, steps)
    set_pool(tx, character, with_die(without_die(stress.pool, die), after))
    tx.tell(StressDieChanged(character.name, die, after), sanity_audience(character, secrecy))


class ReliefStakes(Value, Stakes, tag="respite"):
    """Failing this Sanity roll is never a breaking point."""

    die: int
    form: str

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        character, secrecy = tx.find(Character, result.check.character), result.check.secrecy
        _step(tx, character, self.die, -result.passed, secrecy)
        die, prompt = stepped(self.die, -result.passed), offer_id(character)
        if result.outcome.level == "fumble" or (result.passed and die > SIZES[0]):
            tx.put(AfterReliefPrompt(prompt, character.id, die, self.form, not result.passed, secrecy))


class ReliefSoured(Event, tag="soured"):
    name: str
    form: str

    def words(self) -> Line:
        name, comfort = self.name, self.form
        text = _("It has gone sour for {name}, and will bring no more relief: {comfort}.", name=name, comfort=comfort)
        return Line(text, "alarm")


class AfterReliefPrompt(KeepersPrompt, tag="after-relief"):
    """What the Keeper may add: a second step after a success, or a price for a fumble."""

    die: int
    form: str
    fumbled: bool
    secrecy: Secrecy

    fleeting = True

    def is_moot(self, table: Table) -> bool:
        return self.whose(table).is_lost

    def question(self, table: Table) -> Question:
        name, after = self.whose(table).name, stepped(self.die, 1 if self.fumbled else -1)
        if not self.fumbled:
            second = Option("step", _("Yes: d{die} to d{after}", die=self.die, after=after))
            return Question(_("Was {name}’s relief worth two steps?", name=name), (second,), self.form, pressing=False)
        worsen = Option("step", _("Worsen it: d{die} to d{after}", die=self.die, after=after))
        options = [worsen] if after != self.die else []
        options += [Option("sour", _("Sour the source"), _("It brings no more relief."))] if self.form else []
        options.append(Option("leave", _("Leave it")))
        return Question(_("{name} fumbled at relief", name=name), tuple(options), self.form, pressing=False)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        character = self.whose(tx)
        if answer.option == "step":
            _step(tx, character, self.die, 1 if self.fumbled else -1, self.secrecy)
        elif answer.option == "sour":
            forms = _relief_forms(tx, character)
            favoured = "" if forms.favoured.casefold() == self.form.casefold() else forms.favoured
            tx.put(forms.but(favoured=favoured, soured=tuple(dict.fromkeys((*forms.soured, self.form)))))
            tx.tell(ReliefSoured(character.name, self.form), sanity_audience(character, self.secrecy))


class SeekRelief(Deed, tag="seek-relief"):
    die: Amount
    character: Id = ""
    form: Name = ""
    """The favoured one, if empty. The first that a character tries becomes their favourite."""
    secrecy: Secrecy | None = None

    for_players = True

    def decide(self, tx: Transaction) -> None:
        settle_first(tx, "relief", tx.played_by(tx.seat, self.character))
        character = tx.played_by(tx.seat, self.character)
        stress, forms = stress_of(tx, character), _relief_forms(tx, character)
        form = tidy(self.form) or forms.favoured
        require_sanity(tx, character)
        require_die(tx, character, self.die)
        if fight_is_on(tx):
            tx.forbid(_("There is no relief in the middle of a fight."))
        if is_in_keepers_hands(tx, character):
            tx.forbid(_("There is no relief in the middle of a bout."))
        if self.die == SIZES[0]:
            tx.forbid(_("A d2 is as small as stress gets. Only a breaking point clears it."))
        if stress.relieved_at is not None:
            name = character.name
            tx.forbid(_("{name} has sought relief already. It takes new stress, or a week, to help again.", name=name))
        if form.casefold() in map(str.casefold, forms.soured):
            tx.forbid(_("That has gone sour for {name}. Find relief in something else.", name=character.name))
        tx.put(stress.but(relieved_at=clock(tx).hours))
        tx.put(forms.but(favoured=forms.favoured or form))
        reason = _("seeking relief: {comfort}", comfort=form) if form else _("seeking relief")
        secrecy = chosen_secrecy(tx.seat, character, self.secrecy)
        roll(tx, CheckSpec(character.id, SANITY, secrecy=secrecy, reason=reason, stakes=ReliefStakes(self.die, form)))


class FavourRelief(Command, tag="favour-relief"):
    form: Name
    character: Id = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        tx.fallback_label = _("Changing {name}’s favoured relief", name=character.name)
        tx.put(_relief_forms(tx, character).but(favoured=tidy(self.form)))


class ReliefRenewed(Event, tag="relief-renewed"):
    name: str

    def words(self) -> Line:
        return Line(_("{name} can seek relief again.", name=self.name))


class RenewRelief(Command, tag="renew-relief"):
    character: Id

    def decide(self, tx: Transaction) -> None:
        character = tx.find(Character, self.character)
        tx.put(stress_of(tx, character).but(relieved_at=None))
        tx.tell(ReliefRenewed(character.name), character.readers)


def relief_lines(table: Table, character: Character) -> Iterable[str]:
    forms, stress = _relief_forms(table, character), stress_of(table, character)
    if forms.favoured:
        yield _("Favoured relief: {comfort}.", comfort=forms.favoured)
    if forms.soured:
        yield _("Gone sour: {forms}.", forms=listed(forms.soured))
    if stress.pool and stress.relieved_at is not None:
        yield _("No more relief until there is new stress, or a week has passed.")


def relief_actions(table: Table, character: Character, seat: Seat) -> Iterable[Action]:
    stress = stress_of(table, character)
    if not (large := tuple(die for die in stress.pool if die > SIZES[0])):
        return
    if stress.relieved_at is not None:
        yield Action(_("Allow relief again"), RenewRelief(character.id), group="Mind")
        return
    command = SeekRelief(large[-1], character.id, _relief_forms(table, character).favoured)
    fields = (held_dice(large), TextField("form", _("How"), _("A long walk, a bottle, a letter home"), optional=True))
    hint = _("Roll Sanity to make one die a size smaller. Failing only uses up the try.")
    yield Action(_("Seek relief"), command, fields, "Mind", hint, often=not seat.is_keeper, rolls=True)


class Relief(Feature, FollowsTime):
    accepts = (SeekRelief, FavourRelief, RenewRelief)

    def time_passes(self, tx: Transaction, span: TimeSpan) -> None:
        for stress in tx.all(Stress):
            waited = stress.relieved_at is not None and span.periods(LONG_TIME, stress.relieved_at)
            if waited and stress.pool and not tx.find(Character, stress.id).is_lost:
                RenewRelief(stress.id).decide(tx)

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if character.is_investigator:
            command = FavourRelief(_relief_forms(table, character).favoured, character.id)
            yield Action(
                _("Favoured relief"), command, (TextField("form", _("What helps most"), optional=True),), "Mind"
            )

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Relief", context="from stress"),
            _(
                "When the story gives a rest, say how you unwind, pick a stress die and roll Sanity. Success makes it "
                "one size smaller, down to d2. A fumble may make it larger, or spoil that comfort. One try, until "
                "there is new stress or a week has passed."
            ),
        )
