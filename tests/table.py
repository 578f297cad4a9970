"""A table to play tests at: the real engine and real SQLite, with scripted dice and no server.

After every command it checks what must always hold: the saved table is the live one, and the views that each seat has
been sent add up to those that it would get by reconnecting.
"""

import zlib
from copy import copy
from hashlib import sha256
from itertools import count
from shutil import copyfile

import msgspec

from lanthorn.game.new_table import first_batch
from lanthorn.game.serialisation import encode, read_client_message
from lanthorn.play.characters.roster import NewCharacter, TakeReadyMade
from lanthorn.play.characters.values import SetValues, ValueSetting
from lanthorn.play.seats.commands import Join, SetLanguage
from lanthorn.play.undo import Undo
from lanthorn.store.database import Database
from lanthorn.store.writes import CreateTable, SaveBatch
from lanthorn.table import Character, Command, Seat, Settings
from lanthorn.table.deciding import decide
from lanthorn.table.log import log_page
from lanthorn.table.view_tracker import ViewTracker
from lanthorn.table.viewpoint import seen_from

EVERY_TABLE = [
    ("basic", "hit-points"),
    ("seventh", "hit-points"),
    ("pulp", "hit-points"),
    ("hack", "hit-points"),
    ("hack", "wounds"),
]
"""Each preset with each kind of harm that it has, for the contract tests."""


def plain(value):
    return msgspec.json.decode(encode(value))


def answers(prompt):
    """A prompt's options as the buttons that the page makes of them."""
    answer = {"type": "answer", "prompt": prompt["id"]}
    return [option | {"command": answer | {"option": option["id"]}} for option in prompt["options"]]


class Game:
    """A Keeper and two players: `ann` plays Ada Marsh, and `bob` plays Sal Brandt."""

    def __init__(self, path, preset, *, investigators=True, **settings):
        self.path = path
        self.database = Database(path)
        self.database.transact([CreateTable("t", 0, first_batch("Test", preset, Settings(**settings), "salt", "key"))])
        self.people = []
        self._ids = count()
        self.restart()
        self.keeper = self._seat("Keeper")
        self.ann, self.bob = self.join("Ann"), self.join("Bob")
        if investigators:
            self.ann.do(TakeReadyMade("Ada Marsh"))
            self.bob.do(TakeReadyMade("Sal Brandt"))

    def copy(self, path):
        """A new game in another file, which is quicker than seating everybody again. This one is closed."""
        self.database.close()
        other = copy(self)
        other.path, other._ids = copyfile(self.path, path), count(100)
        other.people = [Person(other, each.seat_id) for each in self.people]
        other.keeper, other.ann, other.bob = other.people
        other.restart()
        return other

    def restart(self):
        self.database.close()
        self.database = Database(self.path)
        self.state, self.history, self._view_tracker = (
            self.database.table("t"),
            self.database.history("t"),
            ViewTracker(),
        )
        for person in self.people:
            person.view = plain(self._view_tracker.open(self.state, person.seat))

    def join(self, name):
        self.keeper.do(Join(name, name))
        return self._seat(name)

    def npc(self, name, *, shown=True, **values):
        """An ordinary person with 50 in everything, and then these values. Gives its id."""
        self.keeper.do(NewCharacter(name, "npc", shown=shown))
        npc = self.state.all(Character)[-1].id
        if values:
            self.set(npc, **values)
        return npc

    def set(self, character, **values):
        settings = tuple(ValueSetting(name.replace("_", " "), str(value)) for name, value in values.items())
        self.keeper.do(SetValues(settings, character))

    def sheet(self, character):
        return self.state.find(Character, character).sheet

    def undo(self):
        return self.keeper.do(Undo())

    def act(self, person, command, dice):
        script = list(dice)

        def chance(sides):
            assert script, f"A d{sides} was rolled that the test did not script."
            assert 1 <= script[0] <= sides, f"The script has {script[0]} for a d{sides}."
            return script.pop(0)

        command = command.but(id=str(next(self._ids)))
        batch = decide(self.state, person.seat, command, self.history, chance, 0)
        assert not script, f"These scripted dice were not rolled: {script}"
        self.state = self.state.fold(batch.changes)
        self.database.transact([SaveBatch("t", batch)])
        self._publish(batch)
        if isinstance(command, SetLanguage):  # The server sends everything again.
            person.view = plain(self._view_tracker.open(self.state, person.seat))
        self._check()
        return batch

    def _publish(self, batch):
        assert self.history.batch(batch.id).entries == batch.entries
        news = plain(self._view_tracker.update(self.state, batch.changes))
        for person in self.people:
            if person.seat is None:
                continue
            for section, views in news.get(person.seat.id, {}).items():
                merged = person.view.pop(section, {}) | views
                if kept := {key: view for key, view in merged.items() if view is not None}:
                    person.view[section] = kept

    def _check(self):
        assert _by_key(self.database.table("t")) == _by_key(self.state)
        stored = encode(self.state.records())
        for person in self.people:
            assert person.seat is None or person.view == _on_reconnecting(self.state, stored, person.seat)

    def _seat(self, name):
        person = Person(self, next(seat.id for seat in self.state.all(Seat) if seat.name == name))
        person.view = plain(self._view_tracker.open(self.state, person.seat))
        self.people.append(person)
        return person


