"""What waits for a choice about Luck is taken before the story ends, and not after."""

from lanthorn.play.endings import EndStory


def test_a_held_blow_lands_first(pulp, give):
    give(pulp.ann.character, "Tough Guy")
    pulp.keeper.say("/damage 3 @Ada")
    pulp.keeper.do(EndStory(overrule=True))
    assert pulp.ann.sheet.hp == 19
    assert pulp.ann.log[-1].startswith("The story ends.")


def test_a_held_loss_of_sanity_is_taken_first(pulp):
    pulp.keeper.press({"command": {"type": "ask-sanity", "loss": "6/6", "characters": [pulp.ann.character]}})
    pulp.ann.answer("Roll", [20])
    pulp.keeper.do(EndStory(overrule=True))
    assert pulp.ann.sheet.san == 44
    assert pulp.ann.log[-1].startswith("The story ends.")
