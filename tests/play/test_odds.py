from collections import Counter
from fractions import Fraction
from itertools import pairwise

import pytest

from lanthorn.play.checks.commands import AskRoll, RollCheck
from lanthorn.play.checks.opposing import RollOpposed
from lanthorn.play.fight.attacks import Attack
from lanthorn.play.fight.weapon_editing import WriteWeapon
from lanthorn.play.hack.relief import SeekRelief
from lanthorn.play.harm.wounds import Wounds
from lanthorn.play.odds.dice_record import ReadDiceRecord
from lanthorn.play.odds.feature import ReadOdds
from lanthorn.play.sanity.rolls import AskSanity, RollSanity
from lanthorn.rules.sanity.insanity import insanity_of
from lanthorn.table import Character
from lanthorn.table.deciding import decide
from tests.table import plain


def odds(person, draft):
    return plain(person.ask(ReadOdds(draft)))["odds"]


def prompted(person):
    with_questions = [prompt["odds"] for prompt in person.prompts if prompt["odds"]]
    (shown,) = *person.view.get("prompt_odds", {}).values(), *with_questions
    return shown


def bars(shown, chart=0):
    return {bar["label"]: bar["chance"] for bar in shown["charts"][chart]["bars"]}


class Unscripted(Exception):
    pass


def every_way(game, person, command, read, matters=lambda faces, sides: True, cuts=range(1, 101)):
    """The chances of what `read` finds, by sending a command with every fall of the dice.

    `matters` takes the faces so far and the next die's size. Once a die does not, it and the rest show 1.
    `cuts` are the ends of the runs of d100 faces that come to the same thing.
    """
    found, paths = Counter(), [((), Fraction(1))]
    while paths:
        faces, share = paths.pop()
        script = list(faces)

        def chance(sides, script=script, faces=faces):
            if not script and matters(faces, sides):
                raise Unscripted(sides)
            return script.pop(0) if script else 1

        try:
            batch = decide(game.state, person.seat, command.but(id="x"), game.history, chance, 0)
        except Unscripted as needed:
            (sides,) = needed.args
            runs = pairwise([0, *(cuts if sides == 100 else range(1, sides + 1))])
            paths += [((*faces, last), share * (last - before) / sides) for before, last in runs]
        else:
            found[read(game.state.fold(batch.changes))] += share
    return found


def rounded(chances):
    return {outcome: round(float(share), 4) for outcome, share in chances.items()}


def madness(person):
    return lambda table: (insanity_of(table.find(Character, person.character).sheet) or "no new madness").capitalize()


def test_a_form_shows_the_odds_of_its_difficulty_extra_dice_and_house_rules(new_game):
    game = new_game("basic", ranges="five")
    game.set(game.ann.character, Listen=60)
    shown = odds(game.ann, RollCheck("Listen", difficulty="hard", bonus=1))
    assert shown["figure"] == "51% to pass"
    assert bars(shown)["Critical success"] == 0.0975
    assert odds(game.ann, RollCheck("Lis")) is None


def test_a_request_shows_its_odds_to_the_one_asked_alone(any_game):
    any_game.set(any_game.ann.character, Climb=40)
    any_game.keeper.do(AskRoll("Climb", (any_game.ann.character,)))
    assert prompted(any_game.ann)["figure"] == "40% to pass"
    assert "prompt_odds" not in any_game.bob.view


def test_the_keeper_sees_the_chance_that_somebody_in_the_party_passes(game):
    for person in (game.ann, game.bob):
        game.set(person.character, Listen=50)
    assert odds(game.keeper, AskRoll("Listen"))["figure"] == "75% that somebody passes"


def test_pushing_is_set_against_spending_luck(game):
    game.set(game.ann.character, Listen=40, Luck=50)
    game.ann.say(".ra Listen", [46])
    shown = prompted(game.ann)
    assert bars(shown, 0) == {"Passes": 0.4, "Fails again": 0.55, "Fumbles": 0.05}
    assert bars(shown, 1) == {"Passes": 1, "A Luck roll now": 0.5, "A Luck roll after": 0.44}


