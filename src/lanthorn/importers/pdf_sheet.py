"""The publisher's fillable PDF sheet, read from its form fields."""

import io
import logging
import re

from pypdf import PdfReader

from lanthorn.importers.attacks import ImportedAttack, from_row
from lanthorn.importers.draft import SheetDraft
from lanthorn.importers.imported import ImportedCharacter, PlayState
from lanthorn.language import _
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.names import CHARACTERISTICS, standard_name
from lanthorn.rules.sheet import Condition

_VALUES = {name: name for name in (*CHARACTERISTICS, "MOV", "Build", "DamageBonus")}
_POINTS = {"HP": "HP", "Magic": "MP", "Luck": "Luck", "Sanity": "Sanity"}
_DETAILS = {  # plain: the form's names
    "Investigators_Name": "name",
    "SpendingLevel": "spending",
    "Assets1": "assets",
    **{name: name.lower() for name in ("Occupation", "Pronouns", "Residence", "Birthplace", "Cash")},
}
_SKILLS = {
    "Cthulhu": "Cthulhu Mythos",
    "Drive": "Drive Auto",
    "Sleight": "Sleight of Hand",
    "Fighting": "Fighting (Brawl)",
    "FireArmsHandguns": "Firearms (Handgun)",
    "FireArmsRifles": "Firearms (Rifle/Shotgun)",
}
_SLOT = re.compile(r"(ArtCraft|Fighting|Firearms|OtherLanguage|Pilot|Science|Survival|Custom)[0-9]?")
_CONDITIONS: dict[str, Condition] = {
    "MajorWound_Chk": "major wound",
    "Unconscious_Chk": "unconscious",
    "Dying_Chk": "dying",
    "TempInsanity_Chk": "temporary insanity",
    "IndefInsanity_Chk": "indefinite insanity",
}
_BACKSTORY = {
    "MyStory": "My story",
    "MyStory1": "My story",
    "PersonalDescription": "Description",
    "Ideology/Beliefs": "Beliefs",
    "Significant People": "Significant people",
    "Locations": "Meaningful places",
    "Possessions": "Treasured possessions",
    "Traits": "Traits",
    "Injuries": "Injuries and scars",
    "Phobias/Manias": "Phobias and manias",
    "Tomes/Spells": "Tomes and spells",
    "Encounters": "Strange encounters",
    "ExtraText": "Notes",
    "ExtraText1": "Notes",
}
# What the sheet works out from other fields, and its list of fellow investigators.
_REDUNDANT = re.compile(
    r".*_(?:half|fifth)|(?:Max|Insane)Sanity|Weapon_(?:Hard|Extreme|Regular0).*|Character_.*|Dodge_Copy"
)

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # It reports every blemish that it has mended.


def read(data: bytes) -> list[ImportedCharacter]:
    """Each field is taken out as it is used, so those that remain are the ones that were not understood."""
    fields = _filled_fields(data)
    draft = SheetDraft()
    draft.sixth_edition = False
    draft.describe(**{detail: fields.pop(key, "") for key, detail in _DETAILS.items()})
    draft.age(fields.pop("Age", ""))
    for key, name in _VALUES.items():
        draft.state(name, fields.pop(key, ""))
    for key, name in _POINTS.items():
        starting = fields.pop(f"Starting{key}", "")  # plain: the form's names
        draft.state(name, fields.pop(f"Current{key}", starting))  # plain: the form's names
        if name in ("HP", "MP"):
            draft.state(f"{name} max", starting)  # plain: a term
    ticks = _skills(draft, fields)
    draft.attacks += [_attack(fields, row) for row in "123" if f"Weapon_Name{row}" in fields]
    gear = f"{fields.pop('Gear/Possessions', '')}\n{fields.pop('Gear/Possessions1', '')}"
    draft.describe(
        conditions=tuple(condition for key, condition in _CONDITIONS.items() if fields.pop(key, "")),
        gear=tuple(filter(None, map(str.strip, gear.splitlines()))),
    )
    for key, heading in _BACKSTORY.items():
        draft.tell(heading, fields.pop(key, ""))
    if not draft.values:
        raise Refusal(_("This PDF form is blank, or is not the publisher's investigator sheet."), "unreadable")
    for key, value in fields.items():
        if key.endswith("_Chk"):
            skill = key.removeprefix("Skill_").removesuffix("_Chk")
            draft.unread.append(_("The tick beside {skill} stayed behind.", skill=excerpt(skill)))
        elif not _REDUNDANT.fullmatch(key):
            draft.skip(f"{key}: {value}")
    return [draft.finish().but(margins=PlayState(ticks))]


def _filled_fields(data: bytes) -> dict[str, str]:
    try:
        reader = PdfReader(io.BytesIO(data))
        values = {name: field.get("/V") for name, field in (reader.get_fields() or {}).items()}
    except Exception as fault:  # A damaged file can fail anywhere in pypdf, with any exception.
        raise Refusal(
            _("This PDF is damaged or locked with a password, and cannot be opened."), "unreadable"
        ) from fault
    if not values:
        raise Refusal(
            _(
                "This PDF has no form fields. If it is a scenario, copy the stat blocks out of it and paste them. "
                "If it is a sheet, bring the fillable original and not a printed copy."
            ),
            "unreadable",
        )
    texts = {
        name: str(value).replace("\r\n", "\n").replace("\r", "\n").strip() for name, value in values.items() if value
    }
    return {name: text for name, text in texts.items() if text not in ("", "/Off")}  # plain: the form's names


def _skills(draft: SheetDraft, fields: dict[str, str]) -> tuple[str, ...]:
    """State the skills, and give those that are ticked."""
    ticks = []
    for key in [key for key in fields if re.fullmatch(r"Skill_[^_]+", key)]:
        name, value = key.removeprefix("Skill_"), fields.pop(key)
        speciality = fields.pop(f"SkillDef_{name}", "")
        if name not in _SKILLS and (slot := _SLOT.fullmatch(name)):
            skill = draft.state_slot(standard_name(slot[1]) or "", speciality, value)
        else:
            skill = _SKILLS.get(name) or standard_name(name) or name
            draft.state(skill, value)
        if fields.pop(f"{key}_Chk", ""):
            ticks.append(skill)
    fields.pop("SkillDef_OwnLanguage", None)
    return tuple(ticks)


def _attack(fields: dict[str, str], row: str) -> ImportedAttack:
    columns = ("Name", "Damage", "Regular", "Range", "Attacks", "Ammo", "Malf")  # plain: the form's names
    return from_row(*(fields.pop(f"Weapon_{column}{row}", "") for column in columns))
