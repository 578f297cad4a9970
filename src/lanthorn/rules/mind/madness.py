"""Tables of madness. They are Lanthorn's own, and are written to be played: each says what happens next.

The log keeps the number of an entry, so an entry may be reworded but keeps its place.
"""

from typing import Literal, NamedTuple


class Entry(NamedTuple):
    name: str
    text: str


Fixation = Literal["phobia", "mania"]

BOUT_LENGTH = "1D10"
"""In rounds when a bout is played out, and in hours when it is summarised."""

LEAVES: dict[int, Fixation] = {9: "phobia", 10: "mania"}
"""The bouts that leave something behind, on either table."""

PLAYED_OUT = (
    Entry("The skipped reel", "It is this morning again. You ask who these people are, and why it has got so dark."),
    Entry("The body resigns", "Your eyes, your ears or your legs stop reporting for duty. Nothing is wrong with them."),
    Entry("Break it", "If it were all in pieces it could not hurt you. You start on whatever, or whoever, is nearest."),
    Entry("They knew", "Your friends brought you here on purpose. Keep your back to a wall, and take nothing offered."),
    Entry("A face from home", "Somebody here is a person from your past. Say what you never said to them."),
    Entry("Play dead", "It only takes the ones that move. You drop where you stand and breathe as little as you can."),
    Entry("Out", "You run by the first way that you see, dropping what you hold. Stairs and windows are alike to you."),
    Entry("The joke", "At last you see how funny it is. You laugh until you retch, and cannot do it quietly."),
    Entry("It gets in", "One detail of this moment turns its face to you. You will not go near it, now or later."),
    Entry("The remedy", "You see the one small thing that would have kept everyone safe. You begin on it at once."),
)

SUMMARISED = (
    Entry("End of the line", "A conductor shakes you awake at a terminus. The ticket is made out in another name."),
    Entry(
        "Empty pockets", "You wake on a bench with no money and no keepsake. You recall begging someone to take them."
    ),
    Entry("Split knuckles", "You come to in an alley, aching all over. Not all of the blood on your cuffs is yours."),
    Entry("The wrecked room", "You sit among smashed furniture, somewhere that you were trusted. There is a knock."),
    Entry("The letters", "Your hand is cramped, and the stamps are all gone. You have told somebody everything."),
    Entry("On the doorstep", "You stand barefoot outside the home of someone you love. They look afraid of you."),
    Entry("Under observation", "A cell or a ward, and no belt or laces. They have written down all that you said."),
    Entry(
        "The hole", "You are waist-deep in a pit far out of town, with torn nails. You had nearly reached something."
    ),
    Entry("The hiding place", "You are wedged in a cupboard, and know just what you have been hiding from."),
    Entry(
        "The night's work", "All around you is the proof of hours of patient labour. It is not finished. It never is."
    ),
)

BOUTS = {False: PLAYED_OUT, True: SUMMARISED}
"""By whether the bout is summarised."""

PHOBIAS = (
    Entry("Mirrors", "The one in the glass is slightly late."),
    Entry("Deep water", "Anything that you cannot see the bottom of has no bottom."),
    Entry("Cellars", "Every stair down has one more step than it had."),
    Entry("The night sky", "Nothing holds you to the ground but habit."),
    Entry("Doors ajar", "Open or shut, you can bear. Somebody left it like that."),
    Entry("Telephones", "It rings because something has found out where you are."),
    Entry("Crowds", "So many faces, and not all of them fastened properly."),
    Entry("The dark", "It is not empty, and it leans on you."),
    Entry("Insects", "They are all one animal, and it is counting you."),
    Entry("Being touched", "You can feel what moves under other people's skin."),
    Entry("Old books", "While you read them, they read you."),
    Entry("Silence", "Things go quiet when they are listening."),
    Entry("Fog", "The street is taken away, and may be put back wrong."),
    Entry("Dolls and statues", "Keeping so still must take a great effort."),
    Entry("Blood", "It wants to be out, and yours can hear it."),
    Entry("Narrow places", "Walls swallow. They are only slow about it."),
    Entry("Dogs", "They can smell what has happened to you."),
    Entry("Singing", "Under any tune you hear the other words."),
    Entry("Corners", "Where three lines meet, there is a way in."),
    Entry("Sleepers", "There is no telling who will wake up in them."),
)

MANIAS = (
    Entry("Counting", "Stairs, windows, companions. One day there will be one too many."),
    Entry("Washing", "It is still on your hands. It has only gone under the skin."),
    Entry("Locking", "Every door behind you, three times, whoever is still outside."),
    Entry("Lighting lamps", "No room is safe until it has no shadow in it."),
    Entry("Taking notes", "What you do not write down will turn out not to have happened."),
    Entry("Pocketing things", "Spoons, keys, spectacles. They ask you to save them."),
    Entry("Confessing", "A secret is a place where something could nest. You keep none."),
    Entry("Lying", "If nobody knows the truth about you, it cannot be asked for."),
    Entry("Drawing the sign", "On margins, walls and sleeping friends. You nearly have it right."),
    Entry("Listening at walls", "There is a conversation in the pipes, and your name has come up."),
    Entry("Burning", "Paper first. It is the only way to be sure that a thing is over."),
    Entry("Salting thresholds", "You carry it by the pound, and cross no sill without it."),
    Entry("Winding clocks", "If they all stopped together, so would the rest."),
    Entry("Eating", "Something inside you is hungry, and you would rather it had the bread."),
    Entry("Digging", "Floors are a kind of lid."),
    Entry("Taking pulses", "You have to know that your friends are still the warm kind."),
    Entry("Wagering", "While your luck is being tested, it cannot be taken away."),
    Entry("Giving things away", "It finds people by what they own."),
    Entry("Keeping watch", "Somebody has to stay awake, and the others cannot be trusted to."),
    Entry("Going back", "One more look at the place, and you would understand."),
)

FIXATIONS: dict[Fixation, tuple[Entry, ...]] = {"phobia": PHOBIAS, "mania": MANIAS}

FLINCHES = (
    "lets out a scream, and stifles it too late",
    "drops whatever is in hand",
    "clenches both hands, on a trigger if there is one",
    "stumbles back into something that falls with a crash",
    "freezes, staring, for one long breath",
    "seizes the nearest arm and will not let go",
    "blurts out a name that nobody here has heard before",
    "doubles over and is sick",
)
"""Involuntary actions."""
