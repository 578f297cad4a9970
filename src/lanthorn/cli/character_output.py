"""Imported characters as the terminal shows them."""

import textwrap

import msgspec

from lanthorn.importers.imported import ImportedCharacter
from lanthorn.rules.summary import summarise


def as_data(imported: ImportedCharacter) -> dict[str, object]:
    extras = {"stress": imported.margins.stress, "notes": imported.notes, "unread": imported.unread}
    return {**msgspec.to_builtins(summarise(imported.sheet)), **extras}


def as_text(imported: ImportedCharacter) -> str:
    sheet, shown = imported.sheet, summarise(imported.sheet)
    points = {"HP": shown.hp, "MP": shown.mp, "Sanity": shown.san, "Luck": shown.luck, "Move": shown.move}
    derived = {"Build": shown.build, "Damage bonus": shown.damage_bonus, "Armour": shown.armour or None}
    lines = [
        *(
            "  ".join(f"{name} {value}" for name, value in values.items() if value is not None)
            for values in (sheet.characteristics, points | derived, {"Sanity loss": sheet.san_loss})
        ),
        ", ".join(filter(None, (shown.archetype, *shown.talents))),
        ", ".join(f"{skill} {value}" for skill, value in sorted(sheet.skills.items())),
        *(f"{weapon.name}: {weapon.skill}, damage {weapon.damage}" for weapon in sheet.weapons),
        *(f"Note: {note}" for note in imported.notes),
        *(f"Not read: {unread}" for unread in imported.unread),
    ]
    title = ", ".join(filter(None, (sheet.name, f"age {sheet.age}" if sheet.age else "", sheet.occupation)))
    wrapped = (textwrap.fill(line, 100, initial_indent="  ", subsequent_indent="    ") for line in lines if line)
    return "\n".join((title, *wrapped))
