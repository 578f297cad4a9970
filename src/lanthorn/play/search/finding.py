"""One search, through what the features offer a seat and through its log."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from operator import itemgetter
from typing import Annotated

from msgspec import Meta

from lanthorn.play.retractions import stands
from lanthorn.play.search.excerpts import excerpt_around, on_one_line, spellings
from lanthorn.play.search.findables import Findable, OffersToSearch, RecallsForSearch
from lanthorn.play.search.folding import folded, terms_in
from lanthorn.play.search.story_index import index_of
from lanthorn.table import History, Query, Seat, Table
from lanthorn.table.inputs import Id
from lanthorn.value import Value

STORY = "story"
MAX_QUERY = 200
MAX_HITS = 500
"""Of one kind."""


class SearchHit(Value):
    kind: str
    id: str
    title: str
    excerpt: str
    words: list[str]
    """What was sought, as it is spelt here."""
    at: int | None
    """When a line of the story was told."""


class SearchHits(Value):
    hits: list[SearchHit]
    """Kind by kind, and the story last, newest first. “Rain” ranks above “train”, and a title above a text."""
    more: list[str]
    """The kinds that have further hits."""


class Search(Query, tag="search"):
    """With no words it finds nothing, and readies the index."""

    words: Annotated[str, Meta(max_length=MAX_QUERY)]
    limit: Annotated[int, Meta(ge=1, le=MAX_HITS)] = 50
    """For each kind."""
    kind: Id = ""
    """With none, every kind."""

    for_players = True
    slow = True

    def answer(self, table: Table, seat: Seat, history: History) -> SearchHits:
        terms = terms_in(self.words)
        offered = _matching(_offered(table, seat, history) if terms else (), seat, terms)
        kinds = {kind: (_hit(each, terms) for each in found) for kind, found in offered.items()}
        hits: list[SearchHit] = []
        more = []
        for kind, found in (*kinds.items(), (STORY, _told(table, seat, history, terms))):
            if self.kind in ("", kind):
                hits += islice(found, self.limit)
                more += [kind] if next(found, None) else []
        return SearchHits(hits, more)


def _offered(table: Table, seat: Seat, history: History) -> Iterator[Findable]:
    for offering in table.rules.each(OffersToSearch):
        yield from offering.findables(table, seat)
    for recalling in table.rules.each(RecallsForSearch):
        yield from recalling.recalled(table, seat, history)


def _matching(offered: Iterable[Findable], seat: Seat, terms: list[str]) -> dict[str, list[Findable]]:
    ranked, say = [], seat.speaks.say
    starts = [re.compile(rf"\b{re.escape(term)}") for term in terms]
    for each in offered:
        worded = each.but(title=on_one_line(say(each.title)), text=on_one_line(say(each.text)))
        title, text = folded(worded.title), folded(worded.text)
        if all(term in title or term in text for term in terms):
            inside_words = not all(start.search(title) or start.search(text) for start in starts)
            ranked.append(((inside_words, not all(term in title for term in terms)), worded))
    kinds: dict[str, list[Findable]] = {}
    for _rank, each in sorted(ranked, key=itemgetter(0)):
        kinds.setdefault(each.kind, []).append(each)
    return kinds


def _told(table: Table, seat: Seat, history: History, terms: list[str]) -> Iterator[SearchHit]:
    index = index_of(history, seat)
    for entry in index.entries_with(history, seat, terms) if terms else ():
        if stands(table, seat, entry):
            words = on_one_line(seat.speaks.say(str(entry.event.words())))
            yield _hit(Findable(STORY, entry.id, "", words), terms, entry.at)


def _hit(found: Findable, terms: list[str], at: int | None = None) -> SearchHit:
    excerpt = excerpt_around(found.text, terms)
    words = dict.fromkeys((*spellings(excerpt, terms), *spellings(found.title, terms)))
    return SearchHit(found.kind, found.id, found.title, excerpt, list(words), at)
