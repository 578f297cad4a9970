"""Plays at random under each preset, and reports the English in what the seats would be sent in the pseudo-language.

The tests do so for one short game. For a longer search: uv run python -m scripts.languages.play [SEED [MOVES]]
"""

import json
import sys
import tempfile
from pathlib import Path

from lanthorn.language import PSEUDO
from lanthorn.refusal import Refusal
from lanthorn.rules.ranges import RANGES
from lanthorn.rules.ready_made import READY_MADE
from lanthorn.scenario.shipped import shipped_module
from lanthorn.table import Character, Query, Seat
from lanthorn.table.log import log_item
from lanthorn.table.record import Change
from lanthorn.table.view_tracker import ViewTracker
from scripts.languages.terms import terms
from scripts.languages.unmarked import UnmarkedEnglish, strings_in
from tests.random_play import TABLES, RandomPlay

SHOWN = {"label", "title", "text", "hint", "detail", "verdict", "notes", "speaker", "example", "refusal", "undo"}
"""Under any other key, a single small word is taken for an id or a code."""
KEPT = {"command", "value", "id", "key", "type", "section", "picture", "portrait", "revision", "sheet", "json", "st"}
"""Data that is sent back as it is, and a sheet as it was written."""
NAMES = {
    "name",
    "skill",
    "skills",
    "trait",
    "traits",
    "group",
    "conditions",
    "possible_conditions",
    "occupation",
    "unrolled",
}
"""A term may be plain here, as the page has `term` too."""
VERBATIM = (".spans.text", ".does.finds", ".md", "wizard.name", "hints.hints.example")
"""A module's own text, a draft's name, and lines to be typed, which the static check looks after."""
ENCODED = ("ReadWholeNotes.state", "ReadWholePage.state", ".change")
"""Yjs updates, in base 64."""
TRANSLATED_EARLY = "Search.hits"
"""They are cut from text that is in the seat's language already."""


class PseudoPlay(RandomPlay):
    """Reads all that changes in the pseudo-language, and after the restart all that was stored."""

    def __init__(self, path, table, seed):
        self.unmarked = UnmarkedEnglish()
        self._seen = set()
        self._pseudo_views = None
        super().__init__(path, table, seed)
        self.unmarked.allow("Test", *RANGES, *(each.name for each in READY_MADE))
        self.unmarked.allow_module(json.loads(self._module), shipped_module().source.notes)

    def play(self, moves):
        self._open_views()
        super().play(moves)
        self._open_views()
        self._read_entries(self.history.entries())
        for batch in self.history.actions():
            self._read({"undo": batch.undo_label()}, "stored")

    def act(self, person, command, dice=()):
        batch = super().act(person, command, dice)
        self._allow_sent(command)
        self._allow_written(change.after for change in batch.changes)
        self._read({"undo": batch.undo_label()}, "batch")
        self._read_entries(batch.entries)
        if self._pseudo_views:
            for sections in self._pseudo_views.update(self._in_pseudo(), batch.changes).values():
                self._read_views(sections)
        return batch

    def _in_pseudo(self):
        """The people go on playing in English, so that what they copy from a view can be typed."""
        return self.state.fold(Change(seat, seat.but(language=PSEUDO.code)) for seat in self.state.all(Seat))

    def _open_views(self):
        table, self._pseudo_views = self._in_pseudo(), ViewTracker()
        self._allow_written(table.records())
        for seat in table.all(Seat):
            self._read_views(self._pseudo_views.open(table, seat))

    def _outcome(self, table, person, message):
        self._allow_sent(message)
        if isinstance(message, Query):
            try:
                table.rules.admit(message, person.seat)
                self._read(message.answer(table, person.seat, self.history), type(message).__name__)
            except Refusal as refusal:
                self._read({"refusal": str(refusal)}, type(message).__name__)
        return super()._outcome(table, person, message)

    def _decide(self, table, person, command, seed):
        try:
            return super()._decide(table, person, command, seed)
        except Refusal as refusal:
            self._allow_sent(command)
            self._read({"refusal": str(refusal)}, type(command).__name__)
            raise

    def _word(self, person, field):
        """Now and then an id is typed where words are wanted."""
        word = super()._word(person, field)
        if any(word in views for views in person.view.values()):
            self.unmarked.allow(word)
        return word

    def _type(self, person):
        """What follows a command's own words may be shown as it was typed."""
        message = super()._type(person)
        words = message["text"].split()
        self._allow(" ".join(words[start:]) for start in range(1, len(words)))
        self._allow([" ".join(word for word in words[1:] if not word.startswith("@"))])
        return message

    def _allow_sent(self, message):
        """A single small word that a seat sends is more likely a code than its own, and must not be shown."""
        self._allow(each for each in strings_in(json.loads(PSEUDO.encode(message))) if not _is_code(each))

    def _allow_written(self, records):
        for record in records:
            if isinstance(record, Character | Seat):
                self.unmarked.allow(record.name)
            if isinstance(record, Character):
                self.unmarked.allow(record.unmasked.name)
                sheet = record.sheet
                self._allow((*sheet.backstory.values(), *sheet.gear, sheet.pronouns, sheet.residence, sheet.birthplace))
                self._allow((sheet.cash, sheet.assets, sheet.spending))
                self._allow((*sheet.skills, *(weapon.name for weapon in sheet.weapons)))

    def _allow(self, texts):
        self.unmarked.allow(*(each for each in texts if each not in terms()))

    def _read_entries(self, entries):
        for entry in entries:
            item = log_item(entry)
            self._read({"item": item, "text": str(item.line)}, f"log.{type(entry.event).__name__}")

    def _read_views(self, sections):
        for section, views in sections.items():
            for view in views.values():
                self._read(view, f"views.{section}")

    def _read(self, value, place):
        if (sent := PSEUDO.encode(value)) not in self._seen:
            self._seen.add(sent)
            self._walk(json.loads(sent), place, "")

    def _walk(self, value, place, key):
        match value:
            case dict():
                for name in value.keys() - KEPT:
                    self._walk(value[name], f"{place}.{name}", name)
            case list():
                for each in value:
                    self._walk(each, place, key)
            case str() if place.endswith((*VERBATIM, *ENCODED)) or (key in NAMES and value in terms()):
                pass
            case str() if place.startswith(TRANSLATED_EARLY):
                pass
            case str() if key in SHOWN or not _is_code(value):
                self.unmarked.read(value, place)


def _is_code(text):
    return text.isascii() and " " not in text and not text[:1].isupper()


def main(seed=0, moves=500):
    found = []
    for table in TABLES:
        with tempfile.TemporaryDirectory() as folder:
            game = PseudoPlay(Path(folder, "game.db"), table, seed)
            try:
                game.play(moves)
            finally:
                game.database.close()
        found += game.unmarked.report()
    print(*sorted(set(found)), sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
