"""Relief: making one stress die smaller, whenever the story gives a rest."""

from collections.abc import Iterable

from lanthorn.language import _, listed
from lanthorn.narration import Line
from lanthorn.play.checks import Check, Result, Stakes, roll
from lanthorn.play.clock import WEEK, FollowsTime, Span, clock
from lanthorn.play.fight.state import fight_is_on
from lanthorn.play.hack.stress import Stress, held_dice, offer_id, require_die, set_pool, stress_of
from lanthorn.play.mind.horrors import require_mind
from lanthorn.play.mind.wits import hearers
from lanthorn.play.prompts import Answer, KeepersPrompt, Option, Question
from lanthorn.play.secrecy import Secrecy, chosen_secrecy
from lanthorn.rules.hack.stress import SIZES, stepped, with_die, without_die
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.traits import SANITY
from lanthorn.table import Action, Character, Command, Event, Feature, Record, Seat, Table, Topic, Turn, Words
from lanthorn.table.inputs import Amount, Id, Name, tidy
from lanthorn.value import Value

LONG_TIME = WEEK
"""After this, relief works again with no new danger. A house ruling."""


class Comforts(Record, tag="comforts", omit_defaults=True):
    favoured: str = ""
    soured: tuple[str, ...] = ()


def _comforts(table: Table, character: Character) -> Comforts:
    return table.get(Comforts, character.id) or Comforts(character.id)


class DieChanged(Event, tag="die-changed"):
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


def _step(turn: Turn, character: Character, die: int, steps: int, secrecy: Secrecy) -> None:
    stress, after = stress_of(turn, character), stepped(die, steps)
    set_pool(turn, character, with_die(without_die(stress.pool, die), after))
    turn.tell(DieChanged(character.name, die, after), hearers(character, secrecy))


class Respite(Value, Stakes, tag="respite"):
    """Failing this Sanity roll is never a breaking point."""

    die: int
    form: str

    def settle(self, turn: Turn, result: Result) -> None:
        character, secrecy = turn.find(Character, result.check.character), result.check.secrecy
        _step(turn, character, self.die, -result.passed, secrecy)
        die, prompt = stepped(self.die, -result.passed), offer_id(character)
        if result.outcome.level == "fumble" or (result.passed and die > SIZES[0]):
            turn.put(AfterRelief(prompt, character.id, die, self.form, not result.passed, secrecy))


class Soured(Event, tag="soured"):
    name: str
    form: str

    def words(self) -> Line:
        name, comfort = self.name, self.form
        text = _("It has gone sour for {name}, and will bring no more relief: {comfort}.", name=name, comfort=comfort)
        return Line(text, "alarm")


class AfterRelief(KeepersPrompt, tag="after-relief"):
    """What the Keeper may add: a second step after a success, or a price for a fumble."""

    die: int
    form: str
    fumbled: bool
    secrecy: Secrecy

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

    def answer(self, turn: Turn, answer: Answer) -> None:
        character = self.whose(turn)
        if answer.option == "step":
            _step(turn, character, self.die, 1 if self.fumbled else -1, self.secrecy)
        elif answer.option == "sour":
            comforts = _comforts(turn, character)
            favoured = "" if comforts.favoured.casefold() == self.form.casefold() else comforts.favoured
            turn.put(comforts.but(favoured=favoured, soured=tuple(dict.fromkeys((*comforts.soured, self.form)))))
            turn.tell(Soured(character.name, self.form), hearers(character, self.secrecy))


