"""Bringing an imported investigator under a table's rules."""

from collections.abc import Iterator

from lanthorn.importers.imported import ImportedCharacter
from lanthorn.language import _, joined, term
from lanthorn.rules.layout import Layout
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.sheet import Sheet

_CONVERTED = _(
    "Converted for the CoC Hack: Fortitude is (STR + CON + SIZ) / 6, and DEX, POW and EDU are halved. "
    "Hit points, magic points and Sanity start afresh from those."
)


def under_table_rules(imported: ImportedCharacter, layout: Layout) -> ImportedCharacter:
    """The character as an investigator of that layout, with a note of what changed. NPCs keep their own numbers."""
    before, after = imported.sheet, layout.adopt(imported.sheet)
    if after.layout != "hack" and after != before:
        return imported.but(sheet=after, notes=(*imported.notes, *_repulped(before, after)))
    if after.layout == before.layout:
        return imported
    lost = [term(skill) for skill in before.skills if layout.stand_ins.get(skill, skill) not in after.skills]
    losses = [_("These rules have no use for the stated {skills}.", skills=joined(", ", lost))] if lost else []
    return imported.but(sheet=after, notes=(*imported.notes, _CONVERTED, *losses))


def _repulped(before: Sheet, after: Sheet) -> Iterator[str]:
    old, new = layout_of(before).max_hp(before), layout_of(after).max_hp(after)
    if old and new and old != new:
        yield _("Under these rules the most hit points are {new}, and not {old}.", new=new, old=old)
    if after.layout != "pulp":
        yield _("Its archetype and talents do nothing under these rules.")
    elif not after.pulp.archetype:
        yield _("An archetype and talents can be chosen on the sheet.")
