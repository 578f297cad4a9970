"""Tables of madness. They are Lanthorn's own, and are written to be played: each says what happens next.

The log keeps the number of an entry, so an entry may be reworded but keeps its place.
"""

from typing import Literal, NamedTuple

from lanthorn.language import _


class MadnessEntry(NamedTuple):
    name: str
    text: str


PhobiaOrMania = Literal["phobia", "mania"]

BOUT_LENGTH = "1D10"
"""In rounds when a bout is played out, and in hours when it is summarised."""

LEAVES: dict[int, PhobiaOrMania] = {9: "phobia", 10: "mania"}
"""The bouts that leave something behind, on either table."""

PLAYED_OUT = (
    MadnessEntry(
        _("The skipped reel", context="bout"),
        _("It is this morning again. You ask who these people are, and why it has got so dark."),
    ),
    MadnessEntry(
        _("The body resigns", context="bout"),
        _("Your eyes, your ears or your legs stop reporting for duty. Nothing is wrong with them."),
    ),
    MadnessEntry(
        _("Break it", context="bout"),
        _("If it were all in pieces it could not hurt you. You start on whatever, or whoever, is nearest."),
    ),
    MadnessEntry(
        _("They knew", context="bout"),
        _("Your friends brought you here on purpose. Keep your back to a wall, and take nothing offered."),
    ),
    MadnessEntry(
        _("A face from home", context="bout"),
        _("Somebody here is a person from your past. Say what you never said to them."),
    ),
    MadnessEntry(
        _("Play dead", context="bout"),
        _("It only takes the ones that move. You drop where you stand and breathe as little as you can."),
    ),
    MadnessEntry(
        _("Out", context="bout"),
        _("You run by the first way that you see, dropping what you hold. Stairs and windows are alike to you."),
    ),
    MadnessEntry(
        _("The joke", context="bout"),
        _("At last you see how funny it is. You laugh until you retch, and cannot do it quietly."),
    ),
    MadnessEntry(
        _("It gets in", context="bout"),
        _("One detail of this moment turns its face to you. You will not go near it, now or later."),
    ),
    MadnessEntry(
        _("The remedy", context="bout"),
        _("You see the one small thing that would have kept everyone safe. You begin on it at once."),
    ),
)

SUMMARISED = (
    MadnessEntry(
        _("End of the line", context="bout"),
        _("A conductor shakes you awake at a terminus. The ticket is made out in another name."),
    ),
    MadnessEntry(
        _("Empty pockets", context="bout"),
        _("You wake on a bench with no money and no keepsake. You recall begging someone to take them."),
    ),
    MadnessEntry(
        _("Split knuckles", context="bout"),
        _("You come to in an alley, aching all over. Not all of the blood on your cuffs is yours."),
    ),
    MadnessEntry(
        _("The wrecked room", context="bout"),
        _("You sit among smashed furniture, somewhere that you were trusted. There is a knock."),
    ),
    MadnessEntry(
        _("The letters", context="bout"),
        _("Your hand is cramped, and the stamps are all gone. You have told somebody everything."),
    ),
    MadnessEntry(
        _("On the doorstep", context="bout"),
        _("You stand barefoot outside the home of someone you love. They look afraid of you."),
    ),
    MadnessEntry(
        _("Under observation", context="bout"),
        _("A cell or a ward, and no belt or laces. They have written down all that you said."),
    ),
    MadnessEntry(
        _("The hole", context="bout"),
        _("You are waist-deep in a pit far out of town, with torn nails. You had nearly reached something."),
    ),
    MadnessEntry(
        _("The hiding place", context="bout"),
        _("You are wedged in a cupboard, and know just what you have been hiding from."),
    ),
    MadnessEntry(
        _("The night's work", context="bout"),
        _("All around you is the proof of hours of patient labour. It is not finished. It never is."),
    ),
)

BOUTS = {False: PLAYED_OUT, True: SUMMARISED}
"""By whether the bout is summarised."""