class SeekRelief(Command, tag="seek-relief"):
    die: Amount
    character: Id = ""
    form: Name = ""
    """The favoured one, if empty. The first that a character tries becomes their favourite."""
    secrecy: Secrecy | None = None

    for_players = True

    def decide(self, turn: Turn) -> None:
        character = turn.played_by(turn.seat, self.character)
        stress, comforts = stress_of(turn, character), _comforts(turn, character)
        form = tidy(self.form) or comforts.favoured
        require_mind(turn, character)
        require_die(turn, character, self.die)
        if fight_is_on(turn):
            turn.forbid(_("There is no relief in the middle of a fight."))
        if is_down(character.sheet):
            turn.forbid(_("{name} is in no state to seek relief.", name=character.name))
        if self.die == SIZES[0]:
            turn.forbid(_("A d2 is as small as stress gets. Only a breaking point clears it."))
        if stress.relieved_at is not None:
            name = character.name
            turn.forbid(
                _("{name} has sought relief already. It takes new stress, or a week, to help again.", name=name)
            )
        if form.casefold() in map(str.casefold, comforts.soured):
            turn.forbid(_("That has gone sour for {name}. Find relief in something else.", name=character.name))
        turn.put(stress.but(relieved_at=clock(turn).hours))
        turn.put(comforts.but(favoured=comforts.favoured or form))
        reason = _("seeking relief: {comfort}", comfort=form) if form else _("seeking relief")
        secrecy = chosen_secrecy(turn.seat, character, self.secrecy)
        roll(turn, Check(character.id, SANITY, secrecy=secrecy, reason=reason, stakes=Respite(self.die, form)))


class FavourRelief(Command, tag="favour-relief"):
    form: Name
    character: Id = ""

    for_players = True

    def decide(self, turn: Turn) -> None:
        character = turn.played_by(turn.seat, self.character)
        turn.fallback_label = _("Changing {name}’s favoured relief", name=character.name)
        turn.put(_comforts(turn, character).but(favoured=tidy(self.form)))


class ReliefRenewed(Event, tag="relief-renewed"):
    name: str

    def words(self) -> Line:
        return Line(_("{name} can seek relief again.", name=self.name))


class RenewRelief(Command, tag="renew-relief"):
    character: Id

    def decide(self, turn: Turn) -> None:
        character = turn.find(Character, self.character)
        turn.put(stress_of(turn, character).but(relieved_at=None))
        turn.tell(ReliefRenewed(character.name), character.readers)


def relief_lines(table: Table, character: Character) -> Iterable[str]:
    comforts, stress = _comforts(table, character), stress_of(table, character)
    if comforts.favoured:
        yield _("Favoured relief: {comfort}.", comfort=comforts.favoured)
    if comforts.soured:
        yield _("Gone sour: {comforts}.", comforts=listed(comforts.soured))
    if stress.pool and stress.relieved_at is not None:
        yield _("No more relief until there is new stress, or a week has passed.")


def relief_actions(table: Table, character: Character, seat: Seat) -> Iterable[Action]:
    stress = stress_of(table, character)
    if not (large := tuple(die for die in stress.pool if die > SIZES[0])):
        return
    if stress.relieved_at is not None:
        yield Action(_("Allow relief again"), RenewRelief(character.id), group="Mind")
        return
    command = SeekRelief(large[-1], character.id, _comforts(table, character).favoured)
    fields = (held_dice(large), Words("form", _("How"), _("A long walk, a bottle, a letter home"), optional=True))
    hint = _("Roll Sanity to make one die a size smaller. Failing only uses up the try.")
    yield Action(_("Seek relief"), command, fields, "Mind", hint, often=not seat.is_keeper, rolls=True)


class Relief(Feature, FollowsTime):
    messages = (SeekRelief, FavourRelief, RenewRelief)

    def time_passes(self, turn: Turn, span: Span) -> None:
        for prompt in turn.all(AfterRelief):
            turn.remove(prompt)
        for stress in turn.all(Stress):
            waited = stress.relieved_at is not None and span.periods(LONG_TIME, stress.relieved_at)
            if waited and stress.pool and not turn.find(Character, stress.id).is_lost:
                RenewRelief(stress.id).decide(turn)

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if character.is_investigator:
            command = FavourRelief(_comforts(table, character).favoured, character.id)
            yield Action(_("Favoured relief"), command, (Words("form", _("What helps most"), optional=True),), "Mind")

    def reference(self, table: Table) -> Iterable[Topic]:
        yield Topic(
            _("Relief", context="from stress"),
            _(
                "When the story gives a rest, say how you unwind, pick a stress die and roll Sanity. Success makes it "
                "one size smaller, down to d2. A fumble may make it larger, or spoil that comfort. One try, until "
                "there is new stress or a week has passed."
            ),
        )
