"""Bouts of madness, in which the Keeper plays the character."""

from lanthorn.dice import Rolled
from lanthorn.language import _, joined, plural
from lanthorn.narration import Line, cards_of
from lanthorn.play.mind.fixations import fixate
from lanthorn.play.mind.wits import Bout, gain_mythos, hearers, wits_of
from lanthorn.play.prompts import Answer, KeepersPrompt, Option, Question
from lanthorn.play.secrecy import Secrecy
from lanthorn.play.steps import TableCast, to_handle
from lanthorn.refusal import Refusal
from lanthorn.rules.mind.insanity import mythos_insight
from lanthorn.rules.mind.madness import BOUT_LENGTH, BOUTS, LEAVES
from lanthorn.rules.mind.steps import GainMythos, LearnFromMadness
from lanthorn.table import EVERYONE, Character, Choice, Command, Event, Pick, Table, Turn
from lanthorn.table.inputs import Id


def described(bout: Bout) -> str:
    if bout.form is None:
        return _("The Keeper is deciding what form it takes.")
    entry = BOUTS[bout.summarised][bout.form - 1]
    if bout.summarised:
        left = plural("{form}, for {count} hour more.", "{form}, for {count} hours more.", bout.left, form=entry.name)
    else:
        left = plural("{form}, for {count} round more.", "{form}, for {count} rounds more.", bout.left, form=entry.name)
    return joined(" ", (left, entry.text))


class BoutBegan(Event, tag="bout-began"):
    name: str

    def words(self) -> Line:
        return Line(_("A bout of madness takes {name}. The Keeper is in control.", name=self.name), "alarm")


class BoutTookForm(Event, tag="bout-took-form"):
    name: str | None
    """None when the table is only consulted."""
    summarised: bool
    form: int
    length: Rolled

    def words(self) -> Line:
        (form, text), length = BOUTS[self.summarised][self.form - 1], self.length.total
        bout = _("{name}’s bout", name=self.name) if self.name else _("Bout {number}", number=self.form)
        if self.summarised:
            unit = _("hours", context="what a roll counts")
            heading = plural(
                "{bout}, for {count} hour: {form}.", "{bout}, for {count} hours: {form}.", length, bout=bout, form=form
            )
        else:
            unit = _("rounds", context="what a roll counts")
            heading = plural(
                "{bout}, for {count} round: {form}.",
                "{bout}, for {count} rounds: {form}.",
                length,
                bout=bout,
                form=form,
            )
        return Line(joined(" ", (heading, text)), "alarm", cards=cards_of(self.length, unit))


class BoutEnded(Event, tag="bout-ended"):
    name: str

    def words(self) -> Line:
        return Line(_("{name}’s bout is over.", name=self.name))


def begin_bout(turn: Turn, character: Character, secrecy: Secrecy, *, unexplained: bool = False) -> None:
    """Its form is the Keeper's to settle, unless real dice for it have been typed already."""
    _keep(turn, character, Bout(secrecy, unexplained=unexplained))
    turn.tell(BoutBegan(character.name), hearers(character, secrecy))
    if turn.dice.typed_left:
        _give_form(turn, character, summarised=False)


def learn_from_madness(turn: Turn, character: Character, secrecy: Secrecy) -> None:
    for item in to_handle(turn, LearnFromMadness(character.id).follow(TableCast(turn))):
        if isinstance(item, GainMythos):
            gain_mythos(turn, character, item.points, secrecy)


def _give_form(turn: Turn, character: Character, summarised: bool, form: int | None = None) -> None:
    bout = wits_of(turn, character).bout or Bout("public")
    form = form or turn.dice.roll(len(BOUTS[summarised]))
    length = turn.roll(BOUT_LENGTH)
    _keep(turn, character, bout.but(form=form, summarised=summarised, left=length.total))
    turn.tell(BoutTookForm(character.name, summarised, form, length), hearers(character, bout.secrecy))
    if form in LEAVES:
        fixate(turn, character, LEAVES[form], bout.secrecy)


