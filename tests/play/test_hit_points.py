from lanthorn.play.harm.damage import Damage


def test_seven_damage_to_twelve_hit_points_leaves_five_and_a_major_wound(new_game):
    game = new_game()
    game.set(game.ann.character, HP_max=12, HP=12)
    game.keeper.do(Damage("7", (game.ann.character,)))
    assert (game.ann.sheet.hp, game.ann.sheet.conditions) == (5, ("major wound", "prone"))
    game.ann.answer("Roll", [100])
    assert "unconscious" in game.ann.sheet.conditions
