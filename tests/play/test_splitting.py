"""A party that splits: each group is told its own part of the story, and the others nothing."""

from lanthorn.play.splitting import Reunite, SplitParty, TurnToGroup
from lanthorn.table.groups import REST


def test_smoke(game):
    game.keeper.do(SplitParty((game.ann.character,), "Cellar"))
    before = game.bob.knowledge
    game.keeper.say("Dark.")
    game.npc("Ghoul")
    game.keeper.say("/damage 30 @Ada")
    game.keeper.do(TurnToGroup(REST))
    assert game.bob.knowledge == before
    assert "Ghoul" in game.ann.knowledge
    game.keeper.do(Reunite())
    assert "Ghoul" not in game.bob.knowledge
    assert game.bob.view["characters"][game.ann.character]["lost"]
    game.undo()
    game.restart()