class Person:
    def __init__(self, game, seat_id):
        self.game = game
        self.seat_id = seat_id
        self.view = {}

    @property
    def seat(self):
        return self.game.state.get(Seat, self.seat_id)

    @property
    def character(self):
        """The id of this player's investigator."""
        return self.game.state.investigator_of(self.seat).id

    @property
    def sheet(self):
        return self.game.sheet(self.character)

    @property
    def log(self):
        return [str(item.line) for item in log_page(self.game.history, self.seat, size=1000).items]

    @property
    def prompts(self):
        return [each | {"actions": answers(each)} for each in self.view.get("prompts", {}).values()]

    @property
    def options(self):
        return [action["label"] for prompt in self.prompts for action in prompt["actions"]]

    @property
    def knowledge(self):
        """Everything that this seat can read, as one text to search for secrets."""
        return encode([self.view, log_page(self.game.history, self.seat, size=1000)]).decode()

    def do(self, command, dice=()):
        """Send a command. `dice` scripts chance, and every face in it must be rolled."""
        return self.game.act(self, command, dice)

    def say(self, text, dice=()):
        return self.press({"command": {"type": "say", "text": text}}, dice)

    def ask(self, query):
        self.game.state.rules.admit(query, self.seat)
        return query.answer(seen_from(self.game.state, self.seat), self.seat, self.game.history)

    def answer(self, label, dice=(), **fields):
        """Tap the option that starts with these words, on the oldest prompt that has one."""
        return self._tap([action for prompt in self.prompts for action in prompt["actions"]], label, dice, fields)

    def tap(self, label, dice=(), on=None, **fields):
        """Tap an action of the table, or one on a character's sheet: by default the player's own."""
        on = on or (None if self.seat.is_keeper or "sheets" not in self.view else self.character)
        actions = []
        if on:
            actions += self.view["moves"][on]["actions"]
            actions += [each for panel in self.view["sheets"][on]["panels"] for each in panel.get("actions", ())]
        return self._tap(actions + self.view["actions"]["table"]["actions"], label, dice, fields)

    def press(self, action, dice=(), **fields):
        """Send an action from a view as the page would, with these fields filled in."""
        return self.do(read_client_message(Command, encode(action["command"] | fields)), dice)

    def _tap(self, actions, label, dice, fields):
        matching = [action for action in actions if action["label"].startswith(label)]
        assert matching, f"No “{label}” among {[action['label'] for action in actions]}"
        return self.press(matching[0], dice, **fields)


_RECONNECTED = {}
"""Most tests begin with the same dozen commands, and the same records always give the same views."""


def _on_reconnecting(table, stored, seat):
    key = sha256(stored).digest(), seat.id
    if key not in _RECONNECTED:
        _RECONNECTED[key] = zlib.compress(encode(ViewTracker().open(table, seat)), 1)
    return msgspec.json.decode(zlib.decompress(_RECONNECTED[key]))


def _by_key(table):
    return {(type(record), record.id): record for record in table.records()}
