"""Bringing an imported investigator under a table's rules."""

from lanthorn.importers.imported import ImportedCharacter
from lanthorn.language import _, joined, term
from lanthorn.rules.layout import Layout

_CONVERTED = _(
    "Converted for the CoC Hack: Fortitude is (STR + CON + SIZ) / 6, and DEX, POW and EDU are halved. "
    "Hit points, magic points and Sanity start afresh from those."
)


def under_table_rules(imported: ImportedCharacter, layout: Layout) -> ImportedCharacter:
    """The character as an investigator of that layout, with a note of what changed. NPCs keep their own numbers."""
    before, after = imported.sheet, layout.adopt(imported.sheet)
    if after.layout == before.layout:
        return imported
    lost = [term(skill) for skill in before.skills if layout.stand_ins.get(skill, skill) not in after.skills]
    losses = [_("These rules have no use for the stated {skills}.", skills=joined(", ", lost))] if lost else []
    return imported.but(sheet=after, notes=(*imported.notes, _CONVERTED, *losses))
