"""Adding a skill to a sheet, which never changes one that is there."""

from lanthorn.language import _, term
from lanthorn.play.characters.values import SetValues, ValueSetting
from lanthorn.refusal import Refusal
from lanthorn.rules.names import folded
from lanthorn.rules.skills import FAMILIES
from lanthorn.rules.traits import is_skill, trait_named, trait_value
from lanthorn.table import Command, Transaction
from lanthorn.table.inputs import Amount, Id, Name, tidy


class AddSkill(Command, tag="add-skill"):
    skill: Name
    value: Amount
    character: Id = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        sheet = character.sheet
        if not folded(tidy(self.skill)):
            raise Refusal(_("Give the skill a name."), "bad-input")
        plain = trait_named(sheet.but(skills={}), self.skill)
        if plain in FAMILIES and plain not in sheet.skills:
            # Elsewhere “Art/Craft” is short for the one craft on the sheet. Here it is a skill of its own.
            tx.write(character, sheet.but(skills=sheet.skills | {plain: FAMILIES[plain]}))
            SetValues((ValueSetting(plain, str(self.value)),), character.id).decide(tx)
            return
        trait = trait_named(sheet, self.skill)
        if trait and (trait in sheet.skills or not is_skill(sheet, trait)):
            reason = _(
                "{name} has {skill} already, at {value}. Change it where it stands on the sheet.",
                name=character.name,
                skill=term(trait),
                value=trait_value(sheet, trait) or 0,
            )
            raise Refusal(reason, "conflict")
        SetValues((ValueSetting(self.skill, str(self.value)),), character.id).decide(tx)
