"""A translation of the shipped module plays as the English does. Only its words differ."""

import pytest

from lanthorn.refusal import Refusal
from lanthorn.rules.names import standard_name
from lanthorn.scenario import shipped
from lanthorn.scenario.behaviours import LiveCheck, LiveSanity, SectionLink
from lanthorn.scenario.model import Aside, Embed, Figure, ModuleCard, SoundCue, TableBlock, TextSpan
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.shipped import shipped_editions, shipped_module
from lanthorn.scenario.source import Source
from tests.scenario.reading import parts


class Play:
    """What a module does. Cards, sections and NPCs go by their places in the text, as their ids follow their titles."""

    def __init__(self, source):
        self.module = read_module(source)
        self._cards = {card: place for place, card in enumerate(self.module.cards)}
        self._sections = {section.id: place for place, section in enumerate(self.module.sections)}

    def whole(self):
        timetable = [(each.hours, each.from_midnight, bool(each.notes)) for each in self.module.timetable]
        return self.module.starts, timetable, [card.kind for card in self.module.cards.values()]

    def section(self, section):
        blocks = section.blocks
        does = [span.does for span in parts(blocks, TextSpan) if span.does]
        return {
            "depth": (section.depth, section.secret),
            # Within a sentence, each language has its own order.
            "rolls": sorted(self._roll(each) for each in does if not isinstance(each, SectionLink)),
            "links": sorted(self._sections.get(each.section, -1) for each in does if isinstance(each, SectionLink)),
            "embeds": [self._sections[each.section] for each in parts(blocks, Embed)],
            "cards": [(each.kind, self._cards[each.id], bool(each.picture)) for each in parts(blocks, ModuleCard)],
            "pictures": [bool(each.picture) for each in parts(blocks, Figure)],
            "sounds": [(each.sound, each.role) for each in parts(blocks, SoundCue)],
            "secrets and versions": [(each.secret, each.version) for each in parts(blocks, Aside)],
            "secret words": any("secret" in span.styles for span in parts(blocks, TextSpan)),
            "tables": [(len(each.rows), each.dice) for each in parts(blocks, TableBlock)],
            "npcs": [(_numbers(npc.sheet), bool(npc.known_as)) for npc in section.npcs],
            "works": [type(work) for work in section.works],
        }

    def _roll(self, roll):
        match roll:
            case LiveCheck():
                return repr(roll.but(finds="", card=self._cards.get(roll.card), alternative=False))
            case LiveSanity():
                return repr(roll.but(creature=bool(roll.creature)))
        return repr(roll)


def _numbers(sheet):
    """A skill or an attack that the rules do not know is called whatever the translator likes."""

    def known(skill):
        return standard_name(skill) or ""

    return {
        "skills": sorted((known(skill), value) for skill, value in sheet.skills.items()),
        "weapons": [weapon.but(name="", skill=known(weapon.skill)) for weapon in sheet.weapons],
        "the rest": sheet.but(name="", occupation="", pronouns="", skills={}, weapons=(), gear=(), backstory={}),
    }


def assert_plays_the_same(source):
    english, translation = Play(shipped_module().source), Play(source)
    assert translation.module.faults == ()
    for original, section in zip(english.module.sections, translation.module.sections, strict=True):
        assert translation.section(section) == english.section(original), f"{section.title}, for {original.title}"
    assert translation.whole() == english.whole()


@pytest.mark.parametrize("language", [each.language for each in shipped_editions()])
def test_each_edition_has_the_same_rolls_npcs_clues_sounds_versions_and_endings(language):
    assert_plays_the_same(shipped_module(language).source)
    titles = [each.title for each in shipped_editions(language)]
    assert titles.count(titles[0]) == 1


def test_a_roll_that_is_no_longer_live_is_noticed():
    source = shipped_module().source
    text = source.notes["module.md"].replace("A Listen roll", "Harkening", 1)
    with pytest.raises(AssertionError, match="The last train"):
        assert_plays_the_same(Source(source.name, {"module.md": text}, source.pictures))


def test_a_reader_is_offered_the_nearest_edition_with_the_english_pictures(tmp_path, monkeypatch):
    for language, title in (("ja", "夜"), ("zh-Hans", "夜班")):
        (tmp_path / language).mkdir()
        (tmp_path / language / "module.md").write_text(f"---\ntitle: {title}\n---\n![[dusk.png]]", encoding="utf-8")
    monkeypatch.setattr(shipped, "TRANSLATIONS", tmp_path)
    offered = [shipped_editions(reader)[0].title for reader in ("ja", "zh-Hant", "fr", "en")]
    assert offered == ["夜", "夜班", "The Night Exchange", "The Night Exchange"]
    assert shipped_module("ja").source.pictures == shipped_module().source.pictures
    with pytest.raises(Refusal, match="no translation"):
        shipped_module("../the-night-exchange")
