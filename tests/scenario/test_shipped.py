import re
from collections import Counter
from pathlib import Path

from lanthorn.rules.hack.layout import PERCEPTION
from lanthorn.scenario.behaviours import LiveCheck
from lanthorn.scenario.model import ModuleCard
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.shipped import shipped_module
from tests.scenario.reading import module_of, parts

MODULE = read_module(shipped_module().source)


def test_the_shipped_module_is_whole_and_has_no_slips():
    assert MODULE.faults == ()
    assert [len(MODULE.of_kind(kind)) for kind in ("scene", "map", "handout", "event", "ending")] == [8, 2, 5, 6, 4]
    assert all(npc.sheet.hp and npc.sheet.weapons for npc in MODULE.npcs().values())


def test_each_vital_clue_can_be_found_in_three_scenes():
    vital = [card.id for card in parts(MODULE.section("top/clues"), ModuleCard)]
    met = Counter(card.id for card in parts(MODULE.sections, ModuleCard) if card.section != "top/clues")
    assert [met[clue] for clue in vital] == [3, 3, 3, 3]


def test_every_perception_roll_has_a_clue_to_reveal_at_a_hack_table():
    leads = [check.card for check in parts(MODULE.sections, LiveCheck) if check.trait in PERCEPTION]
    assert leads
    assert None not in leads


def test_the_manuals_example_grows_into_a_module_with_no_slips():
    manual = (Path(__file__).parents[2] / "docs/modules.md").read_text(encoding="utf-8")
    steps = re.findall(r"```markdown\n(.*?)```", manual, re.S)
    module = module_of("\n".join(steps))
    assert module.faults == ()
    assert {card.kind for card in module.cards.values()} == {
        "read-aloud",
        "scene",
        "map",
        "clue",
        "handout",
        "event",
        "ending",
    }
    assert [npc.sheet.name for npc in module.npcs().values()] == ["The Passenger"]
