from lanthorn.play.fight.rounds import LeaveFight, StartFight
from lanthorn.play.fight.turns import TakeTurn
from lanthorn.table import Character


def test_a_late_cultist_brings_back_nobody_who_has_left_and_gives_nobody_away(brawl):
    game = brawl.game
    taken_out = game.npc("Cultist")
    brawl.start(taken_out)
    brawl.keeper.do(TakeTurn("flee", brawl.cultist))
    brawl.keeper.do(LeaveFight(taken_out))
    hidden, late, friend = game.npc("Cultist", shown=False), game.npc("Cultist"), game.npc("Cultist")

    brawl.keeper.tap("Bring into the fight", characters=[late])
    assert set(brawl.fight["order"]) == {brawl.ada, brawl.sal, late}
    game.undo()
    brawl.keeper.do(StartFight((late,), party=False, kin=True))
    assert set(brawl.fight["order"]) == {brawl.ada, brawl.sal, late, friend}
    assert not game.state.find(Character, hidden).shown
