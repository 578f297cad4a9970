"""The Hack's Sanity rolls and breaking points, at which every stress die is rolled."""

from collections.abc import Iterable

from lanthorn.dice import Rolled
from lanthorn.narration import Line, because, formula_card
from lanthorn.play.checks import Check, Result, RollRequest, Stakes, roll
from lanthorn.play.hack.risk import stake, warning
from lanthorn.play.hack.stress import DIE, give_stress, set_pool, stress_of
from lanthorn.play.mind.flinches import offer_flinch
from lanthorn.play.mind.horrors import Horror, minds_chosen
from lanthorn.play.mind.insanity import take_toll
from lanthorn.play.mind.wits import come_to_believe, gain_mythos, hearers, note_in_backstory, sanity_of
from lanthorn.play.prompts import Answer, KeepersPrompt, Option, Prompt, Question
from lanthorn.play.secrecy import Secrecy
from lanthorn.refusal import Refusal
from lanthorn.rules.hack.stress import covering, roll_pool, stepped, stress_die, toll, with_die
from lanthorn.rules.mind.insanity import insanity_of
from lanthorn.table import Character, Command, Event, Table, Turn, Words
from lanthorn.table.inputs import Ids, Phrase, tidy
from lanthorn.value import Value


class Broke(Event, tag="broke", omit_defaults=True):
    name: str
    rolled: Rolled
    before: int
    after: int
    source: str = ""
    fumbled: int | None = None

    def words(self) -> Line:
        if not self.rolled.dice:
            return Line(f"{self.name} reaches a breaking point with no stress to roll{because(self.source)}")
        text = f"{self.name} reaches a breaking point and loses {self.before - self.after} Sanity, leaving {self.after}"
        notes = (f"the fumbled d{self.fumbled} counts in full",) if self.fumbled else ()
        return Line(text + because(self.source), "alarm", cards=(formula_card(self.rolled, *notes),))


def break_down(
    turn: Turn, character: Character, secrecy: Secrecy, *, source: str = "", mythos: bool, fumbled: int | None = None
) -> None:
    if mythos and (owed := come_to_believe(turn, character)):
        give_stress(turn, character, die=covering(owed), source="the books were true", secrecy=secrecy)
    before = sanity_of(character)
    rolled = roll_pool(stress_of(turn, character).pool, turn.dice, fumbled)
    after = max(0, before - rolled.total)
    set_pool(turn, character, ())
    character = turn.write(character, character.sheet.but(san=after))
    turn.tell(Broke(character.name, rolled, before, after, source, fumbled), hearers(character, secrecy))
    if rolled.total and not character.is_lost:
        offer_flinch(turn, character, secrecy)
        take_toll(turn, character, toll(rolled.total, before, insanity_of(character.sheet)), secrecy, mythos=mythos)


class BreakingPoint(Command, tag="breaking-point"):
    characters: Ids = ()
    """The whole party, if empty."""
    source: Phrase = ""
    secrecy: Secrecy = "public"
    mythos: bool = False

    def decide(self, turn: Turn) -> None:
        for character in minds_chosen(turn, self.characters):
            break_down(turn, character, self.secrecy, source=tidy(self.source), mythos=self.mythos)


class Wavering(KeepersPrompt, tag="wavering"):
    """Sanity was rolled as a plain check, and failed. Only the Keeper knows whether that was against a horror."""

    secrecy: Secrecy

    def is_moot(self, table: Table) -> bool:
        return self.whose(table).is_lost

    def question(self, table: Table) -> Question:
        breaking = Option("break", "Call a breaking point", rolls=True)
        return Question(f"{self.whose(table).name} failed a Sanity roll", (breaking,), pressing=False)

    def answer(self, turn: Turn, answer: Answer) -> None:
        break_down(turn, self.whose(turn), self.secrecy, mythos=False)


class Strain(Value, Stakes, tag="strain"):
    """A Sanity roll brings its die either way, and a failure is a breaking point."""

    die: int
    horror: Horror

    def settle(self, turn: Turn, result: Result) -> None:
        character, secrecy = turn.get(Character, result.check.character), result.check.secrecy
        if character is None:
            return
        give_stress(turn, character, die=self.die, secrecy=secrecy)
        if not result.passed:
            fumbled = self.die if result.outcome.level == "fumble" else None
            break_down(turn, character, secrecy, mythos=self.horror.mythos, fumbled=fumbled)


class Grieved(Event, tag="grieved"):
    name: str
    whom: str

    def words(self) -> Line:
        return Line(f"{self.name} meets the horror with sorrow, and grieves for {self.whom}.")


class StrainRequest(Prompt, tag="strain-request"):
    """A request for a Sanity roll that says what failing it would risk."""

    check: Check

    @property
    def strain(self) -> Strain:
        assert isinstance(self.check.stakes, Strain)
        return self.check.stakes

    def is_moot(self, table: Table) -> bool:
        return table.find(Character, self.character).is_lost

    def question(self, table: Table) -> Question:
        plain = RollRequest(self.id, self.character, self.check).question(table)
        character, die = table.find(Character, self.character), self.strain.die
        pool = with_die(stress_of(table, character).pool, die)
        risk = (
            warning(pool, character.sheet.san or 0, insanity_of(character.sheet))
            if table.settings.show_odds
            else stake(pool)
        )
        title, detail = f"{plain.title}, taking d{die} stress", f"{plain.detail} · Failing costs {risk}."
        return Question(title, (*plain.options, *self._other_ways(table)), detail)

    def _other_ways(self, table: Table) -> Iterable[Option]:
        if self.strain.horror.pitiable and table.settings.empathy:
            price = f"d{stepped(self.strain.die, -1)} stress instead, and 1 more Cthulhu Mythos."
            whom = Words("text", "Whom do you grieve for?", "The ones who built this place")
            yield Option("grieve", "Roll with empathy or sorrow", price, (whom,), rolls=True)
        yield Option("change", "Change the die", fields=(DIE.but(name="number"),), rare=True, keepers=True)
        yield Option("spare", "Give the die with no roll", rare=True, keepers=True)

    def answer(self, turn: Turn, answer: Answer) -> None:
        character, strain = turn.find(Character, self.character), self.strain
        if answer.option == "change":
            turn.put(self.but(check=self.check.but(stakes=strain.but(die=stress_die(answer.number or 0)))))
        elif answer.option == "spare":
            give_stress(turn, character, die=strain.die, source=self.check.reason, secrecy=self.check.secrecy)
        elif answer.option == "grieve":
            _grieve(turn, character, tidy(answer.text), self.check.secrecy)
            roll(turn, self.check.but(stakes=strain.but(die=stepped(strain.die, -1))))
        else:
            roll(turn, self.check)


def _grieve(turn: Turn, character: Character, whom: str, secrecy: Secrecy) -> None:
    if not whom:
        raise Refusal("Say whom you grieve for.", "empty")
    turn.tell(
        Grieved(character.name, whom.rstrip(".")), hearers(character, "shared" if secrecy == "blind" else secrecy)
    )
    note_in_backstory(turn, character, "Grieves for", whom)
    gain_mythos(turn, character, 1)
