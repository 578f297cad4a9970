"""Stat blocks are printed from known numbers, mangled as copying from a PDF mangles them, and read back."""

import textwrap

from hypothesis import given, settings
from hypothesis import strategies as st

from lanthorn.importers.statblock import read_stat_blocks
from lanthorn.rules.names import CHARACTERISTICS
from lanthorn.rules.skills import COMMON, is_combat

SKILLS = [*(skill for skill in COMMON if not is_combat(skill)), "Language (Old Norse)", "Science (Geology)"]
PEOPLE = st.tuples(
    st.sampled_from(["Old Tam", "DR. ENID VOSS", "Jo O'Dowd", "The Bell-Ringer"]),
    st.fixed_dictionaries(dict.fromkeys(CHARACTERISTICS, st.integers(35, 120))),
    st.integers(1, 25),
    st.integers(1, 99),
    st.dictionaries(st.sampled_from(SKILLS), st.integers(1, 99), min_size=1, max_size=8),
)


def printed(name, characteristics, hp, brawl, skills, colon, comma):
    numbers = " ".join(f"{label}{colon} {value}" for label, value in (characteristics | {"HP": hp}).items())
    return (
        f"{name}, age 40, local\n{numbers} DB{colon} +1D4 Build{colon} 1 Move{colon} 7\nCombat{colon}\n"
        f"Brawl {brawl}% ({brawl // 2}/{brawl // 5}), damage 1D3 + damage bonus\nSkills{colon}\n"
        f"{comma.join(f'{skill} {value}%' for skill, value in skills.items())}.\n"
    )


@settings(max_examples=80)
@given(st.lists(PEOPLE, min_size=1, max_size=3), st.sampled_from(["", ":"]), st.sampled_from([", ", " "]), st.data())
def test_every_number_comes_back_however_the_lines_fall(people, colon, comma, data):
    text = "".join(printed(*person, colon, comma) for person in people)
    width = data.draw(st.none() | st.integers(32, 90))
    lines = (textwrap.fill(line, width, break_on_hyphens=False) for line in text.splitlines()) if width else ()
    found = read_stat_blocks("\n".join(lines) or text.replace("\n", " "))
    assert [(each.sheet.name, each.sheet.characteristics, each.sheet.hp, each.sheet.skills) for each in found] == [
        (name, characteristics, hp, {"Fighting (Brawl)": brawl} | skills)
        for name, characteristics, hp, brawl, skills in people
    ]
    assert {(each.sheet.weapons[0].damage, each.unread) for each in found} == {("1D3+DB", ())}
