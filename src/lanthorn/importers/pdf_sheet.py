"""The publisher's fillable PDF sheet, read from its form fields."""

# plain file: the names are the form's and the format's own, and the headings are terms.

import io
import logging
import re
from collections.abc import Iterator

from pypdf import PdfReader
from pypdf.generic import DictionaryObject

from lanthorn.importers.attacks import ImportedAttack, from_row
from lanthorn.importers.draft import SheetDraft
from lanthorn.importers.imported import ImportedCharacter
from lanthorn.importers.ledger import Ledger
from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.rules.names import CHARACTERISTICS, is_statistic, standard_name
from lanthorn.rules.sheet import Condition
from lanthorn.rules.skills import OWN_LANGUAGE

_VALUES = {name: name for name in (*CHARACTERISTICS, "MOV", "Build", "DamageBonus")}
_POINTS = {"HP": "HP", "Magic": "MP", "Luck": "Luck", "Sanity": "Sanity"}
_DETAILS = {
    "Investigators_Name": "name",
    "SpendingLevel": "spending",
    "Assets1": "assets",
    **{name: name.lower() for name in ("Occupation", "Pronouns", "Residence", "Birthplace", "Cash")},
}
_SKILLS = {
    "Cthulhu": "Cthulhu Mythos",
    "Computer": "Computer Use",
    "Electronic": "Electronics",
    "Drive": "Drive Auto",
    "Sleight": "Sleight of Hand",
    "Fighting": "Fighting (Brawl)",
    "FireArmsHandguns": "Firearms (Handgun)",
    "FireArmsRifles": "Firearms (Rifle/Shotgun)",
}
_SLOT = re.compile(r"(ArtCraft|Fighting|Firearms|OtherLanguage|OwnLanguage|Pilot|Science|Survival|Custom)[0-9]?")
_SKILL = re.compile(r"Skill(?:Def)?_([^_]+)(?:_Chk)?")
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
_WORKED_OUT = re.compile(r".*_(?:half|fifth)|(?:Max|Insane)Sanity|Weapon_(?:Hard|Extreme).*")
_DEEPEST = 10

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # It reports every blemish that it has mended.


def read(data: bytes) -> list[ImportedCharacter]:
    fields = _fields(data)
    draft = SheetDraft()
    draft.sixth_edition = False
    draft.describe(**{detail: fields.take(key) for key, detail in _DETAILS.items()})
    draft.age(fields.take("Age"))
    for key, name in _VALUES.items():
        draft.state(name, fields.take(key))
    for key, name in _POINTS.items():
        starting = fields.take(f"Starting{key}")
        draft.state(name, fields.take(f"Current{key}") or starting)
        if name in ("HP", "MP"):
            draft.state(f"{name} max", starting)
        else:
            draft.began_with(name, starting)
    _skills(draft, fields)
    draft.attacks += [_attack(fields, row) for row in "123" if f"Weapon_Name{row}" in fields]
    draft.gear += f"{fields.take('Gear/Possessions')}\n{fields.take('Gear/Possessions1')}".splitlines()
    draft.describe(conditions=tuple(condition for key, condition in _CONDITIONS.items() if fields.take(key)))
    for key, heading in _BACKSTORY.items():
        draft.tell(heading, fields.take(key))
    for row in "123456":
        fellow = (fields.take(f"Character_{part}{row}") for part in ("Name", "Player"))
        draft.tell("Companions", " · ".join(filter(None, fellow)))
    if not draft.values:
        raise Refusal(_("This PDF form is blank, or is not the publisher's investigator sheet."), "unreadable")
    fields.pass_over(filter(_WORKED_OUT.fullmatch, fields.left()))
    if fields.take("Portrait"):
        draft.unread.append(_("The portrait stayed behind."))
    return [fields.settle(draft.finish())]


def _fields(data: bytes) -> Ledger[str]:
    """A sheet that has only an owner's password opens without it."""
    try:
        reader = PdfReader(io.BytesIO(data))
        if reader.is_encrypted and not reader.decrypt(""):
            raise Refusal(_("This PDF is locked with a password. Save a copy without one."), "unreadable")
        values = {name: field.get("/V") for name, field in (reader.get_fields() or {}).items()}
        # Copying a sheet's pages into a new file keeps their boxes, and loses the form's own list of them.
        values |= {name: value for name, value in _boxes(reader) if name and not values.get(name)}
        texts = {name: _text(value) for name, value in values.items()}
    except Refusal:
        raise
    except Exception as fault:  # A damaged file can fail anywhere in pypdf, with any exception.
        raise Refusal(_("This PDF is damaged, and cannot be opened."), "unreadable") from fault
    if not texts:
        raise Refusal(
            _(
                "This PDF has no form fields. If it is a scenario, copy the stat blocks out of it and paste them. "
                "If it is a sheet, bring the fillable original, or copy its text and paste that."
            ),
            "unreadable",
        )
    return Ledger(texts)


def _boxes(reader: PdfReader) -> Iterator[tuple[str, object]]:
    """The name and the value of each widget on the pages. Either may be its parent's."""
    for page in reader.pages:
        for annotation in page.annotations or ():
            if not isinstance(box := annotation.get_object(), DictionaryObject):
                continue
            lineage = [box]
            while len(lineage) < _DEEPEST and isinstance(parent := _entry(lineage[-1], "/Parent"), DictionaryObject):
                lineage.append(parent)
            if box.get("/Subtype", "/Widget") == "/Widget":
                name = ".".join(str(each["/T"]) for each in reversed(lineage) if "/T" in each)
                icon = _entry(_entry(box, "/MK"), "/I")  # A picture is kept as a button's icon.
                yield name, next((each["/V"] for each in lineage if "/V" in each), icon and "a picture")


def _entry(owner: object, key: str) -> object:
    entry = owner.get(key) if isinstance(owner, DictionaryObject) else None
    return None if entry is None else entry.get_object()


def _text(value: object) -> str:
    text = str(value).replace("\r\n", "\n").replace("\r", "\n") if value else ""
    return "" if text == "/Off" else text


def _skills(draft: SheetDraft, fields: Ledger[str]) -> None:
    for line in dict.fromkeys(found[1] for key in fields.left() if (found := _SKILL.fullmatch(key))):
        skill = _skill(draft, fields, line)
        if fields.take(f"Skill_{line}_Chk"):
            draft.play.ticks.append(skill)
    # The form copies these two into its combat box, but only in a viewer that runs its scripts.
    draft.state("Dodge", fields.take("Dodge_Copy"))
    draft.state("Fighting (Brawl)", fields.take("Weapon_Regular0"))


def _skill(draft: SheetDraft, fields: Ledger[str], line: str) -> str:
    """State what one line of the form gives, and return the skill's name."""
    value = fields.take(f"Skill_{line}")
    if line in _SKILLS or not (slot := _SLOT.fullmatch(line)):
        skill = _SKILLS.get(line) or standard_name(line) or line
        draft.state(skill, value)
        return skill
    parent, speciality = standard_name(slot[1]) or "", fields.take(f"SkillDef_{line}")
    # Only the first line of a group has a caption, so people write any skill on the others.
    if parent != OWN_LANGUAGE and (known := standard_name(speciality)) and not is_statistic(known):
        parent, speciality = "", known
    if speciality and not value:
        return draft.state_at_base(parent, speciality)
    return draft.state_slot(parent, speciality, value)


def _attack(fields: Ledger[str], row: str) -> ImportedAttack:
    columns = ("Name", "Damage", "Regular", "Range", "Attacks", "Ammo", "Malf")
    return from_row(*(fields.take(f"Weapon_{column}{row}") for column in columns))
