"""The forty talents, and the insane ones."""

from lanthorn.language import _
from lanthorn.rules.layout import Perk
from lanthorn.rules.pulp.traits import PulpTraits
from lanthorn.rules.skills import FAMILIES, OWN_LANGUAGE, PSYCHIC_SKILLS, family
from lanthorn.value import Value

ACTING = "Art/Craft (Acting)"
HANDGUN = "Firearms (Handgun)"
LORE_SKILLS = ("Lore (Dreams)", "Lore (Ghosts)", "Lore (Witchcraft)", "Lore (Werewolves)")  # plain: terms
MYTHOS_KNOWLEDGE = 10


class Talent(Value):
    name: str
    text: str = ""
    """What it does, where that is more than a bonus die."""
    dice: tuple[str, ...] = ()
    """The skills, families and characteristics on which it gives a bonus die."""
    perks: tuple[Perk, ...] = ()
    primed: bool = False
    """Its die has to be called on before the roll."""

    def helps(self, trait: str) -> bool:
        return trait in self.dice or (family(trait) in self.dice and trait != OWN_LANGUAGE)


_PHYSICAL = (  # plain: terms
    Talent("Keen Vision", dice=("Spot Hidden",)),
    Talent("Quick Healer", _("Heals 3 hit points a day.")),
    Talent("Night Vision", _("In the dark, Spot Hidden is a step easier and shots take no penalty. Tell the Keeper.")),
    Talent("Endurance", dice=("CON",)),
    Talent("Power Lifter", _("A bonus die on STR for lifting. Tell the Keeper.")),
    Talent("Iron Liver", _("For 5 Luck, drink brings no penalty.")),
    Talent("Stout Constitution", _("For 10 Luck, a poison or a disease does half its harm.")),
    Talent("Tough Guy", _("For 10 Luck, shrugs off up to 5 of one round’s damage.")),
    Talent("Keen Hearing", dice=("Listen",)),
    Talent("Smooth Talker", dice=("Charm",)),
)
_MENTAL = (  # plain: terms
    Talent("Hardened", _("Corpses, gore and attacking people cost no Sanity. Tell the Keeper.")),
    Talent("Resilient", _("Buys off a Sanity loss, at 1 Luck a point.")),
    Talent("Strong Willed", dice=("POW",)),
    Talent("Quick Study", _("Reads in half the time, tomes too."), perks=("quick reading",)),
    Talent("Linguist", _("Can name any language."), ("Language", OWN_LANGUAGE)),
    Talent(
        "Arcane Insight", _("A bonus die to cast a spell, and half the time to learn one."), perks=("quick spells",)
    ),
    Talent("Photographic Memory", dice=("EDU",)),
    Talent("Lore", _("Has one Lore skill.")),
    Talent("Psychic Power", _("Has one psychic skill.")),
    Talent("Sharp Witted", _("Not on an Idea roll."), ("INT",)),
)
_COMBAT = (  # plain: terms
    Talent("Alert", _("Is never surprised."), perks=("alert",)),
    Talent("Heavy Hitter", _("For 10 Luck, a blow does one more die of its weapon’s damage.")),
    Talent("Fast Load", _("Loads and fires one kind of gun with no penalty."), perks=("loaded in haste",)),
    Talent("Nimble", _("Diving for cover costs no turn."), perks=("free dive",)),
    Talent(
        "Beady Eye", _("No penalty to shoot a small target, or into a melee."), perks=("small target", "into a melee")
    ),
    Talent("Outmaneuver", _("Counts as 1 Build larger in making a manoeuvre."), perks=("larger Build",)),
    Talent("Rapid Attack", _("For 10 Luck, strikes one more blow in a round.")),
    Talent("Fleet Footed", _("For 10 Luck, is not outnumbered for the rest of a fight.")),
    Talent("Quick Draw", _("With a gun, acts at DEX + 50 without drawing it first."), perks=("quick draw",)),
    Talent("Rapid Fire", _("No penalty for several shots with a handgun."), perks=("several shots",)),
)
_MISCELLANEOUS = (  # plain: terms
    Talent("Scary", dice=("Intimidate",)),
    Talent("Gadget", _("Owns one device of weird science. Agree on it with the Keeper.")),
    Talent("Lucky", _("Recovers 1D10 more Luck after each session.")),
    Talent("Mythos Knowledge", _("Starts with 10 in Cthulhu Mythos.")),
    Talent("Weird Science", _("Can build and mend devices of weird science, as the Keeper allows.")),
    Talent("Shadow", _("Two surprise attacks from hiding. Tell the Keeper."), ("Stealth",)),
    Talent("Handy", dice=("Electrical Repair", "Mechanical Repair", "Operate Heavy Machinery")),
    Talent("Animal Companion", _("Has a faithful animal."), ("Animal Handling",)),
    Talent(
        "Master of Disguise",
        _("That costs 10 Luck. Seeing through it is Hard, and they can throw their voice."),
        ("Disguise", ACTING),
        primed=True,
    ),
    Talent("Resourceful", _("For 10 Luck, finds just the thing close by.")),
)
TALENT_GROUPS = {  # plain: terms
    "Physical": _PHYSICAL,
    "Mental": _MENTAL,
    "Combat": _COMBAT,
    "Miscellaneous": _MISCELLANEOUS,
}
"""Each in the order of its 1D10."""
TALENTS = {talent.name: talent for group in TALENT_GROUPS.values() for talent in group}

