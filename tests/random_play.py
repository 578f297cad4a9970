"""People who tap, type and send anything at all, and what must hold whatever they do.

They find their moves in their own views and in the types of the messages, so they play a new feature unprompted.
For a longer search than the tests make: uv run python -m tests.random_play [FIRST_SEED [SEEDS [MOVES]]]
"""

import json
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from lanthorn.game.presets import rule_set
from lanthorn.game.serialisation import encode, read_client_message, tag
from lanthorn.language import ENGLISH
from lanthorn.play.characters.details import SetPortrait
from lanthorn.play.characters.masks import MaskCharacter, UnmaskCharacter
from lanthorn.play.characters.roster import ShowCharacter
from lanthorn.play.chronicle.as_markdown import as_markdown
from lanthorn.play.chronicle.contents import ChronicleOptions, chronicle
from lanthorn.play.journal.keepers_pages import WritePage
from lanthorn.play.module.loading import LoadModule
from lanthorn.play.parts import ShowsPictures
from lanthorn.play.seats.commands import RemoveSeat
from lanthorn.play.talk import Whisper
from lanthorn.play.undo import Undo, UndoEarlier, WhatDepends
from lanthorn.refusal import Refusal
from lanthorn.scenario.shipped import shipped_module
from lanthorn.store.writes import SaveBatch
from lanthorn.table import Character, Command, Gesture, Query, Seat, Table
from lanthorn.table.client_message import ClientMessage
from lanthorn.table.deciding import decide
from lanthorn.table.log import log_item
from lanthorn.table.record import Change
from tests.examples import example
from tests.notes import writing
from tests.orderly_play import check_order
from tests.play_apart import check_kept_apart
from tests.random_taps import aimed, check_not_repeated, latest_lines, states_before_each_action, undoable
from tests.round_trip import check_round_trips
from tests.sound_sheets import check_sheets
from tests.table import Game, plain

TABLES = {
    "basic": ("basic", {"typed_dice": True}),
    "seventh": ("seventh", {}),
    "pulp": ("pulp", {"pulp_level": "high"}),
    "hack": ("hack", {"harm": "hit-points", "rising_retries": True}),
    "hack-wounds": ("hack", {"harm": "wounds", "hardening": True, "empathy": True, "typed_dice": True}),
}
SECRET = "Xyzzy"

_SKILLS = ("Dodge", "Climb", "First Aid", "Medicine", "Brawl", "Handgun", "Psychoanalysis", "Luck", "DEX", "POW", "HP")
_FORMULAS = ("1", "3", "1d4", "1d6", "2d6+db", "1d20", "1d100", "0", "-2", "1000000")
_LOSSES = ("0/1", "1/1d6", "1d4/2d10", "5/20", "d6")
_DATES = ("1926-10-16", "1926-10-17", "1926-10-17", "1926-12-31", "0001-01-01", "9999-12-31", "1926-02-30")
_ODD = ("", " ", "x", "<b>&", "Ada", "侦查", "a" * 80, "b" * 500, "1/0", "\x00\n", "ß" * 80)
_LINES = (".st hp-4", ".st san-9 luck+20", ".st str60 con50 siz60 dex50 pow60 edu70 int60", "/damage 6 @Sal", "/help")
_CORRECTIONS = (
    ".st hp99",
    ".st hp1",
    ".st con10",
    ".st pow90",
    ".st cm+45",
    ".st san0",
    ".st listen45",
    ".st del move",
)
_ATTENTION_SPAN = 25
"""For how many moves a player goes on ignoring prompts."""


