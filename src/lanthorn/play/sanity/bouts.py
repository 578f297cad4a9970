"""Bouts of madness, in which the Keeper plays the character."""

from lanthorn.dice import RolledFormula
from lanthorn.language import _, joined, plural
from lanthorn.narration import Line, cards_of
from lanthorn.play.prompts import Answer, KeepersPrompt, Option, Question
from lanthorn.play.sanity.phobias_and_manias import gain_phobia_or_mania
from lanthorn.play.sanity.state import Bout, gain_mythos, insanity_state_of, sanity_audience
from lanthorn.play.secrecy import Secrecy
from lanthorn.play.steps import TableCast, to_handle
from lanthorn.refusal import Refusal
from lanthorn.rules.sanity.insanity import mythos_from_insanity
from lanthorn.rules.sanity.steps import GainMythos, LearnFromMadness
from lanthorn.rules.sanity.tables import BOUT_LENGTH, BOUTS, LEAVES
from lanthorn.table import EVERYONE, Character, Choice, ChoiceField, Command, Event, Table, Transaction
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
    length: RolledFormula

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


def begin_bout(tx: Transaction, character: Character, secrecy: Secrecy, *, unexplained: bool = False) -> None:
    """Its form is the Keeper's to settle, unless real dice for it have been typed already."""
    keep_bout(tx, character, Bout(secrecy, unexplained=unexplained))
    tx.tell(BoutBegan(character.name), sanity_audience(character, secrecy))
    if tx.dice.typed_left:
        _give_form(tx, character, summarised=False)


def learn_from_madness(tx: Transaction, character: Character, secrecy: Secrecy) -> None:
    for item in to_handle(tx, LearnFromMadness(character.id).follow(TableCast(tx))):
        if isinstance(item, GainMythos):
            gain_mythos(tx, character, item.points, secrecy)


def _give_form(tx: Transaction, character: Character, summarised: bool, form: int | None = None) -> None:
    bout = insanity_state_of(tx, character).bout or Bout("public")
    form = form or tx.dice.roll(len(BOUTS[summarised]))
    length = tx.roll(BOUT_LENGTH)
    keep_bout(tx, character, bout.but(form=form, summarised=summarised, left=length.total))
    tx.tell(BoutTookForm(character.name, summarised, form, length), sanity_audience(character, bout.secrecy))
    if form in LEAVES:
        gain_phobia_or_mania(tx, character, LEAVES[form], bout.secrecy)


def wear_off(tx: Transaction, character: Character, *, rounds: int = 0, hours: int = 0) -> None:
    """Let time work on a bout. An hour outlasts any that is counted in rounds."""
    bout = insanity_state_of(tx, character).bout
    if bout is None or (bout.form is None and not hours):
        return
    left = bout.left - hours if bout.summarised else 0 if hours else bout.left - rounds
    if left > 0:
        keep_bout(tx, character, bout.but(left=left))
    else:
        end_bout(tx, character)


def end_bout(tx: Transaction, character: Character, *, quietly: bool = False) -> None:
    state = insanity_state_of(tx, character)
    if state.bout:
        tx.put(state.but(bout=None))
        tx.remove(tx.get(BoutPrompt, f"bout-{character.id}"))
        if not quietly:
            tx.tell(BoutEnded(character.name), sanity_audience(character, state.bout.secrecy))


def keep_bout(tx: Transaction, character: Character, bout: Bout) -> None:
    tx.put(insanity_state_of(tx, character).but(bout=bout))
    tx.put(BoutPrompt(f"bout-{character.id}", character.id))


def _choice(place: int, summarised: bool, form: int) -> Choice:
    name, text = BOUTS[summarised][form - 1]
    return Choice(place, _("{form} (hours)", form=name) if summarised else name, text)


_FORMS = [(summarised, form) for summarised, table in BOUTS.items() for form in range(1, len(table) + 1)]
_CHOICES = tuple(_choice(place, *each) for place, each in enumerate(_FORMS))


class BoutPrompt(KeepersPrompt, tag="in-bout"):
    """Stands before the Keeper for as long as a bout lasts."""

    def is_moot(self, table: Table) -> bool:
        return self.whose(table).is_lost

    def question(self, table: Table) -> Question:
        character = self.whose(table)
        state = insanity_state_of(table, character)
        assert state.bout is not None
        blame = _("Adds {points} Cthulhu Mythos.", points=mythos_from_insanity(state.mythos_insanities))
        mythos = [Option("mythos", _("The Mythos did this"), blame)] if state.bout.unexplained else []
        if state.bout.form:
            options = (Option("end", _("End the bout")), *mythos)
            return Question(
                _("{name} is in a bout", name=character.name), options, described(state.bout), pressing=False
            )
        options = (
            Option("play", _("Play it out"), _("1D10 rounds, with others there to see."), rolls=True),
            Option("summarise", _("Summarise it"), _("1D10 hours, and they come to somewhere else."), rolls=True),
            Option(
                "choose",
                _("Choose its form"),
                fields=(ChoiceField("number", _("Form", context="of a bout"), _CHOICES),),
                rolls=True,
                rare=True,
            ),
            *mythos,
            Option("end", _("End the bout"), rare=True),
        )
        return Question(_("A bout of madness for {name}", name=character.name), options)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        character = self.whose(tx)
        bout = insanity_state_of(tx, character).bout
        assert bout is not None
        if answer.option == "end":
            self.cancel(tx)
        elif answer.option == "mythos":
            keep_bout(tx, character, bout.but(unexplained=False))
            learn_from_madness(tx, character, bout.secrecy)
        elif answer.option != "choose":
            _give_form(tx, character, answer.option == "summarise")
        elif answer.number is not None and 0 <= answer.number < len(_FORMS):
            _give_form(tx, character, *_FORMS[answer.number])
        else:
            raise Refusal(_("Choose a form from the list."), "bad-input")

    def cancel(self, tx: Transaction) -> None:
        end_bout(tx, self.whose(tx), quietly=self.whose(tx).is_lost)


class RollBout(Command, tag="roll-bout"):
    """Roll a bout for a character whom the Keeper names, or whose bout is due. Otherwise it only consults the table."""

    summarised: bool = False
    character: Id = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character) if self.character else tx.investigator_of(tx.seat)
        bout = insanity_state_of(tx, character).bout if character else None
        if character and (
            tx.seat.is_keeper
            or (bout and bout.form is None and sanity_audience(character, bout.secrecy).includes(tx.seat))
        ):
            _give_form(tx, character, self.summarised)
            return
        form = tx.dice.roll(len(BOUTS[self.summarised]))
        tx.tell(BoutTookForm(None, self.summarised, form, tx.roll(BOUT_LENGTH)), EVERYONE)
        if form in LEAVES:
            gain_phobia_or_mania(tx, None, LEAVES[form], "public")
