"""Calling for a Sanity roll. The ways in are the same at every table, and what hangs on it is the rule set's."""

from abc import abstractmethod
from collections.abc import Iterable

from msgspec import field

from lanthorn.language import _
from lanthorn.play.characters.roster import require_in_story
from lanthorn.play.characters.values import SetValues, ValueSetting
from lanthorn.play.checks import CheckSpec, Stakes, roll
from lanthorn.play.checks.check import CheckPrompt
from lanthorn.play.checks.commands import announce
from lanthorn.play.checks.fields import WHOM
from lanthorn.play.checks.requests import must_ask, request
from lanthorn.play.checks.rollers import chosen, witnesses
from lanthorn.play.harm.vitals import VITALS
from lanthorn.play.parts import SanitySystem
from lanthorn.play.prompts import Answer
from lanthorn.play.sanity.state import sanity_of
from lanthorn.play.secrecy import Secrecy, chosen_secrecy, npc_secrecy, secrecy_field
from lanthorn.refusal import Refusal
from lanthorn.rules.sanity.loss import parse_loss
from lanthorn.rules.sanity.steps import SanityCause
from lanthorn.rules.steps import CheckStep
from lanthorn.rules.traits import SANITY
from lanthorn.table import (
    Action,
    Character,
    Command,
    Feature,
    FlagField,
    Seat,
    Table,
    TextField,
    Transaction,
)
from lanthorn.table.inputs import Amount, Id, Ids, Name, ShortText, tidy
from lanthorn.value import Value

SOURCE = TextField("source", _("What for"), _("The thing in the well"), optional=True)
OF_THE_MYTHOS = FlagField("mythos", _("It is of the Mythos"), hint=_("Going insane from it teaches Cthulhu Mythos."))
WHO_SEES = secrecy_field("public", "shared", "blind", "secret")


class SanityStakes(Value, Stakes):
    """What hangs on a Sanity roll."""

    cause: SanityCause = field(name="horror")

    def step(self, table: Table, character: str) -> CheckStep:
        raise NotImplementedError

    @property
    def risk(self) -> object:
        """Equal for two rolls that could cost the same."""
        return self.cause.loss


class SanityRules(Feature, SanitySystem):
    """The base of each rule set's `SanitySystem`."""

    @abstractmethod
    def stakes(self, cause: SanityCause, *, asked: bool) -> SanityStakes:
        """What hangs on a Sanity roll. `asked` is false for one that its player makes unprompted."""

    def request(self, tx: Transaction, check: CheckSpec) -> None:
        """Put a Sanity roll before its player."""
        request(tx, check)

    def day_ends(self, tx: Transaction, character: Character) -> None:
        """The Keeper says that a character's day is over."""

    def face(self, tx: Transaction, character: Character, cause: SanityCause, source: str, secrecy: Secrecy) -> None:
        if not character.is_investigator and secrecy == "public":
            secrecy = npc_secrecy(character)
        stakes = self.stakes(cause, asked=True)
        check = CheckSpec(character.id, SANITY, secrecy=secrecy, reason=source, stakes=stakes)
        (self.request if must_ask(tx, check) else roll)(tx, check)

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if loss := character.sheet.san_loss:
            command = AskSanity(
                loss, source=character.name * character.shown, mythos=True, creature=character.sheet.kind
            )
            fields = (WHOM, SOURCE, OF_THE_MYTHOS, WHO_SEES)
            yield Action(_("They see it: Sanity {loss}", loss=loss), command, fields, "Mind", often=True, rolls=True)


def require_sanity(tx: Transaction, character: Character) -> None:
    sanity_of(character)
    require_in_story(tx, character)


def sanity_rollers(tx: Transaction, ids: tuple[str, ...], *, conscious: bool = False) -> list[Character]:
    """Those whom the Keeper picked, or else the party, which one unfinished sheet does not hold up."""
    everyone = (witnesses if conscious else chosen)(tx, ids)
    characters = [each for each in everyone if ids or each.sheet.san is not None] or everyone
    for character in characters:
        require_sanity(tx, character)
    return characters


class AskSanity(Command, tag="ask-sanity"):
    """Ask some, or all of the party who are awake. With real dice, they are all rolled for at once, in order."""

    loss: ShortText
    characters: Ids = ()
    source: ShortText = ""
    secrecy: Secrecy = "public"
    mythos: bool = False
    creature: Name = ""
    pitiable: bool = False

    def decide(self, tx: Transaction) -> None:
        parse_loss(self.loss)
        if self.pitiable and not tx.settings.empathy:
            raise Refusal(_("Empathy is not in play at this table. Turn it on in the settings."), "not-in-these-rules")
        asked = sanity_rollers(tx, self.characters, conscious=True)
        source, sanity_rules = tidy(self.source), tx.rules.part(SanityRules)
        announce(tx, asked, SANITY, source, public=self.secrecy == "public")
        cause = SanityCause(self.loss, self.mythos or self.pitiable, _as_known(tx, tidy(self.creature)), self.pitiable)
        for character in asked:
            sanity_rules.face(tx, character, cause, source, self.secrecy)


def _as_known(table: Table, creature: str) -> str:
    """A masked creature is got used to under its alias, or the lesser loss would say what it is."""
    kin = [each for each in table.here(Character) if each.unmasked.sheet.kind.casefold() == creature.casefold()]
    seen = [each for each in kin if each.is_seen] or kin
    return seen[0].sheet.kind if seen and all(each.identity for each in seen) else creature


class RollSanity(Command, tag="roll-sanity"):
    """Roll at once, or answer a request for it. `loss` is as published, or in the Hack a stress die such as `d6`."""

    loss: ShortText
    character: Id = ""
    source: ShortText = ""
    secrecy: Secrecy | None = None
    value: Amount | None = None
    """Current Sanity, which corrects the sheet. Somebody with no sheet rolls against it."""

    for_players = True
    aimed_at = (VITALS,)

    def decide(self, tx: Transaction) -> None:
        parse_loss(self.loss)
        bare = self.value is not None and not self.character and tx.investigator_of(tx.seat) is None
        character = None if bare else tx.played_by(tx.seat, self.character)
        if character:
            if self.value not in (None, character.sheet.san):
                SetValues((ValueSetting(SANITY, str(self.value)),), character.id).decide(tx)
                character = tx.find(Character, character.id)
            require_sanity(tx, character)
        stakes = tx.rules.part(SanityRules).stakes(SanityCause(self.loss), asked=False)
        secrecy, who = chosen_secrecy(tx.seat, character, self.secrecy), character.id if character else None
        if secrecy == "public" and (asked := _request_for(tx, who, stakes)):
            Answer(asked.id, "roll", tidy(self.source)).decide(tx)
            return
        value = self.value if bare else None
        roll(tx, CheckSpec(who, SANITY, secrecy=secrecy, reason=tidy(self.source), value=value, stakes=stakes))


def _request_for(table: Table, character: str | None, stakes: SanityStakes) -> CheckPrompt | None:
    """A roll for the same loss that has been asked for already. To make both would cost it twice."""
    for each in table.all(CheckPrompt):
        asked = each.waiting.stakes
        if each.character == character and isinstance(asked, SanityStakes) and asked.risk == stakes.risk:
            return each
    return None