def test_a_setting_hides_odds_from_players_but_not_from_the_keeper(new_game):
    game = new_game(show_odds=False)
    game.keeper.do(AskRoll("Listen", (game.ann.character,)))
    assert "prompt_odds" not in game.ann.view
    assert odds(game.ann, RollCheck("Listen")) is None
    assert prompted(game.keeper)
    game.ann.answer("Roll", [90])
    assert "Push the roll" in game.ann.options and "to pass" not in game.ann.knowledge
    assert prompted(game.keeper)["figure"].endswith("to pass on another try")


def test_odds_never_tell_a_player_an_npcs_numbers(new_game):
    def seen(skill, loss):
        game = new_game()
        ghoul = game.npc("Ghoul", Brawl=skill)
        draft = RollOpposed("Brawl", ghoul, game.ann.character)
        game.keeper.do(draft, [99])
        game.keeper.do(AskSanity(loss, creature="Ghoul"))
        return (odds(game.ann, draft), game.ann.view["prompt_odds"], odds(game.ann, RollCheck("Brawl", ghoul))), odds(
            game.keeper, draft
        )

    (players, keepers), (other_players, other_keepers) = seen(55, "0/1D3"), seen(90, "1/1D20")
    assert players == other_players
    assert keepers != other_keepers


def test_a_side_that_has_seen_the_other_roll_knows_what_it_must_beat(game):
    game.set(game.ann.character, Brawl=60)
    game.set(game.bob.character, Brawl=50)
    game.ann.do(RollOpposed("Brawl", game.bob.character), [55])
    assert bars(prompted(game.bob)) == {"Wins": 0.25, "Nobody wins": 0, "Loses": 0.75}


@pytest.mark.parametrize("preset", ["basic", "seventh"])
def test_the_odds_of_a_sanity_roll_are_those_of_playing_it_every_way(new_game, preset):
    game = new_game(preset)
    game.set(game.ann.character, SAN=92, INT=70)
    game.ann.say(".sc 12/12", [5, 100])  # Another 6 today makes a fifth.
    roll = RollSanity("1/1D3+3")
    played = every_way(game, game.ann, roll, madness(game.ann), lambda faces, sides: sides != 10 and len(faces) < 3)
    assert bars(odds(game.ann, roll)) == rounded(played)
    assert len(played) == 3


def test_the_odds_of_a_hack_sanity_roll_are_those_of_playing_it_every_way(new_game):
    game = new_game("hack")
    game.set(game.ann.character, SAN=11)
    game.keeper.say("/stress d2 @Ada")
    game.keeper.say("/stress d4 @Ada")
    roll = RollSanity("d6")
    played = every_way(
        game, game.ann, roll, madness(game.ann), lambda faces, sides: sides < 10 or not faces, [11, 95, 100]
    )
    assert bars(odds(game.ann, roll)) == rounded(played)
    assert len(played) == 4


def test_a_pile_of_stress_shows_its_spread_and_the_die_to_relieve(new_game):
    game = new_game("hack")
    game.set(game.ann.character, SAN=60)
    for die in (4, 8):
        game.keeper.say(f"/stress d{die} @Ada")
    (shown,) = game.ann.view["stress_odds"].values()
    assert shown["figure"] == "On average 7.0 Sanity · relief helps most on the d8"
    assert bars(shown, 1) == {"As it is": 0.1875, "d4 → d2": 0.0625, "d8 → d6": 0.0417}
    assert odds(game.ann, SeekRelief(4))["figure"].startswith("60% to find relief")
    assert "stress_odds" not in game.bob.view


def test_the_dice_record_counts_open_rolls_and_leaves_out_secret_and_undone_ones(game):
    for roll in (10, 70, 40):
        game.ann.say("CC<=50", [roll])
    game.keeper.say("/undo")
    game.ann.say("SCC<=50", [1])
    game.ann.say("/br CC<=50", [1])
    game.keeper.say(f".ra Listen @{game.sheet(game.npc('Ghoul')).name}", [1])
    (ann,) = game.bob.ask(ReadDiceRecord()).rollers
    assert (ann.name, ann.rolls, ann.passed, ann.expected) == ("Ann", 2, 1, 1.0)
    assert [level.rolled for level in ann.levels] == [0, 1, 0, 0, 1, 0]


