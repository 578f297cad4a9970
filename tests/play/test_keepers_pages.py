"""The Keeper's notebook, and the house rules."""

import pytest

from lanthorn.play.journal.keepers_pages import HOUSE_RULES, ReadWholePage, WritePage
from lanthorn.play.search.feature import Search
from lanthorn.refusal import Refusal
from tests.notes import text_of, writing
from tests.table import plain


def write(words, page, into=None):
    return WritePage(page, writing(words, into=into).update)


def found(person, words):
    return [(hit.kind, hit.title) for hit in person.ask(Search(words)).hits]


def test_two_devices_write_in_the_notebook_and_no_player_learns_of_it(game):
    game.restart()
    before = game.ann.knowledge
    game.keeper.do(write("# About [[Quill]]\n", "first"))
    read = plain(game.keeper.ask(ReadWholePage("first")))
    for words in ("He lies.", "He limps."):
        game.keeper.do(write(words, "first", read))
    game.restart()
    assert {"lies", "limps"} <= set(text_of(plain(game.keeper.ask(ReadWholePage("first")))).replace(".", " ").split())
    assert (found(game.keeper, "limps"), found(game.ann, "limps")) == ([("notebook", "About Quill")], [])
    assert game.ann.knowledge == before
    with pytest.raises(Refusal, match="Keeper"):
        game.ann.ask(ReadWholePage("first"))


def test_players_read_the_house_rules_and_cannot_write_them(game):
    game.keeper.do(write("No spiders.", HOUSE_RULES))
    game.undo()
    assert [(page["text"], page["change"]) for page in game.ann.view["pages"].values()] == [("No spiders.", "")]
    assert found(game.ann, "spiders") == [("house-rules", "House rules")]
    with pytest.raises(Refusal, match="Keeper"):
        game.ann.do(write("Spiders.", HOUSE_RULES))
