"""Two tables that differ only in what the players may not know send them, and the shared screen, the same."""

import pytest

from lanthorn.game.serialisation import encode
from lanthorn.language import ENGLISH
from lanthorn.play.case_file.feature import ReadCaseFile
from lanthorn.play.characters.masks import MaskCharacter
from lanthorn.play.characters.roster import ShowCharacter
from lanthorn.play.chase.moves import HideFromChase, MoveAhead
from lanthorn.play.chase.starting import StartChase
from lanthorn.play.chronicle.as_markdown import as_markdown
from lanthorn.play.chronicle.contents import ChronicleOptions, chronicle
from lanthorn.play.clock import EndSession
from lanthorn.play.fight.attacks import Attack, PreviewAttack
from lanthorn.play.odds.feature import ReadOdds
from lanthorn.play.pulp.opponents import SetRank
from lanthorn.play.pulp.spends import SpendLuck
from lanthorn.play.pulp.talents import GainTalent
from lanthorn.play.recap.reading import ReadRecap
from lanthorn.play.search.finding import Search
from lanthorn.play.seats.commands import ShareScreen
from lanthorn.play.splitting.commands import SplitParty
from lanthorn.table import Seat
from lanthorn.table.seat import SHARED_SCREEN


@pytest.fixture
def new_table(new_pursuit):
    def make():
        pursuit = new_pursuit("pulp")
        pursuit.keeper.do(ShareScreen("key"))
        pursuit.screen = pursuit.game._seat(pursuit.game.state.find(Seat, SHARED_SCREEN).name)
        return pursuit

    return make


def views(pursuit, but=None):
    people = (pursuit.ann, pursuit.bob, pursuit.screen)
    return [{name: encode(view) for name, view in each.view.items() if name != but} for each in people]


def odds_of_a_shot(pursuit):
    shot = Attack(pursuit.ghoul, character=pursuit.ada)
    return encode([pursuit.ann.ask(each) for each in (ReadOdds(shot), PreviewAttack(shot))])


def looking_back(pursuit, *people):
    """The story, and all that is made from it."""
    game, read = pursuit.game, []
    pursuit.keeper.do(EndSession())
    for person in people or (pursuit.ann, pursuit.bob, pursuit.screen):
        story = chronicle(game.state, game.history, person.seat, ChronicleOptions())
        read += [person.log, "".join(map(str, as_markdown(story, ENGLISH)))]
        if not person.seat.is_watching:
            searches = map(Search, ("Ghoul", "Crates", "Luck", "Keen", "round"))
            read += [encode(person.ask(each)) for each in (ReadRecap(1), ReadCaseFile(), *searches)]
    return read


def after_the_ghoul(pursuit, **options):
    pursuit.keeper.do(StartChase((pursuit.ghoul,), (pursuit.ada,), "open", **options), [40])
    pursuit.ann.answer("Roll", [40])


def test_a_masked_villain_gives_chase_without_giving_away_its_luck_talents_or_skills(new_table):
    def sent(luck, talent, skill):
        pursuit = new_table()
        keeper, ghoul = pursuit.keeper, pursuit.ghoul
        keeper.do(MaskCharacter(ghoul, "A shape"))
        keeper.do(SetRank(ghoul, "villain"))
        keeper.do(GainTalent(talent, ghoul))
        pursuit.game.set(ghoul, Luck=luck, Dodge=skill, Spot_Hidden=skill, CON=skill + 10, HP_max=skill, HP=10)
        pursuit.arm(pursuit.ada)
        pursuit.start()
        pursuit.put(pursuit.ada, 3)
        seen = [views(pursuit), odds_of_a_shot(pursuit)]
        keeper.do(SpendLuck("HP", ghoul), [3])
        return [*seen, views(pursuit), *looking_back(pursuit)]

    assert sent(40, "Keen Hearing", 50) == sent(90, "Tough Guy", 60)


def test_what_befalls_somebody_beyond_sight_is_not_told_or_shown(new_table):
    """Except that the list of fighters says who has a turn left."""

    def sent(damage, con, answer):
        pursuit = new_table()
        keeper, ghoul = pursuit.keeper, pursuit.ghoul
        keeper.do(SetRank(ghoul, "villain"))
        pursuit.game.set(ghoul, Luck=90)
        pursuit.arm(pursuit.ada)
        after_the_ghoul(pursuit)
        pursuit.put(ghoul, 10, actions=5)
        pursuit.block(11, damage=damage)
        keeper.do(MoveAhead(ghoul, overrule=True), [95, 1, *con])
        seen = [views(pursuit, but="fighters"), odds_of_a_shot(pursuit)]
        keeper.answer(*answer) if answer else keeper.say("/w Keeper Only a scratch.")
        return [*seen, views(pursuit, but="fighters"), *looking_back(pursuit)]

    scratched = sent("1", [], ())
    assert sent("7", [95], ("Stay conscious",)) == scratched
    assert sent("30", [], ("Avoid certain death", [3])) == scratched


def test_the_fallen_are_seen_once_the_players_come_near(pursuit):
    after_the_ghoul(pursuit)
    pursuit.put(pursuit.ghoul, 10)
    pursuit.keeper.say("/damage 30 @Ghoul")
    assert not pursuit.ann.view["characters"][pursuit.ghoul]["lost"]
    pursuit.put(pursuit.ada, 7)
    assert pursuit.ann.view["characters"][pursuit.ghoul]["lost"]


def test_no_offer_tells_how_far_beyond_sight_the_quarry_is(pursuit):
    after_the_ghoul(pursuit, vehicle="car", pursuers_vehicle="car")
    pursuit.put(pursuit.ghoul, 4)
    near = pursuit.ann.knowledge
    pursuit.put(pursuit.ghoul, 9)
    assert pursuit.ann.knowledge == near


@pytest.mark.parametrize("is_quarry", [False, True])
def test_no_offer_or_refusal_tells_where_somebody_hidden_is(pursuit, is_quarry):
    after_the_ghoul(pursuit) if is_quarry else pursuit.start()
    pursuit.keeper.do(ShowCharacter(pursuit.ghoul, shown=False))
    pursuit.put(pursuit.ada, 4, actions=5)
    known = set()
    for location in (0, 4, 6):
        pursuit.put(pursuit.ghoul, location)
        before = encode(pursuit.seen_by(pursuit.ann))
        pursuit.ann.do(MoveAhead(distance=3)) if is_quarry else pursuit.ann.do(HideFromChase(), [90, 5])
        known.add((before, pursuit.ann.log[-1], pursuit.at(pursuit.ada)))
        pursuit.game.undo()
    assert len(known) == 1


def test_a_chase_in_another_group_is_not_heard_of(new_table):
    def sent(*, with_a_chase):
        pursuit = new_table()
        pursuit.keeper.do(SplitParty((pursuit.ada, pursuit.ghoul), "Away"))
        if with_a_chase:
            pursuit.start()
            pursuit.block(3)
            pursuit.take(pursuit.ann, "Rush through", [5])
        return [encode(each.view) for each in (pursuit.bob, pursuit.screen)], looking_back(
            pursuit, pursuit.bob, pursuit.screen
        )

    assert sent(with_a_chase=True) == sent(with_a_chase=False)