AUGMENTATION = "Insane skill augmentation"  # plain: a term
_INSANE = {  # plain: terms
    "Insane strength": ("STR",),
    "Insane dexterity": ("DEX",),
    "Insane power": ("POW",),
    "Insane constitution": ("CON",),
    "Insane appearance": ("APP",),
    "Insane recall": ("EDU",),
    "Insane speed": ("Climb", "Jump", "Swim"),
    "Insane driver": ("Drive Auto", "Pilot"),
    "Insane language": ("Language",),
    "Insane accuracy": ("Firearms", "Throw"),
    "Insanely intimidating": ("Intimidate",),
    "Insanely hard to hit": ("Dodge",),
    "Insane sense of direction": ("Navigate",),
    "Insane understanding": ("INT",),
    "Insane vision": ("Spot Hidden",),
    "Insane hearing": ("Listen",),
    "Insane stealth": ("Stealth",),
    "Insane brutality": ("Fighting",),
    AUGMENTATION: (),
}
INSANE_TALENTS = {name: Talent(name, dice=dice, primed=True) for name, dice in _INSANE.items()}
"""In the order of their 1D20. The last has both 19 and 20, and goes with any skill."""


def helping(traits: PulpTraits, trait: str, *, is_skill: bool) -> list[str]:
    """The talents that give a bonus die on a roll."""
    always = [name for name in traits.talents if not TALENTS[name].primed and TALENTS[name].helps(trait)]
    primed = (TALENTS.get(name) or INSANE_TALENTS[name] for name in traits.primed)
    return always + [each.name for each in primed if each.helps(trait) or (each.name == AUGMENTATION and is_skill)]


def granting(traits: PulpTraits, perk: Perk, skill: str) -> str:
    """The talent that gives a perk with this skill, if any does."""
    needed = {"several shots": HANDGUN, "loaded in haste": traits.fast_load or HANDGUN}.get(perk, skill)
    return next((name for name in traits.talents if perk in TALENTS[name].perks and skill == needed), "")


def opened_skills(talent: str, skill: str) -> dict[str, int]:
    """What a talent writes on the sheet. `skill` is the one chosen for it, if any."""
    match talent:
        case "Lore":
            return {skill if family(skill) == "Lore" != skill else LORE_SKILLS[0]: FAMILIES["Lore"]}
        case "Psychic Power":
            return {skill if skill in PSYCHIC_SKILLS else PSYCHIC_SKILLS[0]: 0}
        case "Mythos Knowledge":
            return {"Cthulhu Mythos": MYTHOS_KNOWLEDGE}
    return {}