class RandomPlay(Game):
    def __init__(self, path, table, seed):
        self.random = Random(seed)
        self._before_each_action = []
        self._done = Counter()
        self._inattentive = []
        preset, settings = TABLES[table]
        super().__init__(path, preset, **settings)
        self.keeper.do(LoadModule(shipped_module().source))
        self._module = encode(self.keeper.ask(read_client_message(Query, '{"type": "read-module"}'))).decode()
        self.keeper.press({"command": {"type": "make-scene", "title": "Map", "picture": "map", "is_map": True}})
        self.npc("Cultist")
        self.npc("Hound", shown=False)
        gun = {"type": "write-weapon", "name": "Thompson", "skill": "Handgun", "damage": "1d6", "ranges": "20"}
        self.ann.press({"command": gun | {"automatic": True, "capacity": 50, "malfunction": 80}})
        self._secrets = self._plant_secrets()
        self._hidden = {each.id for each in self._secrets}
        self._plant_mask()
        self._settled = len(self._before_each_action)

    def play(self, moves):
        for number in range(moves):
            if number % _ATTENTION_SPAN == 0:
                self._inattentive = [each for each in (self.ann, self.bob) if self.random.random() < 0.4]
            person = self.random.choice([self.keeper, self.keeper, self.ann, self.bob])
            ways = [self._answer, self._tap, self._type, self._invent, self._undo, self._press_on]
            move = self.random.choices(ways, [8, 8, 2, 8, 1, 4])
            message = move[0](person) or self._tap(person)
            try:
                self._attempt(person, message)
            except Exception as error:
                error.add_note(f"Move {number}, by {person.seat.name}: {json.dumps(message)}")
                raise
        self._check()
        self.restart()
        assert undoable(Table(rule_set).fold(self.history.changes())) == undoable(self.state), "Replay differs."
        check_round_trips(self.state, self.history)
        for player in (self.ann, self.bob):
            self._check_unknown(player, player.knowledge)
            story = chronicle(self.state, self.history, player.seat, ChronicleOptions())
            self._check_unknown(player, "".join(map(str, as_markdown(story, ENGLISH))))
            assert not any(each.shows(self.state, player.seat, SECRET) for each in self.state.rules.each(ShowsPictures))

    def act(self, person, command, dice=()):
        batch = self._decide(self.state, person, command.but(id=str(next(self._ids))), self.random.random())
        if batch.label is not None:
            self._before_each_action.append(undoable(self.state))
        before, self.state = self.state, self.state.fold(batch.changes)
        if not batch.undoes:
            check_sheets(before, self.state)
            check_order(before, self.state, person.seat, command, batch)
        if batch.undoes and not isinstance(command, UndoEarlier):
            assert undoable(self.state) == self._before_each_action.pop(), "Undo did not restore the earlier state."
        self.database.transact([SaveBatch("t", batch)])
        if isinstance(command, UndoEarlier):
            self._before_each_action = states_before_each_action(self)
        views = {player: dict(player.view) for player in self.people if player.seat and not player.seat.is_keeper}
        self._publish(batch)
        for player, view in views.items():
            check_kept_apart(before, self.state, batch, player, view)
        if self.random.random() < 0.2:  # It is slow, and what is wrong mostly stays wrong.
            self._check()
        return batch

    def _decide(self, table, person, command, seed):
        dice = Random(seed)
        return decide(table, person.seat, command, self.history, lambda sides: dice.randint(1, sides), 1_800_000_000)

    def _plant_secrets(self):
        """Things that the Keeper never touches again, and that players try to name."""
        before = self.state.records()
        npc = self.npc(f"The {SECRET}", shown=False)
        self.keeper.do(SetPortrait(SECRET, npc))
        self.keeper.do(writing(SECRET, self.ann.character))
        self.keeper.do(WritePage("first", writing(SECRET).update))
        self.keeper.press({"command": {"type": "make-scene", "title": SECRET, "picture": SECRET, "show": False}})
        self.ann.do(writing(f"Only {self.ann.seat_id}.", self.ann.character))
        self.bob.do(Whisper(f"Only {self.bob.seat_id}.", (self.bob.seat_id,)))
        return [each for each in self.state.records() if each not in before and SECRET in encode(each).decode()]

    def _plant_mask(self):
        """Somebody whom everybody can see, fight, copy and play, and whose true name the Keeper never reveals."""
        npc = self.npc(f"{SECRET} Spawn", shown=False, Brawl=70)
        claws = {"type": "write-weapon", "name": f"{SECRET}’s claws", "skill": "Brawl", "damage": "1d3"}
        self.keeper.press({"command": claws | {"character": npc}})
        self.keeper.do(SetPortrait(SECRET, npc))
        self.keeper.do(MaskCharacter(npc, "A shape"))
        self.keeper.do(ShowCharacter(npc))

    def _reveals(self, message):
        if not isinstance(message, UnmaskCharacter):
            return False
        named = self.state.get(Character, message.character)
        kin = [
            each for each in self.state.all(Character) if message.kin and named and each.sheet.kind == named.sheet.kind
        ]
        return SECRET in repr([named, *kin])

    def _attempt(self, person, message):
        try:
            message = read_client_message(ClientMessage, json.dumps(message))
        except Refusal:
            return
        if isinstance(message, RemoveSeat) or (len(self._before_each_action) <= self._settled and _undoes(message)):
            return
        if self._reveals(message) or (isinstance(message, UndoEarlier) and message.entry not in self._lines_to_undo()):
            return
        if person is not self.keeper:
            told = self._outcome(self.state, person, message)
            without = self.state.fold(Change(each, None) for each in self._secrets)
            without = without.fold(Change(it, it.but(identity=None)) for it in without.all(Character) if it.identity)
            assert told == self._outcome(without, person, message), "A secret changed what a player is told."
        try:
            if isinstance(message, Command):
                before, message = self.state, aimed(person, message)
                self.act(person, message)
                check_not_repeated(message, before, lambda again: self._decide(self.state, person, again, 0))
            else:
                self._outcome(self.state, person, message)
            self._done[tag(type(message))] += 1
        except Refusal as refusal:
            assert str(refusal)
        for player in (self.ann, self.bob):
            self._check_unknown(player, json.dumps(player.view))

    def _outcome(self, table, person, message):
        """What the sender would be told."""
        try:
            table.rules.admit(message, person.seat)
            if isinstance(message, Gesture):
                return message.audience(table, person.seat)
            if isinstance(message, Query):
                return encode(message.answer(table, person.seat, self.history))
            entries = self._decide(table, person, message, 0).entries
            return [log_item(each) for each in entries if each.audience.includes(person.seat)]
        except Refusal as refusal:
            return str(refusal), refusal.code

    def _check_unknown(self, player, knowledge):
        others = (f"Only {seat.id}." for seat in self.state.all(Seat) if seat != player.seat)
        for secret in (SECRET, *others):
            assert secret not in knowledge, f"{player.seat.name} knows: {re.search(f'.{{,99}}{secret}', knowledge)[0]}"

    def _answer(self, person):
        return None if person in self._inattentive else self._fill(person, list(_actions_in(person.prompts)))

    def _press_on(self, person):
        """What brings rolls due, and what people do without waiting for them."""
        if not (party := self.state.party()):
            return None
        victim = self.random.choice(party)
        if person is not self.keeper:
            return {"type": "treat", "patient": victim.id}
        damage = max(6, victim.sheet.hp or 0) // self.random.choice((1, 2))
        blow = {"type": "damage", "formula": str(damage), "characters": [victim.id]}
        shock = {"type": "ask-sanity", "loss": "5/6", "characters": [victim.id]}
        return self.random.choices([blow, shock, {"type": "next-round"}], [1, 1, 3])[0]

    def _tap(self, person):
        """By type first, or what every character can do would crowd out the rest."""
        actions = [
            each for each in _actions_in([person.view, person.prompts]) if self._may_send(person, each["command"])
        ]
        kinds = sorted({each["command"]["type"] for each in actions})
        kind = "attack" if "attack" in kinds and self.random.random() < 0.15 else self._least_done(kinds)
        return self._fill(person, [each for each in actions if each["command"]["type"] == kind])

    def _type(self, person):
        line = self.random.choice(
            [*_LINES, *_CORRECTIONS, *(hint["example"] for hint in person.view["hints"]["table"]["hints"])]
        )
        names = ("Ada", "Sal", "Cultist", "Hound", "shape", "The Xyzz" if person is not self.keeper else "Ann")
        return {"type": "say", "text": re.sub(r"@\w+", lambda _: f"@{self.random.choice(names)}", line)}

    def _invent(self, person):
        kinds = {tag(each): each for each in self.state.rules.accepts if each.for_players or person is self.keeper}
        kind = kinds[self._least_done(sorted(kinds))]
        message = example(kind, self.random, lambda field: self._word(person, field), self.random.choice((0.2, 0.7)))
        return message | {"dice": []} if "dice" in message and self.random.random() < 0.9 else message

    def _undo(self, person):
        if person is not self.keeper:
            return None
        if self.random.random() < 0.5 or not (lines := self._lines_to_undo()):
            return plain(Undo())
        line = self.random.choice(lines)
        return plain(UndoEarlier(line, tuple(each.id for each in self.keeper.ask(WhatDepends(line)).later)))

    def _lines_to_undo(self):
        return latest_lines(self, min(12, len(self._before_each_action) - self._settled))

    def _least_done(self, kinds):
        return self.random.choices(kinds, [1 / (1 + self._done[kind]) for kind in kinds])[0]

    def _may_send(self, person, command):
        return person is not self.keeper or not any(each in json.dumps(command) for each in self._hidden)

    def _fill(self, person, actions):
        if not actions:
            return None
        action = self.random.choice(actions)
        fields = [each for each in action.get("fields", ()) if not each.get("rare") or self.random.random() < 0.2]
        filled = action["command"] | {each["name"]: self._value(person, each) for each in fields}
        return filled | {"overrule": self.random.random() < 0.3}

    def _value(self, person, field):
        choose = self.random.choice
        match field["type"]:
            case "flag":
                return choose((True, False))
            case "pick":
                return choose(field["choices"] or [{"value": None}])["value"]
            case "number":
                least, most = field.get("least", 0), field.get("most", 1_000_000)
                return min(most, max(least, choose((0, 1, 1, 2, 3, 6, 30, 60, most))))
            case "who" if field.get("many"):
                return [self._word(person, "character") for _ in range(self.random.randint(0, 3))]
            case "who":
                return self._word(person, "character")
            case "date":
                return choose(_DATES)
            case "trait":
                return choose(_SKILLS)
        return choose((field.get("example") or "A word", self._word(person, field["name"])))

    def _word(self, person, field):
        """Mostly what a field of that name would hold, and now and then anything."""
        seen = {section: list(views) for section, views in person.view.items()}
        ids = [each for section in seen.values() for each in section]
        likely = {
            "character|opponent|teacher|therapist|target|patient|carer|others|believers": seen.get("characters"),
            "^date$": _DATES,
            "^(seat|to)$": seen["seats"],
            "trait|skill|against|second": _SKILLS,
            "formula|amount|damage|^(mp|san|power|initial|full)$": _FORMULAS,
            "weapon|replaces": (".38 revolver", "Unarmed", "Thompson"),
            "loss|cost": _LOSSES,
            "^sound$": ("rain", "wind", "surf", "clock", "knock"),
            "^(card|npc)$": re.findall(r'"(?:id|key)":"(.*?)"', self._module),
            "^original$": [*seen.get("scenes", ()), *seen.get("findings", ())],
            "^ends$": seen.get("pins"),
            "^subject$": [*seen.get("scenes", ()), *seen.get("findings", ())],
            "^entry$": [entry.id for entry, _ in zip(self.history.entries(), range(5), strict=False)],
            "text|name|known_as|title|reason|source|cause|item|label": ("A word", "Rats", "The cellar"),
            "": seen.get(f"{field}s") or ids,
        }
        words = next((words for pattern, words in likely.items() if words and re.search(pattern, field)))
        if self.random.random() < 0.1:
            words = self.random.choice([_ODD, ids, _ODD if person is self.keeper else sorted(self._hidden)])
        return self.random.choice([each for each in words if self._may_send(person, each)] or _ODD)


def _actions_in(view):
    if isinstance(view, dict) and isinstance(view.get("command"), dict):
        yield view
    elif isinstance(view, dict | list):
        for each in view.values() if isinstance(view, dict) else view:
            yield from _actions_in(each)


def _undoes(message):
    return isinstance(message, Undo) or getattr(message, "text", "") == "/undo"


if __name__ == "__main__":
    first, seeds, moves = (*map(int, sys.argv[1:]), *(0, 10, 500)[len(sys.argv) - 1 :])
    for seed in range(first, first + seeds):
        for table in TABLES:
            print(table, seed, flush=True)
            with tempfile.TemporaryDirectory() as folder:
                RandomPlay(Path(folder, "game.db"), table, seed).play(moves)
