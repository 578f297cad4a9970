import pytest

from lanthorn import Refusal
from lanthorn.play.characters.roster import RemoveCharacter
from lanthorn.play.checks.commands import RollCheck
from lanthorn.play.clock import EndSession, PassTime
from lanthorn.play.endings import EndStory
from lanthorn.play.fight.rounds import StartFight
from lanthorn.play.hack.buying import Buy
from lanthorn.play.hack.rolling_again import TryAgain
from lanthorn.play.hack.stress import stress_of
from lanthorn.play.hack.teaching import TakeLesson
from lanthorn.play.prompts import Answer, Cancel
from lanthorn.table import Character


@pytest.fixture
def game(new_game):
    """With no Luck to spend, so that only the Hack's own choices are offered."""
    return new_game("hack", luck_spending=False)


def stress(person):
    state = person.game.state
    return list(stress_of(state, state.find(Character, person.character)).pool)


def marks(person, character=None):
    return person.view["marks"][character or person.character]["skills"]


def fail(person, skill):
    person.do(RollCheck(skill), [90])
    person.answer("Let it stand")


class TestRollingAgain:
    def test_every_attempt_after_the_first_costs_d2_stress_even_after_a_restart(self, game):
        game.ann.do(RollCheck("Locksmith"), [71])
        game.restart()
        assert game.ann.options == ["Roll again for d2 stress", "Let another try", "Let it stand"]
        game.ann.answer("Roll again for d2", [72])
        game.ann.answer("Roll again for d2", [22])
        assert stress(game.ann) == [2, 2]
        assert game.bob.log[-1] == "Ada Marsh rolls: Locksmith 26 (attempt 3) = 22, Regular success"

    def test_undo_takes_back_the_stress_with_the_roll(self, game):
        game.ann.do(RollCheck("Locksmith"), [71])
        game.ann.answer("Roll again", [22])
        game.undo()
        assert (stress(game.ann), game.ann.options[0]) == ([], "Roll again for d2 stress")

    def test_a_rising_price_is_counted_for_the_challenge_whoever_tries(self, new_game):
        game = new_game("hack", rising_retries=True)
        game.ann.do(RollCheck("Locksmith"), [71])
        game.ann.answer("Roll again for d2", [72])
        game.ann.answer("Let another try")
        game.bob.answer("Try it for d4", [73])
        assert game.bob.options == ["Roll again for d6 stress", "Let another try", "Let it stand"]
        assert (stress(game.ann), stress(game.bob)) == ([2], [4])
        assert "Sal Brandt rolls: Locksmith 41 (attempt 3) = 73" in game.ann.log[-1]

    def test_only_the_keeper_can_raise_the_price_of_a_third_attempt(self, game):
        game.ann.do(RollCheck("Locksmith"), [71])
        game.ann.answer("Roll again", [72])
        assert not any("d4" in option for option in game.ann.options)
        game.keeper.answer("Raise the price to d4", [10])
        assert stress(game.ann) == [2, 4]

    def test_the_keeper_has_another_try_with_real_dice(self, game):
        game.ann.do(RollCheck("Locksmith"), [71])
        game.keeper.answer("Let another try")
        game.keeper.do(Answer(game.keeper.prompts[0]["id"], "other", game.bob.character, dice=(30,)))
        assert (stress(game.ann), stress(game.bob)) == ([], [2])

    def test_an_open_challenge_lapses_when_time_passes(self, game):
        game.ann.do(RollCheck("Locksmith"), [71])
        game.ann.answer("Let another try")
        assert game.bob.options == ["Try it for d2 stress", "Nobody does"]
        game.keeper.do(PassTime())
        assert (game.bob.options, marks(game.ann)) == ([], {"Locksmith": "✗"})

    def test_nothing_is_tried_again_in_a_fight(self, game):
        game.ann.do(RollCheck("Climb"), [71])
        game.ann.answer("Let another try")
        game.keeper.do(StartFight())
        game.ann.do(RollCheck("Climb"), [71])
        assert game.ann.options == game.bob.options == []
        with pytest.raises(Refusal, match="no second try in a fight"):
            game.ann.do(TryAgain("Climb"))

    def test_a_purchase_is_the_buyers_whoever_passes_the_roll(self, game):
        game.ann.do(Buy("a boat"), [80])
        game.ann.answer("Let another try")
        game.bob.answer("Try it", [10])
        assert ("a boat" in game.ann.sheet.gear, "a boat" in game.bob.sheet.gear) == (True, False)

    def test_a_challenge_that_was_let_stand_can_be_taken_up_later(self, game):
        fail(game.ann, "Locksmith")
        game.bob.tap("Try a failed roll again", [30], trait="locksmith")
        assert stress(game.bob) == [2]
        with pytest.raises(Refusal, match="Dodge roll cannot be tried again"):
            game.bob.tap("Try a failed roll again", trait="dodge")

    @pytest.mark.parametrize(
        ("roll", "face"),
        [(RollCheck("Locksmith", secrecy="blind"), 71), (RollCheck("Locksmith"), 100), (RollCheck("Brawl"), 71)],
    )
    def test_a_blind_roll_a_fumble_and_a_blow_stand(self, game, roll, face):
        game.ann.do(roll, [face])
        assert game.ann.options == []

    def test_a_private_failure_is_not_offered_to_others(self, game):
        game.ann.do(RollCheck("Locksmith", secrecy="shared"), [71])
        assert "Let another try" not in game.ann.options
        game.ann.answer("Roll again", [10])
        assert "Locksmith again" not in game.bob.knowledge


