"""The chronicle, in both formats."""

from datetime import date
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from lanthorn.language import ENGLISH, PSEUDO
from lanthorn.narration import Line
from lanthorn.play.chronicle.as_html import as_html
from lanthorn.play.chronicle.as_markdown import as_markdown
from lanthorn.play.chronicle.contents import Chapter, Chronicle, ChronicleItem, ChronicleOptions, chronicle
from lanthorn.play.clock import EndSession
from lanthorn.play.endings import EndStory, WriteEpilogue
from lanthorn.play.journal import Handout
from lanthorn.play.journal.giving import MakeHandout, ShowHandout, TakeBackHandout
from lanthorn.play.recap.editing import SHARED, EditRecap
from lanthorn.play.scenes.commands import MakeScene
from lanthorn.play.talk import Speak, Withdraw
from lanthorn.refusal import Refusal
from lanthorn.scenario.model import ParagraphBlock, TextSpan
from lanthorn.scenario.passages import passage
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.source import Source
from lanthorn.table import EVERYONE


def html_of(story, language=ENGLISH):
    return "".join(part for part in as_html(story, language) if isinstance(part, str))


def markdown_of(story, language=ENGLISH):
    parts = as_markdown(story, language)
    return "".join(part if isinstance(part, str) else b"".join(part.embedded(b"webp")).decode() for part in parts)


class ParsedPage(HTMLParser):
    """What a browser would make of a chronicle: its tags, and its words."""

    def __init__(self, story, kind, language=ENGLISH):
        super().__init__()
        self.tags, self.text = [], ""
        markdown = MarkdownIt("js-default")
        self.feed(html_of(story, language) if kind == "html" else markdown.render(markdown_of(story, language)))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += "" if self.cdata_elem == "style" else data


@pytest.fixture(params=["html", "markdown"])
def read(request, game):
    def read(person, language=ENGLISH, **contents):
        story = chronicle(game.state, game.history, person.seat, ChronicleOptions(**contents))
        return ParsedPage(story, request.param, language).text

    return read


def story_of(*moments, title="Title"):
    return Chronicle(title, "A copy", [(title, title)], [1], [Chapter(1, date(1925, 1, 15), moments)])


def test_the_story_is_told_in_order_with_its_handouts_and_epilogues(game, read):
    game.keeper.do(MakeScene("The pier", text="Fog rolls in."))
    game.keeper.do(MakeHandout("Telegram", text="STOP DIGGING", to=(game.ann.seat_id,)))
    game.ann.do(ShowHandout(game.state.all(Handout)[0].id))
    game.keeper.do(EndStory(overrule=True))
    game.ann.do(WriteEpilogue("She never digs again."))
    text = read(game.ann)
    parts = ["played by Bob", "1 January 1970", "Fog rolls", "STOP", "Epilogue: Ada Marsh", "never digs"]
    assert sorted(parts, key=text.index) == parts
    assert text.count("STOP DIGGING") == read(game.bob).count("STOP DIGGING") == 1


def test_our_words_are_in_the_language_of_the_reader_and_the_story_is_as_it_was_told(game, read):
    game.keeper.do(MakeHandout("Telegram", text="STOP DIGGING", to=(game.ann.seat_id,)))
    game.ann.do(ShowHandout(game.state.all(Handout)[0].id))
    game.keeper.do(EndStory(overrule=True))
    text = read(game.ann, PSEUDO)
    ours = ["⟦Session ⟧1", "⟦1 January 1970⟧", "⟦In private⟧", "⟦played by ⟧Bob", "⟦The Keeper closes the book.⟧"]
    assert [each for each in [*ours, "Ann⟦ shows a handout⟧"] if each not in text] == []
    assert "STOP DIGGING" in text and "⟦STOP" not in text


def test_sessions_are_chapters_and_one_can_be_had_alone(game, read):
    game.ann.do(Speak("First night."))
    game.keeper.do(EndSession())
    game.undo()
    game.ann.do(Speak("Still the first."))
    game.keeper.do(EndSession())
    game.ann.do(Speak("Second night."))
    assert "Still the first." in read(game.bob, session=1) and "Second" not in read(game.bob, session=1)
    assert "Session 2" in read(game.bob, session=2) and "First" not in read(game.bob, session=2)
    with pytest.raises(Refusal, match="no session 3"):
        read(game.bob, session=3)


def test_table_talk_and_dice_can_each_be_left_out(game, read):
    game.ann.do(Speak("Pizza?", "talk"))
    game.ann.say("/r 1d20", [17])
    assert "= 17" in read(game.ann) and "Pizza" not in read(game.ann)
    assert "= 17" not in read(game.ann, dice=False) and "Pizza" in read(game.ann, talk=True, dice=False)


def test_what_was_undone_or_withdrawn_leaves_no_trace(game, read):
    before = read(game.keeper, talk=True)
    game.keeper.do(MakeHandout("Telegram", text="STOP DIGGING"))
    game.undo()
    game.ann.do(Withdraw(game.ann.do(Speak("Oops.")).entries[0].id))
    assert read(game.keeper, talk=True) == before


