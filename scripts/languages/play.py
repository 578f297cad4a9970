"""Plays at random under each preset, and reports the English in what the seats are sent in the pseudo-language.

uv run python -m scripts.languages.play [SEED [MOVES]]
"""

import json
import sys
import tempfile
from pathlib import Path

from lanthorn.language import PSEUDO
from lanthorn.refusal import Refusal
from lanthorn.table import Character, Query, Seat
from lanthorn.table.log import log_page
from lanthorn.table.view_tracker import ViewTracker
from scripts.languages.terms import terms
from scripts.languages.unmarked import UnmarkedEnglish, strings_in
from tests.random_play import TABLES, RandomPlay

SHOWN = {"label", "title", "text", "hint", "detail", "verdict", "notes", "speaker", "example", "refusal", "undo"}
"""Under any other key, a single small word is taken for an id or a code."""
KEPT = {"command", "value", "id", "key", "type", "section", "picture", "portrait", "revision", "sheet", "json", "st"}
"""Data that is sent back as it is, and a sheet as it was written."""
NAMES = {"name", "skill", "trait", "traits", "unrolled", "group", "conditions", "possible_conditions", "occupation"}
"""A term may be plain here, as the page has `term` too."""


class PseudoPlay(RandomPlay):
    def __init__(self, path, table, seed, unmarked):
        self._unmarked = unmarked
        self._seen = set()
        super().__init__(path, table, seed)
        unmarked.allow("Test")
        unmarked.allow(*(each for each in strings_in(json.loads(self._module)) if each not in terms()))

    def act(self, person, command, dice=()):
        batch = super().act(person, command, dice)
        self._allow(command)
        self._read({"undo": batch.undo_label()}, "undo")
        for each in self.people:
            if each.seat:
                self._read(log_page(self.history, each.seat, size=len(batch.entries) + 1), "log")
                for view in self._views(each.seat):
                    self._read(view, "views")
        return batch

    def _views(self, seat):
        sections = ViewTracker().open(self.state, seat.but(language=PSEUDO.code))
        return [{section: view} for section, views in sections.items() for view in views.values()]

    def _outcome(self, table, person, message):
        self._allow(message)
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
            self._allow(command)
            self._read({"refusal": str(refusal)}, type(command).__name__)
            raise

    def _allow(self, message):
        """A single small word that a seat sends is more likely a code than its own, and must not be shown."""
        characters = self.state.all(Character)
        names = [each.name for each in (*characters, *self.state.all(Seat))]
        sent = [each for each in strings_in(json.loads(PSEUDO.encode(message))) if not _is_code(each)]
        written = [text for each in characters for text in _written(each.sheet)]
        self._unmarked.allow(*(each for each in (*sent, *written) if each not in terms()), *names)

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
            case str() if (key in SHOWN or not _is_code(value)) and not (key in NAMES and value in terms()):
                self._unmarked.read(value, place)


def _written(sheet):
    details = (sheet.pronouns, sheet.residence, sheet.birthplace)
    return [*details, *sheet.backstory.values(), *sheet.gear, *sheet.skills, *(weapon.name for weapon in sheet.weapons)]


def _is_code(text):
    return text.isascii() and " " not in text and not text[:1].isupper()


def english_in_play(seed=0, moves=150):
    unmarked = UnmarkedEnglish()
    for table in TABLES:
        with tempfile.TemporaryDirectory() as folder:
            game = PseudoPlay(Path(folder, "game.db"), table, seed, unmarked)
            game.play(moves)
            game.database.close()
    return unmarked


if __name__ == "__main__":
    sys.exit(english_in_play(*map(int, sys.argv[1:])).report())
