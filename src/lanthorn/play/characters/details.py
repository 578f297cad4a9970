"""The written parts of a sheet."""

from typing import Annotated

import msgspec
from msgspec import Meta

from lanthorn.language import _, listed, plural, term
from lanthorn.narration import Line
from lanthorn.play.characters.corrections import correct
from lanthorn.play.characters.meanwhile import merged_lines
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.corrections import marked
from lanthorn.rules.sheet import MAX_HEADINGS, Condition, Era, Sheet
from lanthorn.table import Command, Event, Transaction
from lanthorn.table.inputs import Amount, Id, Name, ShortText, Text, tidy
from lanthorn.value import Value


class SheetDetails(Value, omit_defaults=True):
    """Whatever is None stays as it is."""

    name: Name | None = None
    occupation: Name | None = None
    age: Amount | None = None
    """0 for none."""
    pronouns: Name | None = None
    residence: Name | None = None
    birthplace: Name | None = None
    era: Era | None = None
    cash: Name | None = None
    assets: ShortText | None = None
    spending: Name | None = None
    san_loss: Name | None = None
    attacks: Annotated[int, Meta(ge=1, le=20)] | None = None
    gear: Annotated[tuple[ShortText, ...], Meta(max_length=200)] | None = None
    backstory: dict[Name, Text] | None = None
    """Only the headings given. An empty text removes one."""


_PARTS = {
    "name": _("name", context="changes somebody’s …"),
    "occupation": _("occupation", context="changes somebody’s …"),
    "age": _("age", context="changes somebody’s …"),
    "pronouns": _("pronouns", context="changes somebody’s …"),
    "residence": _("residence", context="changes somebody’s …"),
    "birthplace": _("birthplace", context="changes somebody’s …"),
    "era": _("era", context="changes somebody’s …"),
    "cash": _("cash", context="changes somebody’s …"),
    "assets": _("assets", context="changes somebody’s …"),
    "spending": _("spending level", context="changes somebody’s …"),
    "san_loss": _("Sanity loss", context="changes somebody’s …"),
    "attacks": _("attacks", context="changes somebody’s …"),
    "gear": _("gear", context="changes somebody’s …"),
    "backstory": _("backstory", context="changes somebody’s …"),
    "portrait": _("portrait", context="changes somebody’s …"),
}


class DetailsEdited(Event, tag="details-edited"):
    editor: str
    name: str
    parts: tuple[str, ...]
    """Keys of `_PARTS`. An old entry may have English."""

    def words(self) -> Line:
        parts = listed(_PARTS.get(part, part) for part in self.parts)
        return Line(_("{editor} changes {name}’s {parts}.", editor=self.editor, name=self.name, parts=parts))


class EditDetails(Command, tag="edit-details"):
    details: SheetDetails
    character: Id = ""
    base: SheetDetails = SheetDetails()
    """What the same parts were when the typing began, so that nothing written since is erased unseen."""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        before = character.sheet
        details = _with_what_came_since(self.details, self.base, before)
        given = {name: value for name, value in msgspec.structs.asdict(details).items() if value is not None}
        sheet = before.but(**given)
        sheet = sheet.but(
            name=tidy(sheet.name),
            age=sheet.age or None,
            san_loss=sheet.san_loss or None,
            gear=tuple(filter(None, map(tidy, sheet.gear))),
            backstory={key: text.strip() for key, text in (before.backstory | sheet.backstory).items() if text.strip()},
        )
        if not sheet.name:
            raise Refusal(_("Give the character a name."), "bad-input")
        if len(sheet.backstory) > MAX_HEADINGS:
            reason = plural(
                "A backstory has {count} heading at most.", "A backstory has {count} headings at most.", MAX_HEADINGS
            )
            raise Refusal(reason, "too-large")
        if parts := tuple(name for name in given if getattr(sheet, name) != getattr(before, name)):
            tx.write(character, sheet)
            tx.tell(DetailsEdited(tx.seat.name, before.name, parts), character.readers)


def _with_what_came_since(typed: SheetDetails, base: SheetDetails, now: Sheet) -> SheetDetails:
    for part in ("cash", "assets", "spending"):
        stands, was = getattr(now, part), getattr(base, part)
        if was is not None and stands not in (was, was.strip(), getattr(typed, part)):
            reason = _(
                "That was changed to {text} while you were typing. Save yours again to replace it.",
                text=excerpt(stands),
            )
            raise Refusal(reason, "conflict")
    if typed.gear is not None and base.gear is not None:
        were, ours = ([*filter(None, map(tidy, each))] for each in (base.gear, typed.gear))
        typed = typed.but(gear=tuple(merged_lines(were, ours, now.gear)))
    if typed.backstory and base.backstory:
        backstory = typed.backstory.copy()
        for heading in backstory.keys() & base.backstory.keys():
            versions = (base.backstory[heading], backstory[heading], now.backstory.get(heading, ""))
            backstory[heading] = "\n".join(merged_lines(*(each.strip().splitlines() for each in versions)))
        typed = typed.but(backstory=backstory)
    try:
        return msgspec.convert(msgspec.to_builtins(typed), SheetDetails)
    except msgspec.ValidationError:
        raise Refusal(_("With what was added while you were typing, that is too long."), "too-large") from None


class ConditionSet(Event, tag="condition-set"):
    editor: str
    name: str
    condition: Condition
    on: bool

    def words(self) -> Line:
        editor, name, condition = self.editor, self.name, term(self.condition)
        if self.on:
            return Line(
                _("{editor} marks “{condition}” on {name}’s sheet.", editor=editor, condition=condition, name=name)
            )
        return Line(
            _("{editor} clears “{condition}” on {name}’s sheet.", editor=editor, condition=condition, name=name)
        )


class SetCondition(Command, tag="set-condition"):
    condition: Condition
    on: bool = True
    character: Id = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        tx.tell(ConditionSet(tx.seat.name, character.name, self.condition, self.on), character.readers)
        sheet, condition = character.sheet, self.condition
        sheet = marked(sheet, condition) if self.on else sheet.without_conditions(condition)
        correct(tx, character, sheet, given=(condition,))


class SetPortrait(Command, tag="set-portrait"):
    picture: Id | None
    character: Id = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character = tx.put(tx.played_by(tx.seat, self.character).but(portrait=self.picture))
        tx.tell(DetailsEdited(tx.seat.name, character.name, ("portrait",)), character.readers)