class TestAdvancement:
    def test_a_success_and_a_failure_give_a_d4_and_a_lone_mark_carries_over(self, game):
        game.ann.do(RollCheck("Stealth"), [80])
        game.ann.answer("Roll again", [10])
        game.ann.do(RollCheck("History", bonus=1), [10, 20])
        assert marks(game.ann) == {"Stealth": "✓✗", "History": "✓"}
        game.keeper.do(EndSession())
        game.restart()
        game.ann.answer("Roll to advance", [3])
        assert (game.ann.sheet.skills["Stealth"], marks(game.ann)) == (48, {"History": "✓"})
        game.undo()
        game.keeper.do(Answer(game.ann.prompts[0]["id"], "roll", dice=(4,)))
        assert game.ann.sheet.skills["Stealth"] == 49

    def test_a_failure_that_is_still_open_to_a_retry_counts_when_the_session_ends(self, game):
        game.ann.do(RollCheck("Stealth"), [10])
        game.ann.do(RollCheck("Stealth"), [80])
        game.keeper.do(EndSession())
        assert game.ann.options == ["Roll to advance"]

    @pytest.mark.parametrize("secrecy", ["blind", "secret"])
    def test_a_hidden_mark_shows_only_when_the_keeper_lets_it_advance_a_skill(self, game, secrecy):
        game.ann.do(RollCheck("Stealth"), [10])
        game.keeper.do(RollCheck("Stealth", game.ann.character, secrecy=secrecy), [80])
        game.ann.do(RollCheck("History", secrecy="blind"), [80])
        assert marks(game.ann) == {"Stealth": "✓"}
        for answer in ("Not yet", "Let them advance"):
            game.keeper.do(EndSession())
            assert (game.ann.options, marks(game.ann)) == ([], {"Stealth": "✓"})
            game.keeper.answer(answer)
        assert (game.ann.options, marks(game.ann)) == (["Roll to advance"], {})
        assert marks(game.keeper, game.ann.character) == {"History": "✗"}

    def test_a_success_bought_with_luck_marks_nothing(self, new_game):
        game = new_game("hack")
        game.ann.do(RollCheck("Stealth"), [47])
        game.ann.answer("Spend 2 Luck")
        assert marks(game.ann) == {}

    @pytest.mark.parametrize("trait", ["Fortitude", "Credit Rating", "Cthulhu Mythos"])
    def test_abilities_credit_and_mythos_do_not_advance(self, game, trait):
        game.set(game.ann.character, Cthulhu_Mythos=10)
        game.ann.do(RollCheck(trait), [5])
        fail(game.ann, trait)
        game.keeper.do(EndSession())
        assert game.ann.options == []

    def test_a_skill_stops_at_99_and_gives_no_sanity(self, game):
        game.set(game.ann.character, Stealth=97)
        sanity = game.ann.sheet.san
        game.ann.do(RollCheck("Stealth"), [10])
        game.ann.do(RollCheck("Stealth"), [98])
        game.keeper.do(EndSession())
        game.ann.answer("Roll to advance", [4])
        assert (game.ann.sheet.skills["Stealth"], game.ann.sheet.san) == (99, sanity)