def test_a_blind_roll_is_in_the_keepers_copy_alone_and_is_marked_there(game, read):
    game.ann.say("/blindroll 1d100", [83])
    assert "= 83" in read(game.keeper) and "Keeper only" in read(game.keeper)
    assert "83" not in read(game.ann) + read(game.keeper, secrets=False)


@pytest.mark.parametrize("kind", ["html", "markdown"])
def test_a_handout_keeps_its_layout(kind):
    text = "**Bold** and *slanted*\n\n1. one\n2. two\n\n> quoted\n\n```\n<code>\n```\n\n---\n\n|a|b|\n|-|-|\n|c|d|"
    blocks = passage(read_module(Source("m", {"m.md": text})).sections[0].blocks)
    page = ParsedPage(story_of(ChronicleItem(Line("Here"), "", Handout("f", "handout", "Log", blocks, EVERYONE))), kind)
    assert {"strong", "em", "ol", "blockquote", "pre", "hr", "table"} <= set(page.tags)
    assert "<code>" in page.text


MARKUP = [*'\\`*_[]()<>&|~#!-+=.1 \n\t"', "<script>", "</title>", "![x](http://x)", "&lt;", "    ", "\n\n", "```", "a"]


@pytest.mark.parametrize("kind", ["html", "markdown"])
@given(st.lists(st.sampled_from(MARKUP)).map("".join).filter(str.strip))
def test_whatever_people_type_stays_text(kind, typed):
    def page(text):
        handout = Handout("f", "clue", text, (ParagraphBlock((TextSpan(text),)),), EVERYONE)
        lines = Line(text, "narration"), Line(text, "heading"), Line(text, "paper", text), Line(text, "speech", text)
        return ParsedPage(
            story_of(*(ChronicleItem(line, "") for line in lines), ChronicleItem(Line("x"), "", handout), title=text),
            kind,
        )

    ordinary, hostile = page("Z"), page(typed)
    assert set(hostile.tags) - {"br"} == set(ordinary.tags)
    assert "".join(hostile.text.split()) == "".join(ordinary.text.replace("Z", typed).split())


@pytest.mark.parametrize("kind", ["html", "markdown"])
def test_controls_never_reach_the_reader_and_joiners_do(kind):
    typed = "می\u200cروم\x1b\x00\x9b\u202e\u2067!"
    handout = Handout("f", "clue", typed, (ParagraphBlock((TextSpan(typed),)),), EVERYONE)
    text = ParsedPage(story_of(ChronicleItem(Line(typed, "speech", typed), "", handout), title=typed), kind).text
    assert text.count("می\u200cروم!") == text.count("می") >= 5


def test_peoples_words_take_their_own_direction_and_our_sentences_do_not():
    story = story_of(ChronicleItem(Line("שלום", "speech", "Ada"), ""), ChronicleItem(Line("דנה faints.", "alarm"), ""))
    page = html_of(story)
    assert '<p dir="auto" class="speech"><b><bdi>Ada</bdi> </b>שלום</p><p class="alarm">דנה faints.</p>' in page


def test_each_session_opens_with_its_recap(game, read):
    game.keeper.do(MakeScene("The pier", text="Fog rolls in."))
    game.keeper.do(MakeHandout("A wet key", text="Brass.", to=(game.ann.seat_id,)))
    game.keeper.do(EndSession())
    game.keeper.do(EditRecap(1, {SHARED: "<b>It *rained*."}))
    game.keeper.do(MakeScene("The inn", text="It is warm."))
    text = read(game.ann)
    parts = ["<b>It *rained*.", "What you found: “A wet key”.", "Fog rolls", "Where they went: “The inn”.", "is warm"]
    assert sorted(parts, key=text.index) == parts
    assert "wet key" not in read(game.bob) + read(game.ann, secrets=False)


def test_a_handout_that_was_taken_back_leaves_no_line(game, read):
    game.keeper.do(Speak("It rains."))
    before = read(game.ann), read(game.keeper)
    game.keeper.do(MakeHandout("Telegram", text="STOP DIGGING", to=(game.ann.seat_id,)))
    game.ann.do(ShowHandout(telegram := game.state.all(Handout)[0].id))
    game.keeper.do(TakeBackHandout(telegram))
    assert (read(game.ann), read(game.keeper)) == before


def test_markdown_keeps_each_picture_once_inside_it(game):
    game.keeper.do(MakeScene("The [pier]", picture="pier"))
    game.keeper.do(MakeHandout("A postcard", picture="pier"))
    story = chronicle(game.state, game.history, game.ann.seat, ChronicleOptions())
    text = markdown_of(story)
    drawn = MarkdownIt("js-default").render(text)
    assert text.count("base64") == 1 and drawn.count('<img src="data:image/webp;base64,d2VicA=="') == 2
