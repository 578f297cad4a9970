"""Whoever typed a line, and the names that they can use in it."""

from collections.abc import Iterable
from dataclasses import dataclass

import msgspec

from lanthorn.language import ENGLISH, _, joined, listed, plural, read_sent
from lanthorn.notation.text import take_mentions
from lanthorn.play.checks.rollers import witnesses
from lanthorn.play.talk import Voice
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.names import folded
from lanthorn.rules.sheet import MAX_NAME
from lanthorn.table import Character, Command, Seat, Transaction
from lanthorn.table.seat import KEEPER
from lanthorn.table.viewpoint import seen_from

KEEPERS_NAMES = ("keeper", "gm", "kp", "dm", "守秘人", "守祕人", "キーパー")

_TOO_LARGE = plural(
    "Something in that line is too long or too large. A name may have {count} character, and a label 500.",
    "Something in that line is too long or too large. A name may have {count} characters, and a label 500.",
    MAX_NAME,
)


@dataclass(frozen=True)
class Speaker:
    tx: Transaction
    character: str = ""
    voice: Voice | None = None
    dice: tuple[int, ...] = ()
    to: tuple[str, ...] = ()
    """The seats that the speaker is whispering to, if any."""
    extra: str = ""
    """The name that the Keeper speaks under, of somebody who has no sheet."""

    @property
    def seat(self) -> Seat:
        return self.tx.seat

    def send(self, command: Command) -> None:
        """Run a command, held to the same limits as one that came from a button."""
        try:
            msgspec.json.decode(ENGLISH.encode(command), type=type(command), dec_hook=lambda _kind, it: read_sent(it))
        except msgspec.ValidationError:
            raise Refusal(_TOO_LARGE, "too-large") from None
        command.but(dice=self.dice).run(self.tx)

    def known(self) -> list[Character]:
        """Names are looked up among these alone, so that no error can betray a hidden NPC."""
        return [each for each in seen_from(self.tx, self.seat).all(Character) if each.is_known_to(self.seat)]

    def people(self) -> list[str]:
        return [name for each in self.known() for name in self._names(each)] + [each.name for each in self.tx.people()]

    def skills(self) -> set[str]:
        return {skill for each in self.known() if each.is_played_by(self.seat) for skill in each.sheet.skills}

    def take_characters(self, text: str, *, conscious: bool = False) -> tuple[str, list[Character]]:
        """A line without its @names, and who they are."""
        rest, names = take_mentions(text, self.people())
        return rest, self.named(names, conscious=conscious)

    def named(self, names: Iterable[str], *, conscious: bool = False) -> list[Character]:
        """With `conscious`, @all leaves out the fallen."""
        found = (each for name in names for each in self._characters(name, conscious))
        return list({character.id: character for character in found}.values())

    def own(self) -> Character | None:
        """The character that a line is about when it names nobody."""
        tx = self.tx
        return tx.played_by(self.seat, self.character) if self.character else tx.investigator_of(self.seat)

    def subjects(self, named: list[Character], example: str) -> list[Character]:
        """The characters named, or else the speaker's own."""
        if named:
            return named
        if own := self.own():
            return [own]
        if self.seat.is_keeper:
            raise Refusal(_("Say who, as in {example} @Ada.", example=example), "no-character")
        raise Refusal(_("Choose an investigator first."), "no-character")

    def listeners(self, name: str) -> list[Seat]:
        """Every seat that a name could mean: a seat, or whoever plays a character."""
        tx, wanted = self.tx, folded(name)
        if wanted in KEEPERS_NAMES:
            return [tx.find(Seat, KEEPER)]
        seats = [each for each in tx.people() if folded(each.name) == wanted]
        seats += [tx.get(Seat, each.player) or tx.find(Seat, KEEPER) for each in self._called(name)]
        return list({each.id: each for each in seats}.values())

    def has_whole_name(self, name: str) -> bool:
        """Whether some character goes by just this name."""
        return any(folded(name) in map(folded, self._names(each)) for each in self.known())

    def _characters(self, name: str, conscious: bool) -> list[Character]:
        if folded(name) in ("all", "party") and not self._called(name) and (party := self.tx.party()):
            return witnesses(self.tx, ()) if conscious else party
        return [self._character(name)]

    def _character(self, name: str) -> Character:
        found = self._called(name)
        if not any(folded(name) in map(folded, self._names(each)) for each in found):
            seats = [each for each in self.tx.players() if folded(each.name) == folded(name)]
            found += [each for each in map(self.tx.investigator_of, seats) if each and each not in found]
            if seats and not found:
                raise Refusal(_("{name} has no investigator yet.", name=seats[0].name), "no-character")
        if len(found) > 1:
            choices = listed((f"@{each.name}" for each in found), "or")
            raise Refusal(_("{name} could be {choices}. Say which.", name=excerpt(name), choices=choices), "ambiguous")
        if not found:
            names = [f"@{each.name}" for each in self.known()[:8]]
            fault = _("No character here is called {name}.", name=excerpt(name))
            advice = _("Try {choices}.", choices=listed(names, "or")) if names else ""
            raise Refusal(joined(" ", (fault, advice)), "unknown-name")
        return found[0]

    def _called(self, name: str) -> list[Character]:
        """Those with this whole name, or failing that with it as one word of theirs."""
        wanted, known = folded(name), self.known()
        whole = [each for each in known if folded(each.name) == wanted]
        whole = whole or [each for each in known if wanted in map(folded, self._names(each))]
        return whole or [each for each in known if wanted in map(folded, self._words(each))]

    def _names(self, character: Character) -> tuple[str, ...]:
        """The Keeper may call somebody masked by either name."""
        identity = character.identity if self.seat.is_keeper else None
        return (character.name, identity.name) if identity else (character.name,)

    def _words(self, character: Character) -> list[str]:
        return [word.strip('“”",') for name in self._names(character) for word in name.split()]
