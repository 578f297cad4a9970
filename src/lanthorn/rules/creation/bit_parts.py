"""What the Keeper needs to play somebody at a moment's notice: a look and a manner."""

from lanthorn.language import _

LOOKS = (
    _("Long and stooped, with sleeves that stop short of the wrist."),
    _("Round and scrubbed, smelling of carbolic soap."),
    _("A burn scar on one cheek, which is kept turned to the wall."),
    _("Small, with very large, very clean hands."),
    _("Spectacles mended with thread, and eyes that swim behind them."),
    _("Handsome once, and still dressed for it."),
    _("A black armband, gone green with age."),
    _("Red in the face, with a collar that is a size too small."),
    _("Pale lashes, a chapped mouth, and three cardigans."),
    _("Two fingers missing, and a ring moved to the thumb."),
    _("Hair dyed a flat boot-black, with white at the parting."),
    _("Broad as a door, in shoes that squeak."),
    _("A gold tooth, shown seldom."),
    _("Thin to the bone, with a stick of liquorice always on the go."),
    _("Mud to the knee, whatever the weather."),
    _("A young face, and an old person’s walk."),
)
MANNERS = (
    _("Answers the question before last."),
    _("Agrees with everything, and does none of it."),
    _("Lowers their voice for ordinary words."),
    _("Goes on working, and talks to the work."),
    _("Wants to know who is asking, and who their people are."),
    _("Laughs at the end of each sentence, without smiling."),
    _("Offers food, and watches until it is eaten."),
    _("Looks at the clock whenever a name is mentioned."),
    _("Corrects small facts, and lets large ones pass."),
    _("Stands too close, and is very kind."),
    _("Says “I couldn’t say”, and then says."),
    _("Has a grievance, and brings every subject round to it."),
    _("Speaks slowly, as if to somebody foreign or ill."),
    _("Names a price for everything, half in jest."),
    _("Apologises to furniture."),
    _("Lets a silence run until somebody else fills it."),
)