class TestTeaching:
    @pytest.fixture
    def lesson(self, game):
        game.set(game.bob.character, Teaching=50)
        return TakeLesson("locksmith", game.bob.character)

    @pytest.mark.parametrize(("teaching", "study", "after"), [(50, [27, 3], 29), (50, [26], 26), (51, None, 26)])
    def test_the_teacher_must_pass_and_the_pupil_must_fail(self, game, lesson, teaching, study, after):
        game.ann.do(lesson)
        game.bob.answer("Roll", [teaching])
        game.restart()
        if study:
            game.ann.answer("Roll", study)
        assert game.ann.sheet.skills["Locksmith"] == after
        assert game.keeper.options == []
        assert marks(game.ann) == marks(game.bob) == {}

    def test_the_teacher_must_be_better(self, game, lesson):
        with pytest.raises(Refusal, match="Sal Brandt is no better at Stealth than Ada Marsh"):
            game.ann.do(lesson.but(skill="Stealth"))

    def test_there_are_no_lessons_in_a_fight(self, game, lesson):
        game.keeper.do(StartFight())
        with pytest.raises(Refusal, match="a fight is on"):
            game.ann.do(lesson)

    @pytest.mark.parametrize("downtime", [PassTime(1, "day"), EndSession()])
    def test_each_downtime_allows_one_lesson_in_a_skill(self, game, lesson, downtime):
        game.ann.do(lesson)
        game.bob.answer("Roll", [80])
        game.keeper.do(PassTime(2, "hour"))
        with pytest.raises(Refusal, match="has had a lesson in Locksmith"):
            game.ann.do(lesson)
        game.keeper.do(downtime)
        assert "Ada Marsh can take lessons again." in game.ann.log
        game.ann.do(lesson)
        assert game.bob.options == ["Roll", "Decline"]

    def test_a_day_may_pass_in_pieces(self, game, lesson):
        game.keeper.do(PassTime(20, "hour"))
        game.ann.do(lesson)
        game.bob.answer("Roll", [80])
        for due in (False, True):
            game.keeper.do(PassTime(12, "hour"))
            assert ("Ada Marsh can take lessons again." in game.ann.log) == due

    def test_a_lesson_that_is_declined_or_called_off_at_either_roll_is_not_used_up(self, game, lesson):
        game.ann.do(lesson)
        game.bob.answer("Decline")
        assert game.ann.log[-1].startswith("Sal Brandt declines to roll Teaching")
        game.ann.do(lesson)
        game.keeper.do(Cancel(game.bob.prompts[0]["id"]))
        game.ann.do(lesson)
        game.bob.answer("Roll", [50])
        game.keeper.do(Cancel(game.ann.prompts[0]["id"]))
        game.ann.do(lesson)
        assert game.bob.options == ["Roll", "Decline"]

    def test_a_pupil_who_fumbles_learns_and_is_owed_nothing(self, game, lesson):
        game.ann.do(lesson)
        game.bob.answer("Roll", [50])
        game.ann.answer("Roll", [100, 2])
        assert (game.ann.sheet.skills["Locksmith"], game.keeper.prompts) == (28, [])

    def test_only_the_keeper_arranges_a_lesson_with_an_npc_whose_numbers_stay_secret(self, game):
        tutor = game.npc("Father Quill", Latin=83)
        with pytest.raises(Refusal, match="Ask the Keeper"):
            game.ann.do(TakeLesson("Latin", tutor))
        game.keeper.do(TakeLesson("Latin", tutor, game.ann.character, teaching=67), [40])
        game.ann.answer("Roll", [50, 4])
        assert game.ann.sheet.skills["Language (Latin)"] == 5
        assert "Teaching 67" not in game.ann.knowledge

    def test_a_hidden_teacher_stays_hidden(self, game):
        tutor = game.npc("The Voice", shown=False, Occult=80)
        game.keeper.do(TakeLesson("Occult", tutor, game.ann.character), [9])
        assert game.ann.options == ["Roll"]
        assert "The Voice" not in game.ann.knowledge