PHOBIAS = (
    MadnessEntry(_("Mirrors", context="phobia"), _("The one in the glass is slightly late.")),
    MadnessEntry(_("Deep water", context="phobia"), _("Anything that you cannot see the bottom of has no bottom.")),
    MadnessEntry(_("Cellars", context="phobia"), _("Every stair down has one more step than it had.")),
    MadnessEntry(_("The night sky", context="phobia"), _("Nothing holds you to the ground but habit.")),
    MadnessEntry(_("Doors ajar", context="phobia"), _("Open or shut, you can bear. Somebody left it like that.")),
    MadnessEntry(_("Telephones", context="phobia"), _("It rings because something has found out where you are.")),
    MadnessEntry(_("Crowds", context="phobia"), _("So many faces, and not all of them fastened properly.")),
    MadnessEntry(_("The dark", context="phobia"), _("It is not empty, and it leans on you.")),
    MadnessEntry(_("Insects", context="phobia"), _("They are all one animal, and it is counting you.")),
    MadnessEntry(_("Being touched", context="phobia"), _("You can feel what moves under other people's skin.")),
    MadnessEntry(_("Old books", context="phobia"), _("While you read them, they read you.")),
    MadnessEntry(_("Silence", context="phobia"), _("Things go quiet when they are listening.")),
    MadnessEntry(_("Fog", context="phobia"), _("The street is taken away, and may be put back wrong.")),
    MadnessEntry(_("Dolls and statues", context="phobia"), _("Keeping so still must take a great effort.")),
    MadnessEntry(_("Blood", context="phobia"), _("It wants to be out, and yours can hear it.")),
    MadnessEntry(_("Narrow places", context="phobia"), _("Walls swallow. They are only slow about it.")),
    MadnessEntry(_("Dogs", context="phobia"), _("They can smell what has happened to you.")),
    MadnessEntry(_("Singing", context="phobia"), _("Under any tune you hear the other words.")),
    MadnessEntry(_("Corners", context="phobia"), _("Where three lines meet, there is a way in.")),
    MadnessEntry(_("Sleepers", context="phobia"), _("There is no telling who will wake up in them.")),
)

MANIAS = (
    MadnessEntry(_("Counting", context="mania"), _("Stairs, windows, companions. One day there will be one too many.")),
    MadnessEntry(_("Washing", context="mania"), _("It is still on your hands. It has only gone under the skin.")),
    MadnessEntry(_("Locking", context="mania"), _("Every door behind you, three times, whoever is still outside.")),
    MadnessEntry(_("Lighting lamps", context="mania"), _("No room is safe until it has no shadow in it.")),
    MadnessEntry(
        _("Taking notes", context="mania"), _("What you do not write down will turn out not to have happened.")
    ),
    MadnessEntry(_("Pocketing things", context="mania"), _("Spoons, keys, spectacles. They ask you to save them.")),
    MadnessEntry(_("Confessing", context="mania"), _("A secret is a place where something could nest. You keep none.")),
    MadnessEntry(_("Lying", context="mania"), _("If nobody knows the truth about you, it cannot be asked for.")),
    MadnessEntry(
        _("Drawing the sign", context="mania"), _("On margins, walls and sleeping friends. You nearly have it right.")
    ),
    MadnessEntry(
        _("Listening at walls", context="mania"), _("There is a conversation in the pipes, and your name has come up.")
    ),
    MadnessEntry(_("Burning", context="mania"), _("Paper first. It is the only way to be sure that a thing is over.")),
    MadnessEntry(
        _("Salting thresholds", context="mania"), _("You carry it by the pound, and cross no sill without it.")
    ),
    MadnessEntry(_("Winding clocks", context="mania"), _("If they all stopped together, so would the rest.")),
    MadnessEntry(
        _("Eating", context="mania"), _("Something inside you is hungry, and you would rather it had the bread.")
    ),
    MadnessEntry(_("Digging", context="mania"), _("Floors are a kind of lid.")),
    MadnessEntry(_("Taking pulses", context="mania"), _("You have to know that your friends are still the warm kind.")),
    MadnessEntry(_("Wagering", context="mania"), _("While your luck is being tested, it cannot be taken away.")),
    MadnessEntry(_("Giving things away", context="mania"), _("It finds people by what they own.")),
    MadnessEntry(
        _("Keeping watch", context="mania"), _("Somebody has to stay awake, and the others cannot be trusted to.")
    ),
    MadnessEntry(_("Going back", context="mania"), _("One more look at the place, and you would understand.")),
)

PHOBIA_AND_MANIA_TABLES: dict[PhobiaOrMania, tuple[MadnessEntry, ...]] = {"phobia": PHOBIAS, "mania": MANIAS}


def involuntary_actions(name: str) -> tuple[str, ...]:
    return (
        _("{name} lets out a scream, and stifles it too late.", name=name),
        _("{name} drops whatever is in hand.", name=name),
        _("{name} clenches both hands, on a trigger if there is one.", name=name),
        _("{name} stumbles back into something that falls with a crash.", name=name),
        _("{name} freezes, staring, for one long breath.", name=name),
        _("{name} seizes the nearest arm and will not let go.", name=name),
        _("{name} blurts out a name that nobody here has heard before.", name=name),
        _("{name} doubles over and is sick.", name=name),
    )
