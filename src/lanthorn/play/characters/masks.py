"""NPCs who are known as something else.

The sheet of a masked NPC holds the alias, so every rule, line and view uses that without knowing of masks. The truth is
in `Character.identity`, which is read only on the Keeper's behalf.
"""

from collections.abc import Iterable, Mapping

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.play.characters.roster import KNOWN_AS, free_name, masked
from lanthorn.play.fight.pending import underway
from lanthorn.refusal import Refusal
from lanthorn.rules.fight.fighter import Guns
from lanthorn.rules.seventh.exposure import Exposure
from lanthorn.table import (
    EVERYONE,
    KEEPER_ONLY,
    Action,
    Character,
    Command,
    Event,
    Feature,
    Field,
    FlagField,
    Panel,
    ReferenceTopic,
    Seat,
    Table,
    TextField,
    Transaction,
    View,
)
from lanthorn.table.deciding import TidiesUp
from lanthorn.table.inputs import Id, Name, tidy
from lanthorn.value import Value


class CharacterMasked(Event, tag="masked"):
    name: str
    known_as: str

    def words(self) -> Line:
        return Line(_("{name} is known as {alias}.", name=self.name, alias=self.known_as))


class CharacterUnmasked(Event, tag="unmasked"):
    name: str
    known_as: str

    def words(self) -> Line:
        return Line(_("{alias} turns out to be {name}.", name=self.name, alias=self.known_as), "alarm")

    def words_when_undone(self) -> Line:
        return Line(_("Somebody was unmasked."))


class MaskCharacter(Command, tag="mask-character"):
    character: Id
    known_as: Name = ""
    name: Name = ""
    """Their true name, if it is to change."""
    kin: bool = False

    def decide(self, tx: Transaction) -> None:
        chosen = tx.find(Character, self.character)
        if chosen.is_investigator and not chosen.identity:
            raise Refusal(_("Only an NPC can be known as something else."), "conflict")
        if not tidy(self.known_as):
            raise Refusal(_("Say what the players are to call them."), "bad-input")
        for character in _with_kin(tx, chosen) if self.kin else [chosen]:
            disguised = masked(tx, character, self.known_as, self.name if character == chosen else "")
            _change(tx, character, disguised)
            tx.tell(CharacterMasked(disguised.unmasked.name, disguised.name), KEEPER_ONLY)


class UnmaskCharacter(Command, tag="unmask-character"):
    character: Id
    kin: bool = False

    def decide(self, tx: Transaction) -> None:
        chosen = tx.find(Character, self.character)
        if not chosen.identity:
            raise Refusal(_("{name} goes by no other name.", name=chosen.name), "conflict")
        for character in _with_kin(tx, chosen) if self.kin else [chosen]:
            truth = character.unmasked
            is_free = free_name(tx, truth.name, truth) == truth.name
            name = truth.name if is_free else free_name(tx, truth.sheet.kind, truth)
            _change(tx, character, truth.but(sheet=truth.sheet.but(name=name)))
            tx.tell(CharacterUnmasked(name, character.name), EVERYONE if character.is_seen else KEEPER_ONLY)
        if not any(each.sheet.kind == chosen.sheet.kind for each in tx.all(Character)):
            for exposure in tx.all(Exposure):
                tx.put(exposure.recognising(chosen.sheet.kind, chosen.unmasked.sheet.kind))


def _with_kin(table: Table, chosen: Character) -> list[Character]:
    """Those who are the same in truth and to the players, but for their numbers."""

    def kinds(character: Character) -> tuple[str, str, str]:
        return character.role, character.sheet.kind, character.unmasked.sheet.kind

    return [each for each in table.here(Character) if kinds(each) == kinds(chosen)]


def _change(tx: Transaction, before: Character, after: Character) -> None:
    """Weapons may be renamed by it, and keep their ammunition."""
    names = {old.name: new.name for old, new in zip(before.sheet.weapons, after.sheet.weapons, strict=True)}
    if after.identity:
        _require_no_attack_with(tx, before, names)
    if guns := tx.get(Guns, before.id):
        tx.put(guns.but(guns={names.get(name, name): gun for name, gun in guns.guns.items()}))
    tx.put(after)


def _require_no_attack_with(table: Table, character: Character, names: Mapping[str, str]) -> None:
    """An attack that waits holds its weapon under the old name."""
    renamed = any(old != new for old, new in names.items())
    if renamed and any(attack.attacker == character.id for _holder, attack in underway(table)):
        raise Refusal(_("Settle {name}’s attack first.", name=character.name), "conflict")


class MaskView(Value):
    name: str
    """The true one."""


def _show_mask(table: Table, character: Character, seat: Seat) -> MaskView | None:
    return MaskView(character.identity.name) if seat.is_keeper and character.identity else None


class Masks(Feature, TidiesUp):
    accepts = (MaskCharacter, UnmaskCharacter)
    views = (View("masks", Character, _show_mask, seen_as=lambda table, character, seat: seat.is_keeper),)

    def tidy_up(self, tx: Transaction) -> None:
        """Take the true name out of whatever has just been written on a masked sheet, by whichever command."""
        for character in tx.all(Character):
            if (
                character.identity
                and not character.is_investigator
                and character != tx.base.get(Character, character.id)
            ):
                _change(tx, character, character.without_true_name())

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if seat.is_keeper and not (character.is_investigator or character.identity):
            seen = _("The players have met them by name, and will see it change. For a stranger, make a copy.")
            yield _masking(table, character, _("Mask their name"), seen if character.shown else "")

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        if not (seat.is_keeper and character.identity):
            return
        lines = (
            _("In truth: {name}.", name=character.identity.name),
            _("The name and portrait on this sheet are those that the players know."),
        )
        hint = _("The players learn that this is {name}.", name=character.identity.name)
        kin = _kin_field(table, character)
        reveal = Action(
            _("Reveal who it is"), UnmaskCharacter(character.id), kin, "Cast", hint, often=True, confirm=True
        )
        yield Panel(_("Masked"), lines, actions=(reveal, _masking(table, character, _("Change the mask"))))

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Masks"),
            _("An NPC can be known as something else. The story uses that name until the Keeper reveals the true one."),
        )


def _masking(table: Table, character: Character, label: str, hint: str = "") -> Action:
    kin, known_as = _kin_field(table, character), character.sheet.kind if character.identity else ""
    fields: tuple[Field, ...] = (KNOWN_AS.but(optional=False), TextField("name", _("True name")), *kin)
    return Action(
        label, MaskCharacter(character.id, known_as, character.unmasked.name, bool(kin)), fields, "Cast", hint
    )


def _kin_field(table: Table, character: Character) -> tuple[FlagField, ...]:
    return (FlagField("kin", _("With all of the same name")),) if len(_with_kin(table, character)) > 1 else ()