class TestCredit:
    def credit(self, person):
        return person.sheet.skills["Credit Rating"]

    def borrow(self, game, item, die):
        game.ann.do(Buy(item), [80])
        game.ann.answer("Let it stand")
        assert game.ann.options == []
        game.keeper.answer(f"Offer a d{die}")
        game.ann.answer(f"Take a d{die}")

    @pytest.mark.parametrize(
        ("before", "change", "after"),
        [(20, "Promoted", 25), (20, "Dismissed", 15), (97, "Promoted", 99), (3, "Dismissed", 0)],
    )
    def test_promotion_and_dismissal_move_the_rating_by_5(self, game, before, change, after):
        game.set(game.ann.character, Credit_Rating=before)
        game.keeper.tap(change, on=game.ann.character)
        assert self.credit(game.ann) == after

    def test_a_passed_roll_buys_the_thing(self, game):
        game.ann.tap("Buy something", [20], item="a motor car")
        assert game.ann.sheet.gear[-1] == "a motor car"

    def test_unpaid_debts_are_rolled_off_the_rating_when_the_story_ends(self, game):
        for item, die in (("a boat", 6), ("a fur coat", 4), ("a rifle", 4)):
            self.borrow(game, item, die)
        game.ann.tap("Repay a rifle")
        game.restart()
        assert "a boat" in game.ann.sheet.gear
        game.keeper.do(EndStory(overrule=True, dice=(3, 6)))
        assert self.credit(game.ann) == 11
        assert "Debt" not in str(game.ann.view["sheets"])
        game.undo()
        assert self.credit(game.ann) == 20
        assert "Owed for a boat (d6) and a fur coat (d4)." in game.ann.knowledge

    def test_a_player_with_real_dice_rolls_their_own_debts(self, new_game):
        game = new_game("hack", typed_dice=True)
        for die in (6, 4, 4):
            game.keeper.tap("Add a debt", on=game.ann.character, item="a boat", die=die)
        panels = game.ann.view["sheets"][game.ann.character]["panels"]
        labels = [action["label"] for panel in panels if panel["title"] == "Debt" for action in panel["actions"]]
        assert labels == ["Repay a boat (d6)", "Repay a boat (d4)"]
        game.keeper.do(EndStory(overrule=True))
        with pytest.raises(Refusal, match="too late to repay"):
            game.ann.tap("Repay")
        game.ann.do(Answer(game.ann.prompts[0]["id"], "roll", dice=(1, 2, 6)))
        assert (self.credit(game.ann), game.ann.prompts) == (11, [])

    def test_the_debt_is_the_buyers_when_a_helper_fails_too(self, game):
        game.ann.do(Buy("a boat"), [80])
        game.ann.answer("Let another try")
        game.bob.answer("Try it", [90])
        game.bob.answer("Let it stand")
        game.keeper.answer("Offer a d4")
        assert (game.ann.options, game.bob.options) == (["Take a d4 of debt", "Go without"], [])

    def test_a_buyer_who_is_removed_leaves_no_offer_behind(self, game):
        game.ann.do(Buy("a boat"), [80])
        game.keeper.do(RemoveCharacter(game.ann.character))
        assert game.keeper.prompts == []

    def test_a_player_may_go_without(self, game):
        game.ann.do(Buy("a boat"), [80])
        game.ann.answer("Let it stand")
        game.keeper.answer("Offer a d6")
        game.ann.answer("Go without")
        game.keeper.do(EndStory(overrule=True))
        assert (self.credit(game.ann), "a boat" in game.ann.sheet.gear) == (20, False)

    def test_debt_cannot_take_the_rating_below_0(self, game):
        game.keeper.tap("Add a debt", on=game.ann.character, item="a wager", die=20)
        game.set(game.ann.character, Credit_Rating=4)
        game.keeper.do(EndStory(overrule=True), [17])
        assert self.credit(game.ann) == 0
