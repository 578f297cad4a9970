"""Forms for making up an NPC, and for giving a sheet to somebody who has spoken without one."""

from lanthorn.language import _, term
from lanthorn.play.characters.extras import Extra, ForgetExtra, has_a_sheet
from lanthorn.play.creation.finishing import RandomCharacter
from lanthorn.rules.creation.occupations import occupations_of
from lanthorn.table import Action, Choice, ChoiceField, Seat, Table
from lanthorn.value import Value


def occupation_field(*, for_npcs: bool) -> ChoiceField:
    occupations = (
        Choice(each.name, _("{occupation} (modern)", occupation=term(each.name)) if each.modern else term(each.name))
        for each in occupations_of("modern", for_npcs=for_npcs)
    )
    return ChoiceField("occupation", _("Occupation"), (Choice("", _("Any", context="occupation")), *occupations))


class ExtraView(Value):
    id: str
    name: str
    give_sheet: Action
    forget: Action


def show_extra(table: Table, extra: Extra, seat: Seat) -> ExtraView | None:
    if not seat.is_keeper or has_a_sheet(table, extra):
        return None
    command = RandomCharacter("npc", name=extra.name, shown=True)
    hint = _("The numbers are rolled to suit the job. You can change any of them.")
    give_sheet = Action(_("Give a sheet"), command, (occupation_field(for_npcs=True),), "Cast", hint)
    return ExtraView(extra.id, extra.name, give_sheet, Action(_("Forget"), ForgetExtra(extra.id), group="Cast"))
