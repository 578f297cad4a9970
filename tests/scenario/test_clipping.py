import pytest

from lanthorn.scenario.clipping import with_clipping
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.source import Source

TEXT = """# Fog
## The quay
> [!handout] Picture 1
> A net.
## Handout 2: The log
All is well.

<!-- original page 4 -->

The bay
-------
### The wreck
Ribs."""


@pytest.mark.parametrize("number", range(5))
def test_a_clipping_joins_any_section_and_disturbs_nothing(number):
    source = Source("Fog", {"fog.md": TEXT})
    before = read_module(source)
    section = before.sections[number]
    after = read_module(with_clipping(source, before, section, "handout", "digest"))
    card = after.cards.pop("handout/picture-2")
    assert card.picture == "digest"
    assert section.id in (card.section, after.section(card.section).parent)
    assert (after.cards, after.faults) == (before.cards, ())
    assert [after.section(each.id).page for each in before.sections] == [each.page for each in before.sections]
