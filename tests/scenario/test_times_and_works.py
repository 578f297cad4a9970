from datetime import datetime

import pytest

from lanthorn.scenario.model import ModuleSpell, ModuleTome
from tests.scenario.reading import module_of

STARTS = "---\nstarts: 1926-10-16 18:00\n---\n"


@pytest.mark.parametrize(
    "written",
    ["1926-10-16T18:00", "Saturday, 16 October 1926, 6 pm", "Oct. 16th, 1926 at 6:00 P.M.", "１９２６年10月16日 18時"],
)
def test_a_start_is_read_as_people_write_it(written):
    assert module_of(f"---\nstarts: {written}\n---\n# Fog").starts == datetime(1926, 10, 16, 18)


@pytest.mark.parametrize(
    ("title", "hours"),
    [
        ("21:00 3 bells", 3),
        ("9 pm: 3 bells", 3),
        ("20:30 – 3 bells", 3),
        ("2am 3 bells", 8),
        ("Midnight: 3 bells", 6),
        ("16 October, midnight: 3 bells", 6),
        ("October 17 9:00 3 bells", 15),
        ("1 January 00:00 3 bells", 76 * 24 + 6),
        ("1926-10-17 12 am 3 bells", 6),
        ("day 2, noon, 3 bells", 18),
        ("9 am on 17 October: 3 bells", 15),
        ("noon, day 2: 3 bells", 18),
        ("Day 3: 3 bells", 30),
        ("after 2 days: 3 bells", 48),
        ("after an hour 3 bells", 1),
        ("午後9時 3 bells", 3),
        ("夜８時半、3 bells", 3),
        ("真夜中：3 bells", 6),
        ("1日目の深夜2時 3 bells", 8),
        ("10月17日（日）午前9時 3 bells", 15),
        ("2日目 正午 3 bells", 18),
        ("3時間後 3 bells", 3),
        ("1週間後 3 bells", 7 * 24),
        ("晚上9点 3 bells", 3),
        ("第2天下午3:00 3 bells", 21),
        ("3个小时后 3 bells", 3),
    ],
)
def test_a_time_is_counted_from_the_start(title, hours):
    module = module_of(f"{STARTS}> [!at] {title}\n> They ring. %% Nobody pulls. %%")
    (passage,) = module.timetable
    assert (passage.title, passage.hours, passage.text, passage.notes) == (
        "3 bells",
        hours,
        "They ring.",
        "Nobody pulls.",
    )
    assert not module.faults


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (f"{STARTS}> [!at] Teatime", 4, "cannot be put on the calendar"),
        (f"{STARTS}> [!at] 3時間の停電", 4, "cannot be put on the calendar"),
        (f"{STARTS}> [!at] 25:00 Bells", 4, "cannot be put on the calendar"),
        (f"{STARTS}> [!at] 1926-02-30 Bells", 4, "cannot be put on the calendar"),
        (f"{STARTS}> [!at] 1925-10-16 21:00 Bells", 4, "before the module starts"),
        ("> [!at] 21:00 Bells\n\n" * 202, 401, "the rest are only text"),
        ("> [!at] 1926-10-16 21:00 Bells", 1, "needs the module’s own start"),
        ("---\nstarts: autumn\n---\n> [!at] 21:00 Bells", 2, "is not a date"),
        ("> [!spell] Fog\n> Cost: a great deal", 1, "No number was taken"),
    ],
)
def test_a_slip_is_reported_at_its_line(text, line, words):
    (fault,) = module_of(text).faults
    assert fault.line == line
    assert words in fault.message


@pytest.mark.parametrize(
    "text",
    [
        "> [!spell] Fog\n> Cost: 1D6+2 magic points, 1d4 Sanity and 5 POW\n> It rises. %% They choke. %%",
        "> [!spell] Fog\n> - **Magic points:** 1D6 + 2\n> - **SAN:** 1D4\n> - **POW:** 5\n>\n> It rises.",
        "## Spell: Fog\n\n**Cost:** 1D6+2 MP; 1D4 Sanity points; POW 5\n\nIt rises.",
        "> [!法术] Fog\n> 消耗：1D6+2点魔法值，1D4点理智值，5点意志\n>\n> It rises.",
    ],
)
def test_a_spell_is_read_however_it_is_set_out(text):
    module = module_of(text)
    assert list(module.works().values()) == [ModuleSpell("spell/fog", "Fog", "1D6+2", "1D4", "5", "It rises.")]
    assert not module.faults
    assert not module.npcs()


@pytest.mark.parametrize(
    "text",
    [
        "> [!tome] Tides\n> Language: Latin\n> Sanity loss: 1D6\n> Cthulhu Mythos: +2/+4\n> Mythos rating: 18\n"
        "> Study: 8 weeks\n> Spells: Fog; Call, and Wait",
        "## Tides\n\nLanguage: Latin. Sanity Loss: 1D6. Cthulhu Mythos: +6%. Mythos Rating: 18%. Study: 2 months.\n\n"
        "Suggested Spells: Fog; Call, and Wait.",
        "> [!tome] Tides\n>\n> | Language | Latin |\n> |---|---|\n> | SAN | 1D6 |\n> | Mythos | 2/4 |\n"
        "> | Rating | 18 |\n> | Study | 56 days |\n> | Spells | Fog; Call, and Wait |",
    ],
)
def test_a_tome_is_read_however_it_is_set_out(text):
    module = module_of(text)
    tome = ModuleTome("tome/tides", "Tides", "Latin", "1D6", 2, 4, 18, 8, ("Fog", "Call, and Wait"))
    assert list(module.works().values()) == [tome]
    assert not module.faults
    assert not module.npcs()


def test_a_title_stays_as_it_was_written():
    assert module_of("> [!时间] ２１：００，钟声，２℃").timetable[0].title == "钟声，２℃"


def test_other_uses_of_the_same_words_mean_nothing_and_bring_no_warning():
    module = module_of("---\nstarts: in Arkham\n---\n## The inn\n\nCost: 2 dollars\n\nRating: 3\n\nLanguage: foul")
    assert (module.starts, module.works(), module.faults) == (None, {}, ())


@pytest.mark.parametrize("joint", [" - ", " – ", ": ", "—"])
def test_a_dash_or_a_colon_may_stand_between_a_day_and_its_hour(joint):
    module = module_of(f"---\nstarts: '16 October 1926{joint}6 pm'\n---\n\n> [!at] Day 2{joint}9 am Dawn\n> Light.")
    assert [(each.title, each.hours) for each in module.timetable] == [("Dawn", 15)]


@pytest.mark.parametrize(
    ("cost", "mp"),
    [
        ("MP 1D6+2 SAN 1D4", "1D6+2"),
        ("1D6–2 MP, 1D4 SAN", "1D6-2"),
        ("3点魔法值和1D4点理智值", "3"),
        ("MP3正気度1D4", "3"),
    ],
)
def test_each_number_of_a_cost_goes_whole_to_its_own_label(cost, mp):
    (spell,) = module_of(f"> [!spell] Tide\n> Cost: {cost}\n>\n> It floods.").works().values()
    assert (spell.mp, spell.san, spell.text) == (mp, "1D4", "It floods.")


def test_a_study_of_years_is_counted_in_weeks():
    (tome,) = module_of("> [!tome] Tables\n> Study: 2 years").works().values()
    assert tome.weeks == 104