def wear_off(turn: Turn, character: Character, *, rounds: int = 0, hours: int = 0) -> None:
    """Let time work on a bout. An hour outlasts any that is counted in rounds."""
    bout = wits_of(turn, character).bout
    if bout is None or (bout.form is None and not hours):
        return
    left = bout.left - hours if bout.summarised else 0 if hours else bout.left - rounds
    if left > 0:
        _keep(turn, character, bout.but(left=left))
    else:
        end_bout(turn, character)


def end_bout(turn: Turn, character: Character, *, quietly: bool = False) -> None:
    wits = wits_of(turn, character)
    if wits.bout:
        turn.put(wits.but(bout=None))
        turn.remove(turn.get(InBout, f"bout-{character.id}"))
        if not quietly:
            turn.tell(BoutEnded(character.name), hearers(character, wits.bout.secrecy))


def _keep(turn: Turn, character: Character, bout: Bout) -> None:
    turn.put(wits_of(turn, character).but(bout=bout))
    turn.put(InBout(f"bout-{character.id}", character.id))


def _choice(place: int, summarised: bool, form: int) -> Choice:
    name, text = BOUTS[summarised][form - 1]
    return Choice(place, _("{form} (hours)", form=name) if summarised else name, text)


_FORMS = [(summarised, form) for summarised, table in BOUTS.items() for form in range(1, len(table) + 1)]
_CHOICES = tuple(_choice(place, *each) for place, each in enumerate(_FORMS))


class InBout(KeepersPrompt, tag="in-bout"):
    """Stands before the Keeper for as long as a bout lasts."""

    def is_moot(self, table: Table) -> bool:
        return self.whose(table).is_lost

    def question(self, table: Table) -> Question:
        character = self.whose(table)
        wits = wits_of(table, character)
        assert wits.bout is not None
        blame = _("Adds {points} Cthulhu Mythos.", points=mythos_insight(wits.mythos_insanities))
        mythos = [Option("mythos", _("The Mythos did this"), blame)] if wits.bout.unexplained else []
        if wits.bout.form:
            options = (Option("end", _("End the bout")), *mythos)
            return Question(
                _("{name} is in a bout", name=character.name), options, described(wits.bout), pressing=False
            )
        options = (
            Option("play", _("Play it out"), _("1D10 rounds, with others there to see."), rolls=True),
            Option("summarise", _("Summarise it"), _("1D10 hours, and they come to somewhere else."), rolls=True),
            Option(
                "choose",
                _("Choose its form"),
                fields=(Pick("number", _("Form", context="of a bout"), _CHOICES),),
                rolls=True,
                rare=True,
            ),
            *mythos,
            Option("end", _("End the bout"), rare=True),
        )
        return Question(_("A bout of madness for {name}", name=character.name), options)

    def answer(self, turn: Turn, answer: Answer) -> None:
        character = self.whose(turn)
        bout = wits_of(turn, character).bout
        assert bout is not None
        if answer.option == "end":
            self.cancel(turn)
        elif answer.option == "mythos":
            _keep(turn, character, bout.but(unexplained=False))
            learn_from_madness(turn, character, bout.secrecy)
        elif answer.option != "choose":
            _give_form(turn, character, answer.option == "summarise")
        elif answer.number is not None and 0 <= answer.number < len(_FORMS):
            _give_form(turn, character, *_FORMS[answer.number])
        else:
            raise Refusal(_("Choose a form from the list."), "bad-input")

    def cancel(self, turn: Turn) -> None:
        end_bout(turn, self.whose(turn))


class RollBout(Command, tag="roll-bout"):
    """Roll a bout for a character whom the Keeper names, or whose bout is due. Otherwise it only consults the table."""

    summarised: bool = False
    character: Id = ""

    for_players = True

    def decide(self, turn: Turn) -> None:
        character = turn.played_by(turn.seat, self.character) if self.character else turn.investigator_of(turn.seat)
        bout = wits_of(turn, character).bout if character else None
        if character and (
            turn.seat.is_keeper or (bout and bout.form is None and hearers(character, bout.secrecy).includes(turn.seat))
        ):
            _give_form(turn, character, self.summarised)
            return
        form = turn.dice.roll(len(BOUTS[self.summarised]))
        turn.tell(BoutTookForm(None, self.summarised, form, turn.roll(BOUT_LENGTH)), EVERYONE)
        if form in LEAVES:
            fixate(turn, None, LEAVES[form], "public")
