"""What each seat is reminded of a session."""

import pytest

from lanthorn.play.clock import EndSession
from lanthorn.play.journal.giving import MakeHandout, ShowHandout, TakeBackHandout
from lanthorn.play.recap.editing import SHARED, EditRecap
from lanthorn.play.recap.reading import ReadRecap
from lanthorn.play.scenes.commands import MakeScene
from lanthorn.play.talk import Withdraw
from lanthorn.play.versions.feature import SetVersion
from lanthorn.play.versions.giving import VersionDraft
from lanthorn.refusal import Refusal


def recap(person, session=1):
    found = person.ask(ReadRecap(session))
    return found.shared.splitlines(), found.own.splitlines()


def handout(person, title):
    return next(key for key, view in person.view["findings"].items() if view["title"] == title)


def test_a_recap_says_where_whom_what_and_the_cost_and_each_player_has_their_own_part(game):
    keeper, ann, bob = game.keeper, game.ann, game.bob
    keeper.do(MakeScene("The pier"))
    keeper.say('/as "Mabel Wey" Go home.')
    game.npc("The Lodger", shown=False)
    keeper.do(MakeHandout("Telegram", text="STOP"))
    keeper.do(MakeHandout("A wet key", "clue", "Brass.", to=(ann.seat_id,)))
    keeper.say("/w Ann Bob is lying.")
    bob.say("/w Ann Nice hat.")
    keeper.say("/damage 2 @Ada")
    keeper.say("/damage 1 @Ada")
    keeper.say("/damage 1 @Lodger")
    bob.say(".sc 0/3", [90])
    keeper.do(EndSession())
    keeper.do(MakeScene("The morning after"))

    shared = [
        "Where they went: “The pier”.",
        "Whom they met: Mabel Wey.",
        "What they found: “Telegram”.",
        "What it cost: Ada Marsh was hurt. Sal Brandt lost 3 Sanity.",
    ]
    anns = [
        "What you found: “A wet key”.",
        "You were told: “Bob is lying.”",
        "What it cost: Ada Marsh lost 3 hit points.",
    ]
    assert (recap(ann), recap(bob), recap(keeper)) == ((shared, anns), (shared, []), (shared, []))
    drafts = {part.player: part.draft.splitlines() for part in keeper.ask(ReadRecap(1)).parts}
    assert drafts == {"": shared, "Ann": anns, "Bob": []} and ann.ask(ReadRecap(1)).parts == ()
    with pytest.raises(Refusal, match="Session 2 has not ended"):
        recap(ann, 2)

    keeper.do(EndSession())
    assert recap(bob, 2) == (["Where they went: “The morning after”."], []) and recap(bob) == (shared, [])


def test_what_was_undone_withdrawn_or_taken_back_is_left_out_even_afterwards(game):
    keeper, ann = game.keeper, game.ann
    keeper.do(MakeScene("The wrong room"))
    game.undo()
    keeper.do(EndSession())
    game.undo()
    whisper = keeper.say("/w Ann Run.").entries[0].id
    keeper.do(MakeHandout("Telegram", text="STOP"))
    keeper.do(EndSession())
    assert recap(ann) == (["What they found: “Telegram”."], ["You were told: “Run.”"])
    keeper.do(Withdraw(whisper))
    keeper.do(TakeBackHandout(handout(ann, "Telegram")))
    assert recap(ann) == ([], [])


def test_a_clue_that_its_holder_showed_is_everyones(game):
    game.keeper.do(MakeHandout("A wet key", "clue", "Brass.", to=(game.ann.seat_id,)))
    game.ann.do(ShowHandout(handout(game.ann, "A wet key")))
    game.keeper.do(EndSession())
    assert recap(game.ann) == recap(game.bob) == (["What they found: “A wet key”."], [])


def test_a_party_that_split_remembers_apart(game):
    game.keeper.say("/split Cellar @Ada")
    game.keeper.do(MakeScene("The coal hole", text="It is dark."))
    game.keeper.say("/reunite")
    game.keeper.do(EndSession())
    assert (recap(game.ann), recap(game.bob)) == (([], ["Where you went: “The coal hole”."]), ([], []))


def test_the_keeper_rewrites_a_part_and_can_go_back_to_the_draft(game):
    keeper, ann, bob = game.keeper, game.ann, game.bob
    keeper.do(MakeScene("The pier"))
    with pytest.raises(Refusal, match="has not ended"):
        keeper.do(EditRecap(1, {SHARED: "Too soon."}))
    keeper.do(EndSession())
    before = ann.knowledge
    keeper.do(EditRecap(1, {bob.seat_id: "You kept the knife."}))
    assert ann.knowledge == before
    keeper.do(EditRecap(1, {SHARED: " It rained.\x1b\n"}))
    game.restart()
    assert (recap(ann), recap(bob)) == ((["It rained."], []), (["It rained."], ["You kept the knife."]))
    keeper.do(EditRecap(1, {SHARED: None, bob.seat_id: ""}))
    assert recap(bob) == (["Where they went: “The pier”."], [])


def test_a_believer_reads_the_titles_that_they_believe_even_in_the_keepers_words(game):
    keeper, ann, bob = game.keeper, game.ann, game.bob
    keeper.do(MakeHandout("Bill", text="Two eggs.", to=None))
    keeper.do(SetVersion(bill := handout(keeper, "Bill"), VersionDraft("Threat", "Die.", believers=(ann.character,))))
    keeper.do(ShowHandout(bill))
    keeper.do(MakeScene("The inn", version=VersionDraft("The tomb", "Cold.", believers=(ann.character,))))
    keeper.do(EndSession())
    assert recap(ann) == (["Where they went: “The tomb”.", "What they found: “Threat”."], [])
    assert recap(bob) == (["Where they went: “The inn”.", "What they found: “Bill”."], [])
    keeper.do(EditRecap(1, {SHARED: "The inn gave up a Bill, and Billy."}))
    assert recap(ann) == (["The tomb gave up a Threat, and Billy."], [])
    assert recap(bob) == (["The inn gave up a Bill, and Billy."], [])


@pytest.mark.parametrize(
    ("preset", "settings", "line", "cost"),
    [
        ("seventh", {}, "/damage 30 @Ada", "Ada Marsh died."),
        ("hack", {}, "/stress d6 @Ada", "Ada Marsh took d6 stress."),
        ("hack", {"harm": "wounds"}, "/damage 2 @Ada", "Ada Marsh was hurt."),
    ],
)
def test_each_rule_set_has_its_costs(new_game, preset, settings, line, cost):
    game = new_game(preset, **settings)
    game.keeper.say(line)
    game.keeper.do(EndSession())
    shared, own = recap(game.ann)
    assert "".join((*shared, *own)).count(cost) == 1