def test_the_dice_record_says_when_a_run_is_unusual(game):
    game.ann.say("x12 CC<=50", [30] * 12)
    game.bob.say("x12 CC<=50", [30, 70] * 6)
    assert [each.remark.split()[0] for each in game.bob.ask(ReadDiceRecord()).rollers] == ["Luckier", "Well"]


KNIFE = WriteWeapon("Arm", "Brawl", "1D3+DB", impales=True)
PISTOL = WriteWeapon("Arm", "Handgun", "1D2+1", impales=True, ranges="15", shots=3, malfunction=26)
SHOTGUN = WriteWeapon("Arm", "Shotgun", "2D6/1D6/1D3", ranges="10/20/50")
TOMMY_GUN = WriteWeapon("Arm", "Handgun", "2", impales=True, ranges="20", automatic=True)


def duel(game, weapon):
    """Two NPCs with 50 in every skill that they will roll. The victim has 5 hit points and 1 armour."""
    thug = game.npc("Thug", Brawl=50, Handgun=50, Shotgun=50)
    victim = game.npc("Victim", Brawl=50, Dodge=50, HP_max=5, HP=5, Armour=1)
    game.keeper.do(weapon.but(character=thug))
    return Attack(victim, "Arm", thug)


def played_attack(game, attack):
    def fate(table):
        victim, wounds = table.find(Character, attack.target).sheet, table.get(Wounds, attack.target)
        return victim.hp < 5 or bool(wounds), frozenset(victim.conditions)

    fates = every_way(game, game.keeper, attack, fate, cuts=[1, 10, 25, 50, 95, 100])
    grave = sum(share for (_, state), share in fates.items() if state & {"major wound", "dying", "dead"})
    dead = sum(share for (_, state), share in fates.items() if "dead" in state)
    return list(
        rounded(
            {"hurt": sum(share for (hurt, _), share in fates.items() if hurt), "grave": grave, "dead": dead}
        ).values()
    )


@pytest.mark.parametrize(
    ("preset", "weapon", "how"),
    [
        ("seventh", KNIFE.but(damage="1D3+1+DB"), {}),
        ("hack", SHOTGUN.but(damage="2D3+1/1D6/1D3"), {}),
        ("basic", PISTOL, {"shots": 2, "bonus": 1}),
        ("basic", TOMMY_GUN, {"bullets": 7, "bonus": 1}),
    ],
)
def test_the_odds_of_an_attack_are_those_of_playing_it_every_way(new_game, preset, weapon, how):
    game = new_game(preset)
    attack = duel(game, weapon).but(**how)
    assert list(bars(odds(game.keeper, attack)).values()) == played_attack(game, attack)


@pytest.mark.parametrize("weapon", [KNIFE, PISTOL])
def test_the_odds_of_a_wound_are_those_of_playing_it_every_way(new_game, weapon):
    game = new_game("hack", harm="wounds")
    attack = duel(game, weapon)
    assert list(bars(odds(game.keeper, attack)).values()) == played_attack(game, attack)


def test_a_players_odds_in_a_fight_tell_nothing_of_the_enemy(new_game):
    def seen(**numbers):
        game = new_game()
        ghoul = game.npc("Ghoul", **numbers)
        attacking = odds(game.ann, Attack(ghoul))
        game.keeper.do(Attack(game.ann.character, character=ghoul))
        return attacking, prompted(game.ann)

    weak = seen(Brawl=10, Dodge=10, HP=2)
    assert weak == seen(Brawl=90, Dodge=95, HP=40, Armour=9)
    assert "ordinary person" in weak[0]["figure"]
    assert list(bars(weak[1])) == ["Hit while dodging", "Hit fighting back", "You hit them instead"]
