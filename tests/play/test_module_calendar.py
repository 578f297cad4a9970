import pytest

from lanthorn.play.calendar.dating import SetDate
from lanthorn.play.calendar.items import ScheduleItem
from lanthorn.play.clock import PassTime
from lanthorn.play.endings import EndStory
from lanthorn.play.magic.library import DefineSpell, Spell, Tome, spells_in
from lanthorn.play.module.loading import LoadModule, playing
from lanthorn.play.module.running import BeginStory, PlayCard
from lanthorn.play.module.works import AddModuleWork
from lanthorn.refusal import Refusal
from lanthorn.scenario.shipped import shipped_module
from tests.play.test_calendar import coming
from tests.play.test_module import load

TEXT = """# Fog

> [!at] 21:00 Bell
> It rings.

> [!at] midnight Ghoul
> It feeds.

> [!spell] Fog
> Cost: 4 magic points
>
> It rises.

> [!tome] Tides
> Spells: Fog; Ebb
"""
DATED = f"---\nstarts: 1926-10-16 18:00\n---\n{TEXT}"


def test_the_night_exchange_begins_at_six_and_midnight_comes(game):
    game.keeper.do(LoadModule(shipped_module().source))
    assert not coming(game.keeper)
    game.keeper.do(PlayCard(playing(game.state).read().of_kind("scene")[0].id))
    assert game.ann.view["clock"]["table"]["now"] == "Saturday 16 October 1926, 18:00"
    assert not coming(game.ann)
    game.keeper.do(PassTime(6))
    assert game.keeper.prompts[-1]["title"] == "The machine is switched on · Sun 17 Oct 1926, 00:00"
    game.undo()
    game.undo()
    assert (game.ann.view["clock"]["table"]["now"], coming(game.keeper)) == ("day 1, 00:00", [])


@pytest.mark.parametrize(
    ("answer", "bell"), [("Keep", "Monday 2 March 1925, 21:00"), ("Use", "Saturday 16 October 1926, 21:00")]
)
def test_a_table_with_a_date_of_its_own_is_asked(game, answer, bell):
    game.keeper.do(SetDate("1925-03-02", 9))
    load(game, DATED)
    game.keeper.do(BeginStory())
    game.keeper.answer(answer)
    assert coming(game.keeper)[0] == ("Bell", bell)


def test_a_module_with_no_date_counts_from_the_day_that_it_is_begun(game):
    game.keeper.do(PassTime(34))
    load(game, TEXT)
    game.keeper.do(BeginStory())
    assert coming(game.keeper) == [("Bell", "day 2, 21:00"), ("Ghoul", "day 3, 00:00")]


def test_an_edit_changes_what_is_to_come_and_repeats_nothing(game):
    load(game, DATED)
    game.keeper.do(BeginStory())
    game.keeper.do(PassTime(3))
    edited = DATED.replace("It rings", "It tolls").replace("midnight", "2 am") + "\n> [!at] 23:00 Wind\n"
    load(game, edited, playing(game.state).revision)
    assert coming(game.keeper) == [
        ("Wind", "Saturday 16 October 1926, 23:00"),
        ("Ghoul", "Sunday 17 October 1926, 02:00"),
    ]


def test_what_a_module_had_in_store_ends_with_its_story(game):
    load(game, DATED)
    game.keeper.do(BeginStory())
    game.keeper.do(ScheduleItem("Rent", 9, "1926-11-01"))
    game.keeper.do(EndStory(overrule=True))
    assert [title for title, _when in coming(game.keeper)] == ["Rent"]


def test_a_tome_is_brought_with_its_spells_in_one_secret_action(game):
    load(game, TEXT)
    known = game.ann.knowledge
    game.keeper.do(AddModuleWork("tome/tides"))
    (tome,) = game.state.all(Tome)
    assert [(each.name, each.mp, each.text) for each in spells_in(game.state, tome)] == [
        ("Fog", "4", "It rises."),
        ("Ebb", "0", ""),
    ]
    assert game.ann.knowledge == known
    with pytest.raises(Refusal, match="has that already"):
        game.keeper.do(AddModuleWork("spell/fog"))
    game.undo()
    assert not game.state.all(Spell) + game.state.all(Tome)


def test_a_spell_never_overwrites_the_keepers_own(game):
    load(game, TEXT)
    game.keeper.do(DefineSpell("fog", "9"))
    game.keeper.do(AddModuleWork("spell/fog"))
    assert [(each.name, each.mp) for each in game.state.all(Spell)] == [("fog", "9"), ("Fog (2)", "4")]
    with pytest.raises(Refusal, match="has that already"):
        game.keeper.do(AddModuleWork("spell/fog"))
